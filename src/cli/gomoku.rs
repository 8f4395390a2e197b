//! `parlor gomoku`

mod botzone;
mod gomocup;
mod loading;
mod options;
mod play;
mod review;
mod tournament;

use super::failure::Outcome;

pub use gomocup::{is_named_as_brain, run_as_brain};

const EXAMPLES: &str = "\
Examples:
  parlor gomoku play                a game against the engine
  parlor gomoku review h8h7i7g9     where a game was won and lost
  parlor gomoku match medium easy   engine against engine";

/// Five in a row: play the engine, review a game, match engines, or enter it in a tournament
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Review(review::Args),
    Match(tournament::Args),
    Gomocup(gomocup::Args),
    Botzone(botzone::Args),
}

pub fn run(args: Args) -> Outcome {
    match args.command {
        Command::Play(args) => play::run(args),
        Command::Review(args) => review::run(args),
        Command::Match(args) => tournament::run(args),
        Command::Gomocup(args) => gomocup::run(args),
        Command::Botzone(args) => botzone::run(args),
    }
}
