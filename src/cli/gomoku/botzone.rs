//! `parlor gomoku botzone`

mod address;
mod local_ai;
mod site;

use std::io::{self, BufReader, Write};
use std::time::Duration;

use parlor_gomoku::botzone::{Bot, Options, Variant};
use parlor_support::text::decode_stream;

use super::options;
use crate::cli::failure::{Failure, Outcome};

const EXAMPLES: &str = r#"Examples:
  echo '{"requests":[{"x":7,"y":7}],"responses":[]}' | parlor gomoku botzone
  printf '2\n-1 -1\n7 7\n8 8\n' | parlor gomoku botzone"#;

/// Be a Botzone bot: read a turn as JSON or simple input, and print the move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
    /// Stay for the later turns, for a bot with Botzone's keep-running setting
    #[arg(long)]
    keep_running: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    LocalAi(local_ai::Args),
}

#[derive(clap::Args)]
struct Play {
    /// Botzone's name for the game: Gomoku, or one with a swap, Gomoku-Swap1 or Renju
    #[arg(long, default_value_t)]
    game: Variant,
    /// The longest to think about a move
    #[arg(long, value_parser = options::time_or_zero, default_value = Options::USUAL_TIME)]
    time: Duration,
}

impl Play {
    fn options(&self) -> Options {
        Options {
            variant: self.game,
            time: self.time,
        }
    }
}

pub fn run(args: Args) -> Outcome {
    let mut out = io::stdout().lock();
    if let Some(Command::LocalAi(args)) = args.command {
        return local_ai::run(args, &mut out);
    }
    let input = BufReader::new(decode_stream(io::stdin()));
    let mut bot = Bot::new(input, args.play.options(), args.keep_running);
    while let Some(answer) = bot.turn().map_err(Failure::Input)? {
        out.write_all(answer.as_bytes())?;
        out.flush()?;
    }
    Ok(())
}
