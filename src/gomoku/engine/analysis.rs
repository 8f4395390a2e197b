//! What the engine has found.

use std::fmt;
use std::time::Duration;

use crate::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Point,
    pub score: Score,
    /// The play that the engine expects, from `best` on. It is legal, and may stop short.
    pub line: Vec<Point>,
    pub depth: u32,
    /// How many moves the search made on its board.
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Analysis {
    pub(super) fn without_search(best: Point) -> Self {
        Self {
            best,
            score: Score::Estimate(0),
            line: vec![best],
            depth: 0,
            nodes: 0,
            elapsed: Duration::ZERO,
        }
    }
}

/// From the side of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// 0 is even, and 200 more multiplies the odds of winning by e.
    Estimate(i32),
    /// Both players' moves are counted, up to and including the one that makes five.
    WinIn(u32),
    LossIn(u32),
}

impl Score {
    pub const PER_LOGIT: f32 = 200.0;

    /// The expected share of the points, from 0 to 1.
    pub fn chance(self) -> f32 {
        match self {
            Self::Estimate(score) => 1.0 / (1.0 + (-score as f32 / Self::PER_LOGIT).exp()),
            Self::WinIn(_) => 1.0,
            Self::LossIn(_) => 0.0,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Estimate(score) => write!(formatter, "{score:+}"),
            Self::WinIn(moves) => write!(formatter, "win in {moves}"),
            Self::LossIn(moves) => write!(formatter, "loss in {moves}"),
        }
    }
}
