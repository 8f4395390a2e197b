//! `parlor nim`

mod answerer;
mod cases;
mod columns;
mod duplicate;
mod explain;
mod family;
mod family_play;
mod family_working;
mod grundy;
mod judge;
mod play;
mod reading;
mod rules;
mod stones;
mod swap;

use std::io::{self, BufWriter, Write};
use std::mem::take;

use anyhow::Result;

use super::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  parlor nim 3 4 5                    who wins, how, and why
  parlor nim 1 1 1 --misere           the last stone loses
  parlor nim 21 --max-take 3          take one, two or three
  parlor nim 1000000000 --takes 2,3   take two or three
  parlor nim 7 12 --game wythoff      one of Nim's relatives
  printf '2\\n5 5\\n' | parlor nim      a judge's input
  seq 1000 | parlor nim --json        up to ten million heaps
  parlor nim play                     a game against the circuit";

/// Settle a take-away game, see why, or play it against the circuit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    position: judge::Options,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Grundy(grundy::Args),
    Stones(stones::Args),
    Duplicate(duplicate::Args),
    Swap(swap::Args),
}

impl Command {
    /// Takes over the options that stand before its name.
    fn inherit(&mut self, before: &mut judge::Options) -> Result<()> {
        let (name, misere, rules, circuit, json) = match self {
            Self::Play(it) => (
                "play",
                Some(&mut it.misere),
                Some(&mut it.rules),
                Some(&mut it.circuit),
                None,
            ),
            Self::Grundy(it) => (
                "grundy",
                None,
                Some(&mut it.rules),
                None,
                Some(&mut it.json),
            ),
            Self::Stones(it) => (
                "stones",
                None,
                None,
                Some(&mut it.circuit),
                Some(&mut it.json),
            ),
            Self::Duplicate(it) => (
                "duplicate",
                None,
                None,
                Some(&mut it.circuit),
                Some(&mut it.json),
            ),
            Self::Swap(it) => (
                "swap",
                None,
                None,
                Some(&mut it.circuit),
                Some(&mut it.json),
            ),
        };
        for (flag, given) in [(misere, &mut before.misere), (json, &mut before.json)] {
            flag.into_iter().for_each(|flag| *flag |= take(given));
        }
        if let Some(rules) = rules {
            rules.inherit(take(&mut before.rules))?;
        }
        if let Some(circuit) = circuit {
            circuit.port = circuit.port.take().or(before.circuit.port.take());
        }
        before.refuse_any(name)
    }
}

pub fn run(mut args: Args) -> Outcome {
    if let Some(command) = &mut args.command {
        command
            .inherit(&mut args.position)
            .map_err(Failure::Input)?;
    }
    let out = &mut BufWriter::new(io::stdout().lock());
    match args.command {
        None => judge::run(args.position, out),
        Some(Command::Play(args)) => play::run(args, out),
        Some(Command::Grundy(args)) => grundy::run(args, out),
        Some(Command::Stones(args)) => stones::run(args, out),
        Some(Command::Duplicate(args)) => duplicate::run(args, out),
        Some(Command::Swap(args)) => swap::run(args, out),
    }?;
    Ok(out.flush()?)
}
