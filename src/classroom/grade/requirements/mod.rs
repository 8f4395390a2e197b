//! The trials of R1 to R6.
//!
//! A later trial builds only on what an earlier one saw working, so that one mistake fails one
//! requirement wherever it can.

mod clearing;
mod countdown;
mod deadline;
mod presses;
mod setting;

use std::rc::Rc;

use anyhow::Result;

use super::record::{Record, View};
use super::trial::Session;
use super::verdict::Requirement;

pub struct Finding {
    pub requirement: Requirement,
    pub sentence: String,
    pub at: f64,
    pub record: Rc<Record>,
    /// Of the same fault on several seats, or in several states, one is told.
    topic: &'static str,
}

/// A seat whose press wins.
#[derive(Clone, Copy)]
pub struct Winner {
    pub seat: u8,
    /// What it shows, rightly or not.
    pub number: u8,
}

/// What the trials have shown so far.
#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Finding>,
    /// The time that a round begins with, if it can be read.
    pub opening: Option<u8>,
    /// From start to the timer's first step, if it makes one.
    pub first_second: Option<f64>,
    /// The timer moves after start, rightly or not.
    pub runs: bool,
    /// The timer counts down properly, as far as 01.
    pub counts: bool,
    pub reaches_zero: bool,
    pub winners: Vec<Winner>,
    /// A press has been seen to win while the timer showed 01.
    pub takes_last_second: bool,
}

pub fn check(session: &mut Session<'_>) -> Result<Findings> {
    let mut findings = Findings::default();
    let void_round = deadline::let_time_run_out(session, &mut findings)?;
    presses::try_every_seat(session, &mut findings)?;
    if findings.winners.is_empty() && !findings.runs {
        let scene = Scene::new(&void_round, "Start was pressed");
        scene.fail(
            &mut findings,
            (Requirement::R2, "opening"),
            "a round to open",
            (1.0, "nothing counted or took a press"),
        );
    }
    presses::try_close_seconds(session, &mut findings)?;
    deadline::press_on_each_side(session, &mut findings)?;
    clearing::try_every_state(session, &mut findings)?;
    setting::try_up_and_down(session, &mut findings)?;
    Ok(findings)
}

/// A requirement, and the part of it in question.
type Claim = (Requirement, &'static str);

/// A trial's record, and what was done in the part of it being judged.
struct Scene<'a> {
    record: &'a Rc<Record>,
    done: String,
}

impl<'a> Scene<'a> {
    fn new(record: &'a Rc<Record>, done: impl Into<String>) -> Self {
        Self {
            record,
            done: done.into(),
        }
    }

    fn fail(
        &self,
        findings: &mut Findings,
        (requirement, topic): Claim,
        expected: &str,
        (at, seen): (f64, &str),
    ) {
        if !findings
            .faults
            .iter()
            .any(|fault| (fault.requirement, fault.topic) == (requirement, topic))
        {
            let sentence = format!("{}: expected {expected}, but {seen}.", self.done);
            findings.faults.push(Finding {
                requirement,
                sentence,
                at,
                record: Rc::clone(self.record),
                topic,
            });
        }
    }

    /// Fails if there is a `wrong` view, and says whether there was.
    fn forbid(
        &self,
        findings: &mut Findings,
        claim: Claim,
        expected: &str,
        wrong: Option<View>,
    ) -> bool {
        if let Some((at, readout)) = wrong {
            let seen = match readout.to_string() {
                text if text == "____" => "the display was dark".to_owned(),
                text if text.matches('?').count() > 1 => {
                    format!(
                        "the display showed \"{text}\" (is it active low, or in reverse order?)"
                    )
                }
                text => format!("the display showed \"{text}\""),
            };
            self.fail(findings, claim, expected, (at, &seen));
        }
        wrong.is_some()
    }

    /// Fails with what the display showed at a moment.
    fn fail_at(&self, findings: &mut Findings, claim: Claim, expected: &str, at: f64) {
        self.forbid(findings, claim, expected, Some((at, self.record.at(at))));
    }

    fn fail_for_silence(&self, findings: &mut Findings, claim: Claim, expected: &str, at: f64) {
        let seen = if self.record.was_held_high {
            "the speaker made no tone (its pin was steadily high, as for --active-buzzer)"
        } else {
            "the speaker was silent"
        };
        self.fail(findings, claim, expected, (at, seen));
    }
}

impl Findings {
    /// Where nothing happens, nothing is seen to go wrong. That is no pass.
    pub fn untested(&self) -> Vec<(Requirement, &'static str)> {
        use Requirement::{R2, R3, R5, R6};
        let needs: [(bool, &[Requirement], &str); 3] = [
            (
                !self.winners.is_empty(),
                &[R2, R3, R5, R6],
                "no press was seen to win",
            ),
            (self.runs, &[R5, R6], "the timer did not run after start"),
            (
                self.takes_last_second,
                &[R5],
                "the timer gave no last second to press in",
            ),
        ];
        let reason = |requirement: Requirement| {
            let mut lacking = needs.iter().filter(|(is_there, ..)| !is_there);
            let (.., reason) = lacking.find(|(_, by, _)| by.contains(&requirement))?;
            Some((requirement, *reason))
        };
        let faultless = Requirement::ALL.into_iter().filter(|&it| !self.has(it));
        faultless.filter_map(reason).collect()
    }

    pub fn has(&self, requirement: Requirement) -> bool {
        self.faults
            .iter()
            .any(|fault| fault.requirement == requirement)
    }
}
