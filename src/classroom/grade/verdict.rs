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

#[derive(Debug)]
pub struct Grade {
    /// In the order of their requirements.
    pub faults: Vec<Fault>,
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
            advice: Vec::new(),
            obstacle: Some((obstacle, reason)),
        }
    }

    /// A design that could not be graded has met no requirement.
    pub fn failed(&self) -> Vec<Requirement> {
        let has_failed = |wanted: &Requirement| {
            self.obstacle.is_some() || self.faults.iter().any(|fault| fault.requirement == *wanted)
        };
        Requirement::ALL.into_iter().filter(has_failed).collect()
    }

    pub fn result(&self) -> &'static str {
        match &self.obstacle {
            Some((obstacle, _)) => obstacle.name(),
            None if self.faults.is_empty() => "passes",
            None => "fails",
        }
    }
}
