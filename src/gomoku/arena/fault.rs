//! The ways to forfeit a game.

use std::fmt;
use std::time::Duration;

const QUOTED_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    IllegalMove,
    /// It exited, would not start, said `ERROR` or flooded its output.
    Crash,
    Time,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// Safe to print.
    pub detail: String,
}

impl FaultKind {
    pub(super) fn because(self, detail: impl Into<String>) -> Fault {
        Fault {
            kind: self,
            detail: detail.into(),
        }
    }
}

impl Fault {
    pub(super) fn late(allowed: Duration) -> Self {
        FaultKind::Time.because(format!("no answer in {} ms", allowed.as_millis()))
    }

    /// A line that was passed over may have been meant for the answer.
    pub(super) fn after(mut self, stray_line: Option<&str>) -> Self {
        if let Some(line) = stray_line {
            self.detail += &format!("; it wrote {}, which is not a point", quote(line));
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.kind {
            FaultKind::IllegalMove => "illegal move",
            FaultKind::Crash => "crash",
            FaultKind::Time => "out of time",
        };
        write!(formatter, "{kind}: {}", self.detail)
    }
}

impl std::error::Error for Fault {}

/// An engine's words, cut short and with control characters escaped.
pub(super) fn quote(line: &str) -> String {
    parlor_support::text::quote_up_to(QUOTED_CHARACTERS, line)
}
