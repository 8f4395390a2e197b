//! A judge's input whose form is known.

use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use parlor_support::text::numbers::Input;

use super::family::Progress;
use super::judge::Judge;

pub const MOST_HEAPS: usize = 10_000_000;
const MOST_CASES: u64 = 10_000_000;
const TOO_SOON: &str = "the input ends too soon; a case is its number of heaps, and then the heaps";

/// In each, a case is its number of heaps and then the heaps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Counted,
    OneCase,
    UntilZero,
}

impl Form {
    pub fn option(self) -> &'static str {
        match self {
            Self::Counted => "--cases",
            Self::OneCase => "--one-case",
            Self::UntilZero => "--until-zero",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Counted => "a count of cases, each a count of heaps and the heaps",
            Self::OneCase => "one case, a count of heaps and the heaps",
            Self::UntilZero => "cases until a 0 or the end, each a count of heaps and the heaps",
        }
    }
}

/// Holds one case at a time, so that each can be answered at once.
pub struct Cases<R> {
    input: Input<R>,
    judge: Judge,
    /// How many there are, if the form tells.
    count: Option<u64>,
    begun: u64,
    heaps: Vec<u64>,
}

impl<R: BufRead> Cases<R> {
    pub fn new(source: R, form: Form, judge: Judge) -> Result<Self> {
        let mut input = Input::new(source);
        let count = match form {
            Form::Counted => Some(read_count(&mut input)?),
            Form::OneCase => Some(1),
            Form::UntilZero => None,
        };
        Ok(Self {
            input,
            judge,
            count,
            begun: 0,
            heaps: Vec::new(),
        })
    }

    /// Whether the first player wins the next case. `None` after the last.
    pub fn judge_next(&mut self, progress: Progress) -> Result<Option<bool>> {
        let (input, cases) = (&mut self.input, self.count);
        if cases == Some(self.begun) {
            return read_end(input, self.begun).map(|()| None);
        }
        self.begun += 1;
        let case = self.begun;
        let place = || match cases {
            Some(cases) => format!("case {case} of {cases}"),
            None => format!("case {case}"),
        };
        let count = input.number().with_context(place)?;
        if cases.is_none() && (count == Some(0) || count.is_none() && case > 1) {
            return read_end(input, case - 1).map(|()| None);
        }
        ensure!(case <= MOST_CASES, "the limit is {MOST_CASES} cases");
        read_heaps(input, count, &mut self.heaps).with_context(place)?;
        let verdict = self.judge.first_wins(&self.heaps, progress);
        verdict.map(Some).with_context(place)
    }
}

pub fn read_count(input: &mut Input<impl BufRead>) -> Result<u64> {
    let cases = input.number().context("the number of cases")?;
    let cases = cases.context("the input is empty; it should start with the number of cases")?;
    let line = input.line();
    ensure!(
        cases <= MOST_CASES,
        "line {line}: {cases} cases are more than the limit of {MOST_CASES}"
    );
    Ok(cases)
}

pub fn read_end(input: &mut Input<impl BufRead>, cases: u64) -> Result<()> {
    ensure!(
        input.number()?.is_none(),
        "line {}: the input goes on after the last case; its number of cases is {cases}",
        input.line()
    );
    Ok(())
}

fn read_heaps(
    input: &mut Input<impl BufRead>,
    count: Option<u64>,
    heaps: &mut Vec<u64>,
) -> Result<()> {
    let count = count.context(TOO_SOON)?;
    ensure!(
        count <= MOST_HEAPS as u64,
        "line {}: the limit is {MOST_HEAPS} heaps",
        input.line()
    );
    heaps.clear();
    for _ in 0..count {
        heaps.push(input.number()?.context(TOO_SOON)?);
    }
    Ok(())
}
