//! The stones game: whoever brings the total to a multiple of 3, or finds no stone, loses.

use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use parlor_support::text::numbers::Input;

use super::cases;

const LARGEST_COUNT: u64 = i64::MAX as u64;

/// The counts are of the stones worth 0, 1 and 2.
pub fn first_wins_stones([zeros, ones, twos]: [u64; 3]) -> bool {
    // The opening stone fixes the order of the rest, and each zero only passes the turn.
    let wins_by_opening_with =
        |opened: u64, other: u64| opened > 0 && (zeros & 1 == 1) == (opened - 1 > other);
    wins_by_opening_with(ones, twos) || wins_by_opening_with(twos, ones)
}

/// A number of cases, and then three counts for each.
pub struct StonesInput<R> {
    input: Input<R>,
    cases: u64,
}

impl<R: BufRead> StonesInput<R> {
    pub fn new(source: R) -> Result<Self> {
        let mut input = Input::new(source);
        let cases = cases::read_count(&mut input)?;
        Ok(Self { input, cases })
    }

    pub fn cases(&self) -> u64 {
        self.cases
    }

    /// Reads to the end of the input, and holds only what `keep` makes of each case.
    pub fn read<T>(mut self, keep: impl Fn([u64; 3]) -> T) -> Result<Vec<T>> {
        let (input, cases) = (&mut self.input, self.cases);
        let mut kept = Vec::new();
        for case in 1..=cases {
            let mut count = || read_count(input).with_context(|| format!("case {case} of {cases}"));
            kept.push(keep([count()?, count()?, count()?]));
        }
        cases::read_end(input, cases)?;
        Ok(kept)
    }
}

fn read_count(input: &mut Input<impl BufRead>) -> Result<u64> {
    let count = input.number()?;
    let count = count.context("the input ends too soon; a case is three numbers")?;
    ensure!(
        count <= LARGEST_COUNT,
        "line {}: {count} is too large; the most is {LARGEST_COUNT}",
        input.line()
    );
    Ok(count)
}
