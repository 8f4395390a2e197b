//! What the grader says of one design.

use std::path::PathBuf;

use serde::Serialize;

use super::obstacle::Obstacle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Requirement {
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
}

impl Requirement {
    pub const ALL: [Self; 6] = [Self::R1, Self::R2, Self::R3, Self::R4, Self::R5, Self::R6];

    pub fn name(self) -> &'static str {
        ["R1", "R2", "R3", "R4", "R5", "R6"][self as usize]
    }
}

/// Only a pass is worth a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Pass,
    Fail,
    #[serde(rename = "not tested")]
    NotTested,
}

#[derive(Debug)]
pub struct Grade {
    /// In the order of their requirements.
    pub faults: Vec<Fault>,
    /// Those with no fault that could not be tried, each with the reason.
    pub untested: Vec<(Requirement, &'static str)>,
    /// Habits that no requirement asks for.
    pub advice: Vec<String>,
    /// With its reason.
    pub obstacle: Option<(Obstacle, String)>,
}

#[derive(Debug)]
pub struct Fault {
    pub requirement: Requirement,
    /// What was done, expected and seen.
    pub sentence: String,
    /// Since power-up.
    pub seconds: f64,
    pub vcd: PathBuf,
    pub save_file: PathBuf,
}

impl Grade {
    pub(super) fn ungraded(obstacle: Obstacle, reason: String) -> Self {
        Self {
            faults: Vec::new(),
            untested: Vec::new(),
            advice: Vec::new(),
            obstacle: Some((obstacle, reason)),
        }
    }

    pub fn outcome(&self, requirement: Requirement) -> Outcome {
        let is_untested = self.untested.iter().any(|&(it, _)| it == requirement);
        if self.faults.iter().any(|it| it.requirement == requirement) {
            Outcome::Fail
        } else if is_untested || self.obstacle.is_some() {
            Outcome::NotTested
        } else {
            Outcome::Pass
        }
    }

    pub fn those(&self, outcome: Outcome) -> Vec<Requirement> {
        let all = Requirement::ALL.into_iter();
        all.filter(|&it| self.outcome(it) == outcome).collect()
    }

    /// Those that failed or were not tested.
    pub fn unmet(&self) -> Vec<Requirement> {
        let all = Requirement::ALL.into_iter();
        all.filter(|&it| self.outcome(it) != Outcome::Pass)
            .collect()
    }

    pub fn result(&self) -> &'static str {
        match &self.obstacle {
            Some((obstacle, _)) => obstacle.name(),
            None if self.unmet().is_empty() => "passes",
            None => "fails",
        }
    }
}
