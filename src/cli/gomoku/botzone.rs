//! `parlor gomoku botzone`

mod local_ai;
mod play;

use std::io::{self, Write};

use parlor_gomoku::botzone::Bot;

use crate::cli::failure::{Failure, Outcome};
use play::Play;

const EXAMPLES: &str = r#"Examples:
  echo '{"requests":[{"x":7,"y":7}],"responses":[]}' | parlor gomoku botzone
  printf '2\n-1 -1\n7 7\n8 8\n' | parlor gomoku botzone

The answer has the form of its request, and the search's figures go to the match's log. Bad input,
or a line over 2,000,000 bytes, gets no move and exit code 2."#;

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

pub fn run(args: Args) -> Outcome {
    let mut out = io::stdout().lock();
    if let Some(Command::LocalAi(args)) = args.command {
        return local_ai::run(args, &mut out);
    }
    let mut bot = Bot::new(io::stdin(), args.play.options(), args.keep_running);
    while let Some(answer) = bot.turn().map_err(Failure::Input)? {
        out.write_all(answer.as_bytes())?;
        out.flush()?;
    }
    Ok(())
}
