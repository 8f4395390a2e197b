//! What the grader says of one design.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use crate::exercise::Exercise;
use crate::obstacle::Obstacle;
use crate::parts::{Part, Requirement};

pub const HOW_TO_ANSWER: &str = "To answer a question, open that design with `parlor lab`, set its \
    ports under Wiring, save, and grade again.";

/// Only a pass is worth a mark. A requirement has the last of its parts' outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Pass,
    #[serde(rename = "not tested")]
    NotTested,
    Fail,
}

#[derive(Debug)]
pub struct Grade {
    /// Those that count for this design.
    pub parts: BTreeMap<Part, Outcome>,
    /// In the order of their parts.
    pub faults: Vec<Fault>,
    pub untested: Vec<Untested>,
    /// What was understood of its ports: a topic, and a sentence.
    pub wiring: Vec<(&'static str, String)>,
    /// Habits that no requirement asks for.
    pub advice: Vec<String>,
    /// With its reason.
    pub obstacle: Option<(Obstacle, String)>,
}

#[derive(Debug)]
pub struct Fault {
    pub part: Part,
    /// What was done, expected and seen.
    pub sentence: String,
    /// Since power-up.
    pub seconds: f64,
    pub vcd: PathBuf,
    pub save_file: PathBuf,
    pub glimpse: Glimpse,
}

#[derive(Debug)]
pub struct Glimpse {
    /// At the fault, the segments of each digit from the left.
    pub digits: Vec<u8>,
    /// And each other port's name and value.
    pub ports: Vec<(String, String)>,
    pub span: Range<f64>,
    pub lanes: Vec<Lane>,
}

#[derive(Debug)]
pub struct Lane {
    pub name: String,
    /// Its values are then `0` and `1`.
    pub is_wire: bool,
    /// The first is at the start of the span.
    pub changes: Vec<(f64, String)>,
}

#[derive(Debug)]
pub struct Untested {
    pub parts: Vec<Part>,
    /// It may end in a question.
    pub reason: String,
}

impl fmt::Display for Untested {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let requirements = self.parts.iter().map(|it| it.requirement().name()).dedup();
        write!(
            to,
            "{}: Not tested, since {}",
            requirements.format(", "),
            self.reason
        )
    }
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["pass", "not tested", "fail"][self as usize]
    }
}

impl Grade {
    pub(crate) fn blank(exercise: &Exercise) -> Self {
        let parts = exercise.counted().into_iter();
        Self {
            parts: parts.map(|it| (it, Outcome::NotTested)).collect(),
            faults: Vec::new(),
            untested: Vec::new(),
            wiring: Vec::new(),
            advice: Vec::new(),
            obstacle: None,
        }
    }

    pub fn parts_of(&self, requirement: Requirement) -> BTreeMap<Part, Outcome> {
        let mut parts = self.parts.clone();
        parts.retain(|part, _| part.requirement() == requirement);
        parts
    }

    /// Of those that the exercise has.
    pub fn requirements(&self) -> BTreeMap<Requirement, Outcome> {
        let outcome = |it| Some((it, self.parts_of(it).into_values().max()?));
        Requirement::ALL.into_iter().filter_map(outcome).collect()
    }

    pub fn those(&self, outcome: Outcome) -> Vec<Requirement> {
        let all = self.requirements().into_iter();
        all.filter(|it| it.1 == outcome).map(|it| it.0).collect()
    }

    /// Those that failed or were not tested.
    pub fn unmet(&self) -> Vec<Requirement> {
        let all = self.requirements().into_iter();
        all.filter(|it| it.1 != Outcome::Pass)
            .map(|it| it.0)
            .collect()
    }

    pub fn score(&self, exercise: &Exercise) -> u32 {
        let met = self.those(Outcome::Pass).into_iter();
        met.map(|it| exercise.weight(it)).sum()
    }

    /// What the teacher must settle before there can be a mark.
    pub fn questions(&self) -> Vec<&str> {
        let unclear = self
            .obstacle
            .iter()
            .filter(|it| it.0 == Obstacle::Unclear)
            .map(|it| &it.1);
        let doubts = self
            .untested
            .iter()
            .map(|it| &it.reason)
            .filter(|it| it.contains('?'));
        unclear.chain(doubts).map(String::as_str).collect()
    }

    /// As in `fails R3; not tested: R5`.
    pub fn summary(&self) -> String {
        let names = |outcome| {
            self.those(outcome)
                .into_iter()
                .map(Requirement::name)
                .join(", ")
        };
        match &self.obstacle {
            Some((Obstacle::Unclear, reason)) => format!("not tested: {reason}"),
            Some((obstacle, reason)) => format!("not tested, {}: {reason}", obstacle.name()),
            None if self.those(Outcome::Pass) == Requirement::ALL => "passes R1 to R6".to_owned(),
            None if self.unmet().is_empty() => format!("passes {}", names(Outcome::Pass)),
            None => {
                let unmet = [
                    ("fails", names(Outcome::Fail)),
                    ("not tested:", names(Outcome::NotTested)),
                ];
                let unmet = unmet.iter().filter(|it| !it.1.is_empty());
                unmet
                    .map(|(words, names)| format!("{words} {names}"))
                    .join("; ")
            }
        }
    }

    pub fn result(&self) -> &'static str {
        match (&self.obstacle, self.parts.values().max()) {
            (Some((obstacle, _)), _) => obstacle.name(),
            (_, Some(Outcome::Fail)) => "fails",
            (_, Some(Outcome::NotTested)) => "not tested",
            _ => "passes",
        }
    }
}
