//! A judge's input: `parlor nim --cases`, `--one-case` and `--until-zero`.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use parlor_nim::family::{Solver, State};
use parlor_nim::{Grundy, Takes};
use parlor_support::text::numbers::Input;
use serde::Serialize;

use super::answerer::Answerer;
use super::explain::winner;
use super::rules::{Rules, with_progress};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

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

#[derive(Serialize)]
pub struct Report {
    pub winners: Vec<&'static str>,
    pub answered_by: Answerer,
}

pub enum Judge {
    Takes {
        takes: Takes,
        grundy: Grundy,
        misere: bool,
    },
    Family(Box<Solver>),
}

impl Judge {
    pub fn new(rules: Rules, misere: bool) -> Result<Self> {
        Ok(match rules {
            Rules::Takes(takes) => Self::Takes {
                grundy: Grundy::new(&takes, 0)?,
                takes,
                misere,
            },
            Rules::Game(game) => Self::Family(Box::new(Solver::new(game, misere)?)),
        })
    }

    pub fn first_wins(&mut self, heaps: &[u64]) -> Result<bool> {
        match self {
            Self::Takes {
                takes,
                grundy,
                misere,
            } => {
                if let Some(&largest) = heaps.iter().max().filter(|&&heap| !grundy.reaches(heap)) {
                    *grundy = Grundy::with_room(takes, largest)?;
                }
                let values = heaps.iter().map(|&heap| grundy.value(heap));
                Ok(parlor_nim::first_wins(values, *misere))
            }
            Self::Family(solver) => {
                with_progress(|progress| solver.prepare(heaps, progress))?;
                Ok(solver.first_wins(&State::opening(heaps.to_vec())))
            }
        }
    }
}

/// Holds one case at a time, and answers it at once.
pub fn run(form: Form, mut judge: Judge, json: bool, out: &mut impl Write) -> Outcome {
    let input = &mut Input::new(io::stdin().lock());
    let cases = match form {
        Form::Counted => Some(read_count(input).map_err(Failure::Input)?),
        Form::OneCase => Some(1),
        Form::UntilZero => None,
    };
    let (mut heaps, mut case) = (Vec::new(), 0);
    let mut next = || -> Result<Option<bool>> {
        if cases == Some(case) {
            return read_end(input, case).map(|()| None);
        }
        case += 1;
        let place = || match cases {
            Some(cases) => format!("case {case} of {cases}"),
            None => format!("case {case}"),
        };
        let count = input.number().with_context(place)?;
        if cases.is_none() && (count == Some(0) || count.is_none() && case > 1) {
            return read_end(input, case - 1).map(|()| None);
        }
        ensure!(case <= MOST_CASES, "the limit is {MOST_CASES} cases");
        let verdict = read_heaps(input, count, &mut heaps).and_then(|()| judge.first_wins(&heaps));
        verdict.map(Some).with_context(place)
    };
    write_all(std::iter::from_fn(|| next().transpose()), json, out)
}

pub fn write_all(
    verdicts: impl Iterator<Item = Result<bool>>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let mut winners = Vec::new();
    for verdict in verdicts {
        let first_wins = verdict.map_err(Failure::Input)?;
        match json {
            true => winners.push(winner(first_wins)),
            false => write_verdict(out, first_wins)?,
        }
    }
    let answered_by = Answerer::Software;
    Ok(match json {
        true => write_json(
            out,
            &Report {
                winners,
                answered_by,
            },
        ),
        false => answered_by.sign_aside(out),
    }?)
}

pub fn write_verdict(out: &mut impl Write, first_wins: bool) -> io::Result<()> {
    out.write_all(if first_wins { b"First\n" } else { b"Second\n" })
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
