//! `parlor nim stones`

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use parlor_nim::first_wins_stones;
use parlor_support::text::numbers::Input;

use super::answerer::{Answerer, Circuit};
use super::cases::{self, Report};
use super::explain::winner;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

/// More would keep the user waiting for the simulation.
const CIRCUIT_CASES: u64 = 16;
const LARGEST_COUNT: u64 = i64::MAX as u64;

const HELP: &str = "\
Standard input holds the number of cases, then `a b c` for each: how many stones are worth 0, 1
and 2. Each case gets a line, First or Second. Bad input gets no answers at all.

Example:
  printf '2\\n0 1 0\\n1 1 0\\n' | parlor nim stones";

/// Judge the stones game, where a total that is a multiple of 3 loses
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    #[command(flatten)]
    pub circuit: Circuit,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let input = &mut Input::new(io::stdin().lock());
    let cases = cases::read_count(input).map_err(Failure::Input)?;
    let (verdicts, answered_by) = if (1..=CIRCUIT_CASES).contains(&cases) {
        let cases = read_cases(input, cases, |counts| counts).map_err(Failure::Input)?;
        let (mut circuit, name) = args.circuit.open()?;
        let verdicts = cases.into_iter().map(|counts| circuit.stones(counts));
        (verdicts.collect::<Result<_>>()?, name)
    } else {
        let verdicts = read_cases(input, cases, first_wins_stones).map_err(Failure::Input)?;
        (verdicts, Answerer::Software)
    };
    if args.json {
        let report = Report {
            winners: verdicts.into_iter().map(winner).collect(),
            answered_by,
        };
        return Ok(write_json(out, &report)?);
    }
    for first_wins in verdicts {
        cases::write_verdict(out, first_wins)?;
    }
    Ok(answered_by.sign_aside(out)?)
}

/// Reads to the end of the input, and holds only what `keep` makes of each case.
fn read_cases<T>(
    input: &mut Input<impl BufRead>,
    cases: u64,
    keep: impl Fn([u64; 3]) -> T,
) -> Result<Vec<T>> {
    let mut kept = Vec::new();
    for case in 1..=cases {
        let mut count = || read_count(input).with_context(|| format!("case {case} of {cases}"));
        kept.push(keep([count()?, count()?, count()?]));
    }
    cases::read_end(input, cases)?;
    Ok(kept)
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
