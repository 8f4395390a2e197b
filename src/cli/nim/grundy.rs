//! `parlor nim grundy`

use std::io::Write;

use anyhow::{Result, ensure};
use parlor_nim::family::{Game, OctalTable, fibonacci, wythoff};
use parlor_nim::{Grundy, Period};
use parlor_support::text::numbers;
use serde::Serialize;

use super::answerer::Answerer;
use super::explain;
use super::rules::{RuleOptions, Rules, with_progress};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::{json::write_json, table};

const LAST_ROW: u64 = 1_000_000;
/// These games' tables have two dimensions.
const LAST_WYTHOFF_ROW: u64 = 200;
const LAST_FIBONACCI_ROW: u64 = 10_000;

/// Print the Grundy value of each heap from 0 up
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor nim grundy 30 --takes squares")]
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

#[derive(Serialize)]
#[serde(untagged)]
enum Values {
    OfHeaps(Vec<u64>),
    OfPairs(Vec<Vec<u64>>),
}

fn last_row(text: &str) -> Result<u64> {
    let row = numbers::argument(text)?;
    ensure!(row <= LAST_ROW, "a table ends at {LAST_ROW} or before");
    Ok(row)
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let (values, period) = tabulate(args.rules.chosen(), args.largest).map_err(Failure::Input)?;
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

fn tabulate(rules: Rules, largest: u64) -> Result<(Values, Option<Period>)> {
    let of_heaps = |value: &dyn Fn(u64) -> u64| Values::OfHeaps((0..=largest).map(value).collect());
    let within = |last: u64| {
        ensure!(
            largest <= last,
            "this game's table ends at {last} or before"
        );
        Ok(largest as usize)
    };
    Ok(match rules {
        Rules::Takes(takes) => {
            let grundy = Grundy::new(&takes, largest)?;
            (of_heaps(&|heap| grundy.value(heap)), grundy.period())
        }
        Rules::Game(Game::Octal(code)) => {
            let mut table = OctalTable::new(&code);
            with_progress(|progress| table.extend_to(largest, progress))?;
            (of_heaps(&|heap| table.value(heap)), table.period())
        }
        Rules::Game(Game::Wythoff) => (
            Values::OfPairs(wythoff::grundy_values(within(LAST_WYTHOFF_ROW)?)),
            None,
        ),
        Rules::Game(Game::Fibonacci) => (
            Values::OfHeaps(fibonacci::grundy_values(within(LAST_FIBONACCI_ROW)?)),
            None,
        ),
        // A lone heap of these is one of Nim.
        Rules::Game(Game::Staircase | Game::Moore(_)) => (of_heaps(&|heap| heap), None),
    })
}
