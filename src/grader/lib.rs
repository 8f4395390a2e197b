//! Internal to parlor: a student's buzzer against an exercise, at its pins alone.
//!
//! The lab works out the wiring and the controls. Each trial then works those as a person would, and
//! keeps what a person would have seen and heard. The checks read that record.

mod advice;
mod clocks;
mod evidence;
mod exercise;
pub mod handout;
mod layout;
mod obstacle;
pub mod page;
mod parts;
mod ports;
mod progress;
mod record;
mod requirements;
mod scan;
mod seats;
mod senses;
mod session;
mod story;
#[cfg(test)]
mod tests;
mod trial;
mod understanding;
mod verdict;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlor_lab::guess::{self, Guess, Told, Unclear};
use parlor_lab::rate::Rate;
use parlor_lab::wiring::{Connection, Port, file};
use parlor_netlist::read::{self, Design, NoteKind, Refusal};
use parlor_support::files::Temporary;
use parlor_support::tool::{self, Tool};

pub use exercise::Exercise;
pub use obstacle::Obstacle;
pub use parts::{Part, Requirement};
pub use ports::{Pin, Ports};
pub use verdict::{Fault, Grade, HOW_TO_ANSWER, Outcome};

use obstacle::Ungradable;
use requirements::Findings;
use session::Session;

pub struct Grader {
    pub exercise: Exercise,
    pub clock: Rate,
    pub ports: Ports,
    pub read: read::Options,
}

/// A design at one choice of rates for its clocks.
struct Attempt<'a> {
    session: Session<'a>,
    findings: Findings,
}

impl Grader {
    /// With nothing known of the designs' ports, and each kept to its own files.
    pub fn new(exercise: Exercise, clock: Rate) -> Self {
        Self {
            exercise,
            clock,
            ports: Ports::default(),
            read: read::Options {
                is_alone: true,
                ..read::Options::default()
            },
        }
    }

    /// Fails if this machine can grade nothing.
    pub fn check_tools() -> Result<()> {
        tool::require(&[Tool::YOSYS])?;
        check_room()?;
        let empty = "module empty (input a, output y); assign y = a; endmodule";
        read::generated(empty, "").map(drop)
    }

    /// Grades a file, a folder or a zip. The traces of its faults have paths that begin with `traces`.
    ///
    /// Whatever is wrong with the design is in the grade. An error is this machine's.
    pub fn grade(&self, path: &Path, traces: &Path) -> Result<Grade> {
        let mut grade = Grade::blank(&self.exercise);
        if let Err(error) = self.examine(path, traces, &mut grade) {
            let Ungradable(obstacle, reason) = error.downcast()?;
            check_room()?;
            grade.obstacle = Some((obstacle, reason));
        }
        Ok(grade)
    }

