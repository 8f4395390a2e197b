//! `parlor gomoku review`

mod report;

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::anyhow;
use parlor_gomoku::review::Review;
use parlor_gomoku::{Engine, Limits};
use parlor_support::aside;
use parlor_support::interrupt;

use super::loading;
use super::options::{GameNumberArgs, RulesArgs, ThreadsArgs};
use crate::cli::duration;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::{json::write_json, progress};

const EXAMPLES: &str = "\
Examples:
  parlor gomoku review h8h9i8i9j8j9k8k9a1l9
  parlor gomoku review '1. h8 h7 2. i7 g9' --rule renju --time 100ms --json
  parlor gomoku review renjunet.rif --game 1234

It works from the last move back. Ctrl-C prints what it has so far.

--json gives size, rule, black and white (their names), result (as in SGF), winner, losing_move (a
move's number) and moves. What is unknown is null. Each move has number, colour, move,
black_chance_before and black_chance (from 0 to 1), mark (blunder or missed_win), best and line.";

/// Find a game's blunders, its missed wins, and the move that lost it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .psq, .sgf, .rif, .sav, .rec or text file, a gomocalc link, or moves such as h8h7i7
    #[arg(value_name = "FILE")]
    record: String,
    #[command(flatten)]
    game: GameNumberArgs,
    #[command(flatten)]
    rules: RulesArgs,
    /// The longest thought for each position
    #[arg(long, value_parser = duration::time, default_value = "500ms")]
    time: Duration,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let record = loading::load(&args.record, args.rules.rules(), args.game.number);
    let record = record.map_err(Failure::Input)?;
    let moves = record.game.moves().len();
    if moves == 0 {
        return Err(Failure::Input(anyhow!("the record has no moves")));
    }
    loading::notices(&record).lines().for_each(aside);
    let stop = interrupt::stop_flag();
    let limits = Limits {
        time: Some(args.time),
        threads: args.threads.count(),
        stop: Some(stop.clone()),
        ..Limits::default()
    };
    let (mut review, mut engine) = (Review::new(&record), Engine::new(Engine::DEFAULT_MEMORY));
    let bar = progress::bar(moves as u64);
    while let Some((position, limits)) = review.next_search(&limits)
        && let Some(analysis) = engine.think(&position, &limits, |_| ())
        && !stop.load(Ordering::Relaxed)
    {
        review.take(analysis);
        bar.set_position(review.moves().count() as u64);
    }
    drop(bar);

    match args.json {
        true => write_json(&mut io::stdout(), &report::json(&record, &review))?,
        false => write!(io::stdout(), "{}", report::text(&record, &review))?,
    }
    match review.moves().count() {
        judged if judged == moves => Ok(()),
        judged => Err(anyhow!("stopped after the last {judged} of {moves} moves").into()),
    }
}
