//! `parlor nim swap`

use std::io::Write;
use std::iter;

use parlor_support::text::numbers;
use serde_json::json;

use super::answerer::Circuit;
use crate::cli::failure::Outcome;
use crate::cli::json::write_json;

const STEPS: [&str; 4] = ["start", "a ^= b", "b ^= a", "a ^= b"];

/// Swap two numbers in three XORs, with no third register
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  parlor nim swap 5 9",
    allow_negative_numbers = true
)]
pub struct Args {
    /// The first register's value
    #[arg(value_parser = numbers::argument)]
    a: u64,
    /// The second register's value
    #[arg(value_parser = numbers::argument)]
    b: u64,
    #[command(flatten)]
    pub circuit: Circuit,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let (mut circuit, answered_by) = args.circuit.open()?;
    let steps = circuit.swap(args.a, args.b)?;
    if args.json {
        let steps = steps.map(|(a, b)| json!({"a": a, "b": b}));
        let report = json!({"steps": steps, "answered_by": answered_by});
        return Ok(write_json(out, &report)?);
    }
    let widest = args.a | args.b | 1;
    let (bits, digits) = (widest.ilog2() as usize + 1, widest.ilog10() as usize + 1);
    for (step, (a, b)) in STEPS.iter().zip(iter::once((args.a, args.b)).chain(steps)) {
        writeln!(
            out,
            "{step:6}   a = {a:digits$} ({a:0bits$b})   b = {b:digits$} ({b:0bits$b})"
        )?;
    }
    Ok(answered_by.sign(out)?)
}
