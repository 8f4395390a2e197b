//! What a move may be, in Nim or in a relative.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::family::{Game, OctalTable, Progress, fibonacci, wythoff};
use super::grundy::{Grundy, Period, Takes};

/// These games' tables have two dimensions.
const LAST_WYTHOFF_ROW: u64 = 200;
const LAST_FIBONACCI_ROW: u64 = 10_000;

#[derive(Clone)]
pub enum Rules {
    Takes(Takes),
    Game(Game),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Values {
    OfHeaps(Vec<u64>),
    OfPairs(Vec<Vec<u64>>),
}

impl Rules {
    /// The Grundy value of each heap up to `largest`, and their period if one is proven.
    pub fn tabulate(self, largest: u64, progress: Progress) -> Result<(Values, Option<Period>)> {
        let of_heaps =
            |value: &dyn Fn(u64) -> u64| Values::OfHeaps((0..=largest).map(value).collect());
        let within = |last: u64| {
            ensure!(
                largest <= last,
                "this game's table ends at {last} or before"
            );
            Ok(largest as usize)
        };
        Ok(match self {
            Self::Takes(takes) => {
                let grundy = Grundy::new(&takes, largest)?;
                (of_heaps(&|heap| grundy.value(heap)), grundy.period())
            }
            Self::Game(Game::Octal(code)) => {
                let mut table = OctalTable::new(&code);
                table.extend_to(largest, progress)?;
                (of_heaps(&|heap| table.value(heap)), table.period())
            }
            Self::Game(Game::Wythoff) => (
                Values::OfPairs(wythoff::grundy_values(within(LAST_WYTHOFF_ROW)?)),
                None,
            ),
            Self::Game(Game::Fibonacci) => (
                Values::OfHeaps(fibonacci::grundy_values(within(LAST_FIBONACCI_ROW)?)),
                None,
            ),
            // A lone heap of these is one of Nim.
            Self::Game(Game::Staircase | Game::Moore(_)) => (of_heaps(&|heap| heap), None),
        })
    }
}
