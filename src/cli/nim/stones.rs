//! `parlor nim stones`

use std::io::{self, Write};

use anyhow::Result;
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_nim::{StonesInput, first_wins_stones};

use super::answerer::{AnswerOptions, Answerer};
use super::verdicts;

/// More would keep the user waiting for the simulation.
const CIRCUIT_CASES: u64 = 16;

const HELP: &str = "\
Players take one stone in turn, and lose by making the total a multiple of 3 or by finding none.

Standard input holds the number of cases, up to ten million, then `a b c` for each: how many stones
are worth 0, 1 and 2, each below 2^63. Each case gets a line, First or Second. Bad input gets no
answers at all.

Example:
  printf '2\\n0 1 0\\n1 1 0\\n' | parlor nim stones";

/// Judge the stones game, where a total that is a multiple of 3 loses
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    #[command(flatten)]
    pub answer: AnswerOptions,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let input = StonesInput::new(io::stdin().lock()).map_err(Failure::Input)?;
    let (verdicts, answered_by) = if (1..=CIRCUIT_CASES).contains(&input.cases()) {
        let cases = input.read(|counts| counts).map_err(Failure::Input)?;
        let (mut circuit, name) = args.answer.circuit.open()?;
        let verdicts = cases.into_iter().map(|counts| circuit.stones(counts));
        (verdicts.collect::<Result<_>>()?, name)
    } else {
        let verdicts = input.read(first_wins_stones).map_err(Failure::Input)?;
        (verdicts, Answerer::Software)
    };
    verdicts::write(
        verdicts.into_iter().map(Ok),
        answered_by,
        args.answer.json,
        out,
    )
}
