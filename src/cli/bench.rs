//! `parlor bench`

mod battle;
mod console;
mod export;
mod gomoku;
mod report;
mod stones;
mod true_clock;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_kit::command::progress;

use crate::benchmark::{self, Part, Workloads};

const EXAMPLES: &str = "\
Examples:
  parlor bench                  everything, in about ten minutes
  parlor bench classic blocks   only these parts

A missed target is reported, but is no error.";

/// Measure the circuit's size, frequency and fairness, and the software's speed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to measure [default: every part]
    #[arg(value_name = "PART", value_enum, ignore_case = true)]
    parts: Vec<Part>,
    /// Gomoku positions that the side to move wins, a line each: {"pos": "h8h7…"}
    #[arg(long, value_name = "FILE")]
    forced_wins: Option<PathBuf>,
    /// An input for `parlor battle` [default: random cases]
    #[arg(long, value_name = "FILE")]
    battle_cases: Option<PathBuf>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let mut parts = Part::value_variants().to_vec();
    parts.retain(|part| args.parts.is_empty() || args.parts.contains(part));

    let workloads = workloads(&args).map_err(Failure::Input)?;

    let bar = progress::bar(parts.len() as u64 + 1);
    let figures = benchmark::measure(&parts, &workloads, |part| {
        bar.set_message(format!("{part:?}").to_lowercase());
        bar.inc(1);
    })?;
    bar.finish_and_clear();

    let text = match args.json {
        true => serde_json::to_string_pretty(&figures)? + "\n",
        false => report::markdown(&figures),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn workloads(args: &Args) -> Result<Workloads> {
    let forced_wins = args.forced_wins.as_deref().map(benchmark::read_wins);
    let battle_cases = args.battle_cases.as_deref().map(super::battle::read);
    Ok(Workloads {
        forced_wins: forced_wins.transpose()?.unwrap_or_default(),
        battle_cases: battle_cases.transpose()?.unwrap_or_default(),
    })
}
