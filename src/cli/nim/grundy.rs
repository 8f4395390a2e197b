//! `parlor nim grundy`

use std::io::Write;

use anyhow::{Result, ensure};
use parlor_nim::{Grundy, Period};
use parlor_support::text::numbers;
use serde::Serialize;

use super::answerer::Answerer;
use super::explain;
use super::rules::TakeOptions;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;

const LAST_ROW: u64 = 1_000_000;

/// Print the Grundy value of each heap from 0 up
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor nim grundy 30 --takes squares")]
pub struct Args {
    /// The last heap of the table
    #[arg(value_parser = last_row, allow_negative_numbers = true)]
    largest: u64,
    #[command(flatten)]
    takes: TakeOptions,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    values: Vec<u64>,
    period: Option<Period>,
    answered_by: Answerer,
}

fn last_row(text: &str) -> Result<u64> {
    let row = numbers::argument(text)?;
    ensure!(row <= LAST_ROW, "a table ends at {LAST_ROW} or before");
    Ok(row)
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let grundy = Grundy::new(&args.takes.chosen(), args.largest).map_err(Failure::Input)?;
    let report = Report {
        values: (0..=args.largest).map(|heap| grundy.value(heap)).collect(),
        period: grundy.period(),
        answered_by: Answerer::Software,
    };
    if args.json {
        return Ok(write_json(out, &report)?);
    }
    writeln!(out, "   heap  value")?;
    for (heap, value) in report.values.iter().enumerate() {
        writeln!(out, "{heap:7} {value:6}")?;
    }
    explain::write_period(out, report.period)?;
    Ok(report.answered_by.sign(out)?)
}
