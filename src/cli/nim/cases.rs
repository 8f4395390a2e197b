//! `parlor nim --cases`

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use parlor_nim::family::{Solver, State};
use parlor_nim::{Grundy, Takes};
use parlor_support::text::numbers::Input;
use serde::Serialize;

use super::answerer::Answerer;
use super::explain::winner;
use super::judge::MOST_HEAPS;
use super::rules::{Rules, with_progress};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

const MOST_CASES: u64 = 10_000_000;

#[derive(Serialize)]
pub struct Report {
    pub winners: Vec<&'static str>,
    pub answered_by: Answerer,
}

enum Judge {
    Takes {
        takes: Takes,
        grundy: Grundy,
        misere: bool,
    },
    Family(Box<Solver>),
}

impl Judge {
    fn new(rules: Rules, misere: bool) -> Result<Self> {
        Ok(match rules {
            Rules::Takes(takes) => Self::Takes {
                grundy: Grundy::new(&takes, 0)?,
                takes,
                misere,
            },
            Rules::Game(game) => Self::Family(Box::new(Solver::new(game, misere)?)),
        })
    }

    fn first_wins(&mut self, state: &State) -> Result<bool> {
        let heaps = state.heaps.iter();
        match self {
            Self::Takes {
                takes,
                grundy,
                misere,
            } => {
                if let Some(&largest) = heaps.clone().max().filter(|&&heap| !grundy.reaches(heap)) {
                    *grundy = Grundy::with_room(takes, largest)?;
                }
                Ok(parlor_nim::first_wins(
                    heaps.map(|&heap| grundy.value(heap)),
                    *misere,
                ))
            }
            Self::Family(solver) => {
                with_progress(|progress| solver.prepare(&state.heaps, progress))?;
                Ok(solver.first_wins(state))
            }
        }
    }
}

/// Holds one case at a time, and answers it at once.
pub fn run(rules: Rules, misere: bool, json: bool, out: &mut impl Write) -> Outcome {
    let mut judge = Judge::new(rules, misere).map_err(Failure::Input)?;
    let input = &mut Input::new(io::stdin().lock());
    let cases = read_count(input).map_err(Failure::Input)?;
    let (mut state, mut winners) = (State::opening(Vec::new()), Vec::new());
    for case in 1..=cases {
        let verdict = read_heaps(input, &mut state.heaps).and_then(|()| judge.first_wins(&state));
        let first_wins = verdict
            .with_context(|| format!("case {case} of {cases}"))
            .map_err(Failure::Input)?;
        match json {
            true => winners.push(winner(first_wins)),
            false => write_verdict(out, first_wins)?,
        }
    }
    read_end(input, cases).map_err(Failure::Input)?;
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

/// Whether the numbers are just a count of cases, and for each a count and that many more.
pub fn has_the_form(numbers: &[u64]) -> bool {
    let Some((&cases, rest)) = numbers.split_first() else {
        return false;
    };
    let rest = (0..cases).try_fold(rest, |rest, _| {
        let (&heaps, rest) = rest.split_first().filter(|(heaps, _)| **heaps > 0)?;
        rest.get(usize::try_from(heaps).ok()?..)
    });
    cases > 0 && rest.is_some_and(<[u64]>::is_empty)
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

fn read_heaps(input: &mut Input<impl BufRead>, heaps: &mut Vec<u64>) -> Result<()> {
    const TOO_SOON: &str =
        "the input ends too soon; a case is its number of heaps, and then the heaps";
    let count = input.number()?.context(TOO_SOON)?;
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
