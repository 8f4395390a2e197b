//! `parlor gomoku match`

mod report;
mod saving;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::value_parser;
use parlor_gomoku::arena::{Control, Match, Openings, Player};
use parlor_gomoku::{Limits, record};
use parlor_support::aside;
use parlor_support::interrupt;

use super::options::RulesArgs;
use crate::cli::duration;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::progress;
use saving::Folder;

const USUAL_GAMES: usize = 20;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(1);
/// For a search by nodes or depth, so that a hang ends.
const UNTIMED_MOVE_TIME: Duration = Duration::from_secs(60);

const EXAMPLES: &str = "\
Examples:
  parlor gomoku match medium easy --games 4
  parlor gomoku match full 'parlor gomoku gomocup' --time 50ms --games 2 --save games

A time is in seconds, unless it ends in ms. An engine that hangs, crashes or moves illegally
loses that game, and the match goes on. Ctrl-C prints the score so far.";

/// Play two engines against each other, and score them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// One of our levels (beginner, easy, medium, hard, full), or a Gomocup engine's command
    first: Player,
    /// Its opponent: likewise
    second: Player,
    /// How many games, up to 1000000 [default: two for each opening in the file, or 20]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// One opening a line, as offsets from the centre or as h8h7… [default: random, even ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Picks the random openings
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        conflicts_with = "openings"
    )]
    seed: u64,
    #[command(flatten)]
    rules: RulesArgs,
    /// Time for a move [default: 1s, or 60s with --nodes or --depth, or the game's time]
    #[arg(long, value_parser = duration::time)]
    time: Option<Duration>,
    /// Each player's time for a whole game
    #[arg(long, value_name = "TIME", value_parser = duration::time)]
    game_time: Option<Duration>,
    /// Nodes for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Depth for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Threads for each player, or for the first and the second, as in 2,1
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads)]
    threads: [usize; 2],
    /// How late an answer may be [default: 200ms]
    #[arg(long, value_name = "TIME", value_parser = duration::time_or_zero)]
    tolerance: Option<Duration>,
    /// Time for an engine to start, and extra time for its first move of a game [default: 5s]
    #[arg(long, value_name = "TIME", value_parser = duration::time_or_zero)]
    start_up: Option<Duration>,
    /// Games to play at once: no more than you have idle cores, if they are timed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Save each game as a .psq file in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the score and every game as JSON
    #[arg(long)]
    json: bool,
}

fn threads(text: &str) -> Result<[usize; 2]> {
    let count = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|it| (1..=Limits::MOST_THREADS).contains(it))
    };
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let both = count(first).zip(count(second)).map(Into::into);
    both.with_context(|| {
        format!(
            "give 1 to {}, or two such numbers, as in 2,1",
            Limits::MOST_THREADS
        )
    })
}

impl Args {
    fn control(&self) -> Control {
        let usual = match (self.nodes, self.depth) {
            (None, None) => USUAL_MOVE_TIME,
            _ => UNTIMED_MOVE_TIME,
        };
        let plain = Control::per_move(self.time.or(self.game_time).unwrap_or(usual));
        Control {
            game_time: self.game_time,
            nodes: self.nodes,
            depth: self.depth,
            tolerance: self.tolerance.unwrap_or(plain.tolerance),
            start_up: self.start_up.unwrap_or(plain.start_up),
            ..plain
        }
    }

    fn plan(&self) -> Result<Match> {
        let (rules, seed) = (self.rules.rules(), self.seed);
        let (usual_games, openings) = match &self.openings {
            Some(path) => {
                let openings = record::read_openings(path, rules)?;
                (2 * openings.len(), Openings::Listed(openings))
            }
            None => (USUAL_GAMES, Openings::Even { rules, seed }),
        };
        Ok(Match {
            players: [self.first.clone(), self.second.clone()],
            control: self.control(),
            openings,
            games: self.games.map_or(usual_games, |games| games as usize),
            jobs: self.jobs.into(),
            threads: self.threads,
        })
    }
}

pub fn run(args: Args) -> Outcome {
    let plan = args.plan().map_err(Failure::Input)?;
    let folder = args.save.as_ref().map(|path| Folder::open(path, &plan));
    let folder = folder.transpose().map_err(Failure::Input)?;
    let stop = interrupt::stop_flag();

    let bar = progress::bar(plan.games as u64);
    let mut games = Vec::new();
    let mut saved = Ok(());
    let totals = plan.play(&stop, |played, totals| {
        bar.inc(1);
        bar.set_message(report::running_score(totals));
        if let Some(notice) = report::forfeit(&plan, played) {
            bar.suspend(|| aside(notice));
        }
        if args.json {
            games.push(report::GameReport::new(played));
        }
        if let Some(folder) = folder.as_ref().filter(|_| saved.is_ok()) {
            saved = folder.save(played);
        }
        saved.is_ok()
    });
    drop(bar);

    let rules = args.rules.rules();
    let report = match args.json {
        true => report::json(&plan, rules, &totals, games)?,
        false => report::text(&plan, rules, &totals),
    };
    let printed = writeln!(io::stdout(), "{report}");
    saved?;
    match totals.games() {
        games if games == plan.games => Ok(printed?),
        games => Err(anyhow!("stopped after {games} of {} games", plan.games).into()),
    }
}
