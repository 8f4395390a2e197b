//! How long, and how well, the engine may think.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Error, Result};

use crate::Point;

/// The parts of the search that make its value differ from plain minimax's.
#[derive(Clone, Copy)]
pub struct Refinements {
    /// Never ends a line between a four and its block, where estimates mean nothing.
    pub free_blocks: bool,
    /// Searches forcing lines deeper, and unlikely moves less or not at all.
    pub selection: bool,
    /// Sees forks, and wins by fours and threes, beyond its depth.
    pub foresight: bool,
}

/// Thinking ends at the first limit reached, or once the result is certain. Without `time`,
/// `stop` and more threads, the same engine state and limits always give the same analysis.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// Overrun by under a millisecond of processor time. Zero still gives a sensible move.
    pub time: Option<Duration>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// Another thread sets it to have the best move so far.
    pub stop: Option<Arc<AtomicBool>>,
    pub level: Level,
    /// Picks the slips of the lower levels. Full strength ignores it.
    pub seed: u64,
    /// At full strength, how many threads search. 0 counts as 1.
    pub threads: usize,
    /// A move to leave out, unless there is no other.
    pub excluded: Option<Point>,
}

impl Limits {
    pub const MOST_THREADS: usize = 64;

    pub(super) fn threads(&self) -> usize {
        match self.level {
            Level::Full => self.threads.clamp(1, Self::MOST_THREADS),
            _ => 1,
        }
    }

    pub(super) fn deepest(&self) -> Option<u32> {
        self.depth.into_iter().chain(self.level.deepest()).min()
    }

    /// The first touch of a page of memory costs several nodes, so a short search does best with
    /// a small table.
    pub(super) fn useful_table_bytes(&self) -> usize {
        const BYTES_A_NODE: u64 = 16;
        let by_time = self.time.map(|time| {
            (time.as_micros() * self.threads() as u128)
                .try_into()
                .unwrap_or(u64::MAX)
        });
        let by_depth = self.deepest().map(|depth| 256 << depth.min(40));
        let nodes = [self.nodes, by_time, by_depth].into_iter().flatten().min();
        let bytes =
            nodes.and_then(|nodes| nodes.checked_mul(BYTES_A_NODE)?.checked_next_power_of_two());
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .unwrap_or(usize::MAX)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    #[default]
    Full,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Full,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Full => "full",
        }
    }

    fn deepest(self) -> Option<u32> {
        [Some(1), Some(2), Some(4), Some(8), None][self as usize]
    }

    /// By how much a move's score may be misjudged.
    pub(super) fn largest_slip(self) -> u64 {
        [1200, 450, 150, 0, 0][self as usize]
    }

    pub(super) fn refinements(self) -> Refinements {
        Refinements {
            free_blocks: true,
            selection: self >= Self::Hard,
            foresight: self >= Self::Hard,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut levels = Self::ALL.into_iter();
        let level = levels.find(|level| name.eq_ignore_ascii_case(level.name()));
        level.with_context(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            format!("there is no such level; choose from {names}")
        })
    }
}
