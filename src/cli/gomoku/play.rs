//! `parlor gomoku play`

mod board;
mod order;
mod session;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use parlor_gomoku::{Colour, Level, Limits, record};
use parlor_support::text;

use super::loading;
use super::options::{GameNumberArgs, RulesArgs, ThreadsArgs};
use crate::cli::duration;
use crate::cli::failure::{Failure, Outcome};
use order::Order;
use session::Session;

const EXAMPLES: &str = "\
Examples:
  parlor gomoku play
  parlor gomoku play --level full --time 3s --colour white
  parlor gomoku play --size 19 --rule standard
  parlor gomoku play --rule renju
  parlor gomoku play --load h8h7i7

Type `help` in the game for its commands. They can come from a pipe, as lines of up to 20,000
bytes. Leaving prints the moves, which --load takes. NO_COLOR=1 turns colour off.";

/// Play against the engine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// beginner, easy, medium, hard or full
    #[arg(long, default_value_t = Level::Medium)]
    level: Level,
    /// Yours: black, who opens, or white [default: whoever is to move]
    #[arg(long, alias = "color", value_parser = colour)]
    colour: Option<Colour>,
    #[command(flatten)]
    rules: RulesArgs,
    /// The longest that the machine thinks for a move or a hint
    #[arg(long, value_parser = duration::time, default_value = "1s")]
    time: Duration,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// Carry on from a record's file, a gomocalc link, or moves such as h8h7i7
    #[arg(long, value_name = "GAME")]
    load: Option<String>,
    #[command(flatten)]
    game: GameNumberArgs,
    /// Makes the lower levels slip in the same places again [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn colour(name: &str) -> Result<Colour> {
    match text::fold(name).as_str() {
        "black" => Ok(Colour::Black),
        "white" => Ok(Colour::White),
        _ => bail!("choose black or white"),
    }
}

pub fn run(args: Args) -> Outcome {
    let rules = args.rules.rules();
    let record = loading::load(
        args.load.as_deref().unwrap_or_default(),
        rules,
        args.game.number,
    );
    let record = record.map_err(Failure::Input)?;
    let notices = loading::notices(&record) + &loading::heading(&record);
    let limits = Limits {
        time: Some(args.time),
        level: args.level,
        seed: args.seed.map_or_else(getrandom::u64, Ok).unwrap_or(0),
        threads: args.threads.count(),
        ..Limits::default()
    };
    let human = args.colour.unwrap_or(record.game.to_move());
    let mut session = Session::new(record, rules, human, limits);

    let (mut input, mut out) = (text::Lines::new(io::stdin().lock()), io::stdout());
    writeln!(out, "Type a point, such as h8, or `help`.")?;
    write!(out, "{notices}{}", session.introduce())?;
    loop {
        if session.is_machines_turn() {
            write!(out, "{}", session.machine_move()?)?;
        }
        write!(out, "{}", session.prompt())?;
        out.flush()?;
        let line = input.reply().map_err(Failure::Input)?;
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        let order = line.as_deref().map_or(Ok(Order::Quit), Order::parse);
        if let Ok(Order::Quit) = order {
            break;
        }
        match order.and_then(|order| session.obey(order)) {
            Ok(reply) => write!(out, "{reply}")?,
            Err(refusal) => writeln!(out, "{refusal:#}")?,
        }
    }
    if !session.game().moves().is_empty() {
        writeln!(out, "The moves: {}", record::to_pos(session.game()))?;
    }
    Ok(())
}