    fn examine(&self, path: &Path, traces: &Path, grade: &mut Grade) -> Result<()> {
        let design = self.read(path)?;
        let is_routine = |kind: &NoteKind| matches!(kind, NoteKind::VhdlChecked { .. });
        let notes = design.notes.iter().filter(|it| !is_routine(&it.kind));
        grade
            .advice
            .extend(notes.map(|note| format!("Source: {note}.")));
        let ports = Port::all_of(&design).map_err(|it| Obstacle::Refused.because(it))?;
        let wiring_file = file::path_of(&design);
        let saved =
            file::read(&wiring_file, &ports).map_err(|it| Obstacle::WrongPorts.because(it))?;
        grade
            .advice
            .extend(saved.strays.iter().map(|(port, place)| {
                format!("Wiring: {place} names {port}, and the design has no such port.")
            }));
        let told = self.ports.told(&ports)?;
        let clocks = guess::clocks(&design.netlist, ports.clone(), &saved.connections, &told);
        let choices = clocks::choices(&clocks, &saved.connections, self.clock);
        let (mut best, mut first_error) = (None::<Attempt>, None);
        for choice in &choices {
            let known = [&saved.connections[..], choice].concat();
            match self.attempt(&design, &ports, &known, &told) {
                Ok(attempt) if attempt.findings.counts => {
                    best = Some(attempt);
                    break;
                }
                Ok(attempt) => {
                    let is_better =
                        |best: &Attempt| attempt.findings.passes() > best.findings.passes();
                    if best.as_ref().is_none_or(is_better) {
                        best = Some(attempt);
                    }
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let Some(Attempt {
            mut session,
            mut findings,
        }) = best
        else {
            return first_error.map_or(Ok(()), Err);
        };
        if let Some(faster) =
            clocks::assumed_at_double(&session.wiring).filter(|_| !findings.counts)
        {
            let reason = format!(
                "the rate of {} was only assumed. What is it?",
                faster.port.name
            );
            let known = [&[faster], &session.wiring.0[..]].concat();
            let other = self.attempt(&design, &ports, &known, &told).ok();
            let steps = findings.step.zip(other.and_then(|it| it.findings.step));
            if steps.is_none_or(|(own, other)| own > 1.5 * other) {
                findings.doubt_the_timer(&reason);
            }
        }
        grade
            .advice
            .extend(advice::gather(&mut session, &findings)?);
        grade.wiring = understanding::lines(&session, &design.top, &wiring_file);
        let mut notes = design.notes.iter();
        let undriven = notes.find(|it| matches!(it.kind, NoteKind::Undriven { .. }));
        if let Some((first, note)) = findings
            .faults
            .iter_mut()
            .find(|it| it.part == Part::EverySeat)
            .zip(undriven)
        {
            first.sentence += &format!(" Look first at {note}.");
        }
        findings.mark(grade);
        grade.faults = evidence::write_all(findings.faults, traces, &mut session)?;
        Ok(())
    }

    fn read(&self, path: &Path) -> Result<Design> {
        let opened = match path.is_dir() {
            true => fs::read_dir(path).map(drop),
            false => fs::File::open(path).map(drop),
        };
        opened.map_err(|it| Obstacle::Unreadable.because(it))?;
        read::design(path, &self.read).map_err(|error| match error.downcast::<Refusal>() {
            Ok(refusal) if refusal.place.is_some() => Obstacle::DoesNotCompile.because(refusal),
            Ok(refusal) => Obstacle::Refused.because(refusal),
            Err(error) => error,
        })
    }

    fn attempt(
        &self,
        design: &Design,
        ports: &[Port],
        known: &[Connection],
        told: &Told,
    ) -> Result<Attempt<'_>> {
        let guess = guess::buzzer(&design.netlist, ports.to_vec(), known, told);
        let Guess {
            mut wiring,
            circuit,
            controls,
        } = guess.map_err(|it| Obstacle::Refused.because(it))?;
        let controls = controls.map_err(|unclear| match unclear {
            Unclear::Oscillates => Obstacle::Loops.because(unclear),
            Unclear::TooSlow(_) => Obstacle::TooSlow.because(unclear),
            _ => Obstacle::Unclear.because(understanding::question(&unclear, &wiring)),
        })?;
        self.ports.override_outputs(&mut wiring, &told.aliases)?;
        let cells = design.netlist.cells.len();
        let mut session = Session::new(&self.exercise, circuit, cells, wiring, controls)?;
        session.watch_the_scan()?;
        let findings = requirements::check(&mut session)?;
        Ok(Attempt { session, findings })
    }
}

/// A tool that cannot write may not say so, and then the design would get the blame.
fn check_room() -> Result<()> {
    const SEVERAL_DESIGNS: usize = 16 << 20;
    let folder = Temporary::folder()?;
    fs::write(folder.path().join("room"), vec![1; SEVERAL_DESIGNS]).with_context(|| {
        let place = folder.path().display();
        format!(
            "the disk that holds {place} has no room; free some, or set TMPDIR to another folder"
        )
    })
}
