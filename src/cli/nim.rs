//! `parlor nim`

mod answerer;
mod duplicate;
mod explain;
mod grundy;
mod judge;
mod play;
mod rules;
mod stones;
mod swap;

use std::io::{self, BufWriter, Write};

use super::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  parlor nim 3 4 5                    who wins, how, and why
  parlor nim 1 1 1 --misere           the last stone loses
  parlor nim 21 --max-take 3          take one, two or three
  parlor nim 1000000000 --takes 2,3   take two or three
  seq 1000 | parlor nim --json        up to ten million heaps
  parlor nim play                     a game against the circuit";

/// Settle a take-away game, see why, or play it against the circuit
#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    args_conflicts_with_subcommands = true
)]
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

pub fn run(args: Args) -> Outcome {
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
