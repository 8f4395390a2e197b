//! `parlor nim grundy`

use std::io::Write;

use anyhow::{Result, ensure};
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_kit::command::table;
use parlor_nim::{Period, Values};
use parlor_support::text::numbers;
use serde::Serialize;

use super::answerer::Answerer;
use super::explain;
use super::rules::{RuleOptions, with_progress};
use crate::cli::json::write_json;

const LAST_ROW: u64 = 1_000_000;

const HELP: &str = "\
A table may run to 1,000,000. With --game fibonacci it has the values before the first move, up to
10,000, and with --game wythoff a grid of pairs, up to 200.

Example:
  parlor nim grundy 30 --takes squares";

/// Print the Grundy value of each heap from 0 up
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The last heap of the table
    #[arg(value_parser = last_row, allow_negative_numbers = true)]
    largest: u64,
    #[command(flatten)]
    pub rules: RuleOptions,
    /// Report as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Serialize)]
struct Report {
    values: Values,
    period: Option<Period>,
    answered_by: Answerer,
}

fn last_row(text: &str) -> Result<u64> {
    let row = numbers::argument(text)?;
    ensure!(row <= LAST_ROW, "a table ends at {LAST_ROW} or before");
    Ok(row)
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let table = with_progress(|progress| args.rules.chosen().tabulate(args.largest, progress));
    let (values, period) = table.map_err(Failure::Input)?;
    let report = Report {
        values,
        period,
        answered_by: Answerer::Software,
    };
    if args.json {
        return Ok(write_json(out, &report)?);
    }
    match &report.values {
        Values::OfHeaps(values) => {
            writeln!(out, "   heap  value")?;
            for (heap, value) in values.iter().enumerate() {
                writeln!(out, "{heap:7} {value:6}")?;
            }
        }
        Values::OfPairs(rows) => {
            let row = |name: String, cells: &[u64]| {
                Vec::from_iter([name].into_iter().chain(cells.iter().map(u64::to_string)))
            };
            let heading = row("heaps".into(), &Vec::from_iter(0..=args.largest));
            let rows = rows
                .iter()
                .enumerate()
                .map(|(heap, cells)| row(format!("{heap}:"), cells));
            write!(
                out,
                "{}",
                table::plain([heading].into_iter().chain(rows), |_| true)
            )?;
        }
    }
    explain::write_period(out, report.period)?;
    Ok(report.answered_by.sign(out)?)
}
