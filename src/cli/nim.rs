//! `parlor nim`

mod answerer;
mod columns;
mod dialogue;
mod duplicate;
mod explain;
mod family;
mod family_play;
mod family_working;
mod grundy;
mod judge;
mod play;
mod question;
mod rules;
mod stones;
mod swap;
mod verdicts;

use std::io::{self, BufWriter, Write};
use std::mem::take;

use anyhow::Result;
use parlor_kit::command::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  parlor nim 3 4 5                    who wins, how, and why
  parlor nim 1 1 1 --misere           the last stone loses
  parlor nim 21 --max-take 3          take one, two or three
  parlor nim 1000000000 --takes 2,3   take two or three
  parlor nim 7 12 --game wythoff      one of Nim's relatives
  printf '2\\n5 5\\n' | parlor nim      a judge's input
  seq 1000 | parlor nim --json        up to ten million heaps
  parlor nim play                     a game against the circuit

Numbers are decimal digits, plain or full-width, with white space between them: not 1,000 or 1e3.
Input is UTF-8, or UTF-16 with its byte-order mark. Options may stand before a subcommand or after it.";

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
        let name = match self {
            Self::Play(play) => {
                play.misere |= take(&mut before.misere);
                play.rules.inherit(take(&mut before.rules))?;
                play.circuit.inherit(&mut before.answer.circuit);
                "play"
            }
            Self::Grundy(grundy) => {
                grundy.json |= take(&mut before.answer.json);
                grundy.rules.inherit(take(&mut before.rules))?;
                "grundy"
            }
            Self::Stones(stones) => {
                stones.answer.inherit(&mut before.answer);
                "stones"
            }
            Self::Duplicate(duplicate) => {
                duplicate.answer.inherit(&mut before.answer);
                "duplicate"
            }
            Self::Swap(swap) => {
                swap.answer.inherit(&mut before.answer);
                "swap"
            }
        };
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
