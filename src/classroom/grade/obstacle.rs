//! Why a design could not be graded.

use std::{error, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Unreadable,
    Refused,
    DoesNotCompile,
    WrongPorts,
    Loops,
    Hangs,
    Stops,
}

impl Obstacle {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Refused => "refused",
            Self::DoesNotCompile => "does not compile",
            Self::WrongPorts => "wrong ports",
            Self::Loops => "loops",
            Self::Hangs => "hangs",
            Self::Stops => "stops",
        }
    }

    /// A program failed or ran out of time, as it would on a broken machine too.
    pub(super) fn is_a_failed_run(self) -> bool {
        matches!(self, Self::DoesNotCompile | Self::Hangs | Self::Stops)
    }

    /// The reason may quote the design, which must not drive a terminal.
    pub(super) fn because(self, reason: impl fmt::Display) -> anyhow::Error {
        const LONGEST: usize = 500;
        let reason = reason.to_string();
        let shown = reason
            .chars()
            .filter(|letter| !letter.is_control())
            .take(LONGEST);
        Ungradable(self, shown.collect()).into()
    }
}

#[derive(Debug)]
pub struct Ungradable(pub Obstacle, pub String);

impl fmt::Display for Ungradable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.0.name(), self.1)
    }
}

impl error::Error for Ungradable {}
