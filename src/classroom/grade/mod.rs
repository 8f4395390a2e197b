//! Runs somebody's Verilog buzzer against R1 to R6, at its pins alone.
//!
//! Each trial powers the design up afresh, works its buttons, and keeps what a person would have
//! seen and heard. The checks then read that record.

mod advice;
mod compiling;
mod display_reader;
mod evidence;
mod obstacle;
mod readout;
mod record;
mod requirements;
mod screening;
mod simulation;
mod sound_detector;
mod sources;
mod trial;
mod verdict;
mod wiring;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use parlor_flow::cache::Cache;
use parlor_flow::{tool, verilator};

pub use obstacle::Obstacle;
pub use verdict::{Fault, Grade, Requirement};
pub use wiring::{Pin, Wiring};

use obstacle::Ungradable;
use simulation::Simulation;
use trial::Session;

/// The exercise, as the teacher set it.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub hertz: u64,
    pub seats: u8,
    /// In seconds, after reset.
    pub limit: u8,
    /// The number that the lowest seat shows.
    pub first_seat: u8,
    /// The speaker makes its own tone, and sounds while its pin is high.
    pub active_buzzer: bool,
    pub wiring: Wiring,
}

impl Exercise {
    /// Eight seats and 30 s, with the ports of our export.
    pub fn classic(hertz: u64) -> Self {
        Self {
            hertz,
            seats: 8,
            limit: 30,
            first_seat: 0,
            active_buzzer: false,
            wiring: Wiring::default(),
        }
    }

    /// About how many cycles a sound design is run for.
    pub fn cycles(&self) -> u64 {
        (5 * u64::from(self.limit) + 8 * u64::from(self.seats) + 75) * self.hertz
    }
}

pub struct Grader<'a> {
    exercise: &'a Exercise,
    /// Verilator's runtime, compiled.
    runtime: PathBuf,
    stop: &'a AtomicBool,
}

impl<'a> Grader<'a> {
    /// Grading fails soon after `stop` is set.
    pub fn new(exercise: &'a Exercise, stop: &'a AtomicBool) -> Result<Self> {
        tool::require(&verilator::TOOLS)?;
        let runtime = verilator::runtime(&Cache::open()?)?;
        Ok(Self {
            exercise,
            runtime,
            stop,
        })
    }

    /// Grades the file or folder `design`, and tells `progress` of the cycles as they pass. The
    /// traces of its faults have paths that begin with `traces`.
    ///
    /// Whatever is wrong with the design is in the grade. An error is this machine's.
    pub fn grade(&self, design: &Path, traces: &Path, progress: &dyn Fn(u64)) -> Result<Grade> {
        self.examine(design, traces, progress).or_else(|error| {
            let Ungradable(obstacle, reason) = error.downcast()?;
            Ok(Grade::ungraded(obstacle, reason))
        })
    }

    fn examine(&self, design: &Path, traces: &Path, progress: &dyn Fn(u64)) -> Result<Grade> {
        let folder = tempfile::Builder::new().prefix("parlor-grade-").tempdir()?;
        let sources = sources::gather(design)?;
        let program = self.compile(&sources, folder.path())?;
        let simulation = Simulation::start(&program.path, &sources.home, self.stop, progress)?;
        let mut session = Session::new(self.exercise, simulation)?;
        let findings = requirements::check(&mut session)?;
        let mut advice = program.notes;
        advice.extend(advice::gather(&mut session, &findings)?);
        let faults = evidence::write_all(findings.faults, traces, self.exercise)?;
        Ok(Grade {
            faults,
            advice,
            obstacle: None,
        })
    }
}
