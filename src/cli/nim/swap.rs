//! `parlor nim swap`

use std::io::Write;
use std::iter;

use parlor_kit::command::failure::Outcome;
use parlor_support::text::numbers;
use serde_json::json;

use super::answerer::AnswerOptions;
use crate::cli::json::write_json;

/// The registers must be two: one that is XORed with itself becomes 0.
const STEPS: [&str; 4] = ["start", "a ^= b", "b ^= a", "a ^= b"];

/// Swap two 64-bit numbers in three XORs, with no third register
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
    pub answer: AnswerOptions,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let (mut circuit, answered_by) = args.answer.circuit.open()?;
    let steps = circuit.swap(args.a, args.b)?;
    if args.answer.json {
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
