//! `parlor nim duplicate`

use std::io::{self, Write};

use parlor_kit::command::failure::{Failure, Outcome};
use parlor_nim::read_duplicate;
use serde_json::json;

use super::answerer::{AnswerOptions, Answerer};
use crate::cli::json::write_json;

/// More would keep the user waiting for the simulation.
const CIRCUIT_VALUES: usize = 64;

const HELP: &str = "\
Standard input holds the values alone, in any order, with no count before them. It may be of any
length: one pass XORs them with 1 to n, in constant memory, and only the duplicate does not cancel.
Input of another kind is refused, by a checksum with a random key.

Example:
  echo 1 3 2 3 4 | parlor nim duplicate";

/// Find the repeated one among n + 1 values that hold each of 1 to n
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    #[command(flatten)]
    pub answer: AnswerOptions,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let mut few = Some(Vec::new());
    let keep = |value| match (&mut few, u32::try_from(value)) {
        (Some(few), Ok(value)) if few.len() < CIRCUIT_VALUES => few.push(value),
        _ => few = None,
    };
    let mut duplicate = read_duplicate(io::stdin().lock(), keep).map_err(Failure::Input)?;
    let mut answered_by = Answerer::Software;
    if let Some(values) = few {
        let (mut circuit, name) = args.answer.circuit.open()?;
        (duplicate, answered_by) = (circuit.duplicate(&values)?.into(), name);
    }
    if args.answer.json {
        let report = json!({"duplicate": duplicate, "answered_by": answered_by});
        return Ok(write_json(out, &report)?);
    }
    writeln!(out, "{duplicate}")?;
    Ok(answered_by.sign_aside(out)?)
}
