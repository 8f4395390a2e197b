//! `parlor nim duplicate`

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use parlor_nim::DuplicateFinder;
use parlor_support::text::numbers::Input;
use serde_json::json;

use super::answerer::{Answerer, Circuit};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

/// More would keep the user waiting for the simulation.
const CIRCUIT_VALUES: u64 = 64;

const HELP: &str = "\
Standard input holds the values alone, in any order, with no count before them.

Example:
  echo 1 3 2 3 4 | parlor nim duplicate";

/// Find the repeated one among n + 1 values that hold each of 1 to n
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
    let (mut duplicate, few) = read_values().map_err(Failure::Input)?;
    let mut answered_by = Answerer::Software;
    if let Some(values) = few {
        let (mut circuit, name) = args.circuit.open()?;
        (duplicate, answered_by) = (circuit.duplicate(&values)?.into(), name);
    }
    if args.json {
        let report = json!({"duplicate": duplicate, "answered_by": answered_by});
        return Ok(write_json(out, &report)?);
    }
    writeln!(out, "{duplicate}")?;
    Ok(answered_by.sign_aside(out)?)
}

/// Checks the premise. Gives software's answer, and the values if they are few enough for the circuit.
fn read_values() -> Result<(u64, Option<Vec<u32>>)> {
    let mut input = Input::new(io::stdin().lock());
    let mut finder = DuplicateFinder::default();
    let mut few = Some(Vec::new());
    let (mut largest, mut its_line) = (0, 0);
    while let Some(value) = input.number()? {
        let line = input.line();
        ensure!(
            value > 0,
            "line {line}: 0 is out of range; values start at 1"
        );
        if value > largest {
            (largest, its_line) = (value, line);
        }
        finder.feed(value);
        match (&mut few, u32::try_from(value)) {
            (Some(few), Ok(value)) if finder.count() <= CIRCUIT_VALUES => few.push(value),
            _ => few = None,
        }
    }
    let count = finder.count();
    ensure!(
        count >= 2,
        "the input is too short; a duplicate needs at least two values"
    );
    let n = count - 1;
    ensure!(
        largest <= n,
        "line {its_line}: {largest} is out of range; {count} values must lie in 1 to {n}"
    );
    let duplicate = finder.duplicate().with_context(|| {
        format!(
            "the values' checksum contradicts their XOR, so they are not each of 1 to {n} with \
             just one repeated"
        )
    })?;
    Ok((duplicate, few))
}
