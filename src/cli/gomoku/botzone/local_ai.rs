//! `parlor gomoku botzone local-ai`

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use parlor_gomoku::botzone::{Event, MatchId, Matches, Poll};
use serde_json::json;

use super::address::{Address, NOT_AN_ARGUMENT};
use super::play::Play;
use super::site::{Fault, Site};
use crate::cli::failure::{Failure, Outcome};

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// With the pauses, about two minutes' worth.
const MOST_FAILURES: u32 = 30;
/// A poll that breaks after this long was only idle.
const IDLE_POLL: Duration = Duration::from_secs(20);

const EXAMPLE: &str = "\
Example, with the URL from Botzone's settings page in PARLOR_BOTZONE_URL:
  parlor gomoku botzone local-ai

The URL holds your secret. It is never taken as an argument, and never printed.
The moves of a match under way are kept in the current folder, so it goes on after a restart.";

/// Play on Botzone from this machine, through its local-AI API
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    /// Read the URL from this file, and not from PARLOR_BOTZONE_URL
    #[arg(long, value_name = "FILE")]
    url_file: Option<PathBuf>,
    /// Start a match against the bot with this id, and stop after it
    #[arg(long, value_name = "BOT")]
    against: Option<String>,
    /// Let that bot move first
    #[arg(long, requires = "against")]
    second: bool,
    #[command(flatten)]
    play: Play,
    /// Report as JSON, an object a line
    #[arg(long)]
    json: bool,
    /// A URL given by mistake ends up here, or the usage error would quote it.
    #[arg(hide = true)]
    stray: Vec<String>,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let address = address(&args).map_err(Failure::Input)?;
    let site = Site::new(&address);
    let mut report = |id: &MatchId, event: &str, detail: &str| {
        let id = address.printable(id);
        let line = match args.json {
            true => json!({"match": id, "event": event, "detail": detail}).to_string(),
            false => format!("match {id}: {event} {detail}"),
        };
        writeln!(out, "{line}")
    };
    let mut awaited = None;
    if let Some(bot) = &args.against {
        let players = if args.second {
            [bot, "me"]
        } else {
            ["me", bot]
        };
        let id = site.start_match(args.play.game, players);
        let id = id.map_err(|error| error.context("cannot start the match"))?;
        report(&id, "started", args.play.game.name())?;
        awaited = Some(id);
    } else {
        note("Waiting for matches on Botzone. Ctrl-C stops.");
    }
    let mut matches = Matches::new(args.play.options(), PathBuf::from("."));
    let mut moves = Vec::new();
    let mut has_abandoned = false;
    while args.against.is_none() || awaited.is_some() || matches.are_under_way() {
        let poll = poll_with_retries(&site, &moves)?;
        moves.clear();
        for (id, event) in matches.follow(poll) {
            match event {
                Event::Moved(reply) => {
                    report(&id, "moved", &reply)?;
                    moves.push((id, reply));
                    continue;
                }
                Event::NotKept(error) => {
                    note(&format!("cannot keep the moves in this folder: {error}"));
                    continue;
                }
                Event::Finished(match_result) => report(&id, "finished", match_result.name())?,
                Event::Abandoned(error) => {
                    report(&id, "abandoned", &format!("{error:#}"))?;
                    has_abandoned = true;
                }
            }
            awaited.take_if(|awaited| *awaited == id);
        }
    }
    match has_abandoned {
        true => Err(anyhow!("a match had to be abandoned").into()),
        false => Ok(()),
    }
}

fn address(args: &Args) -> Result<Address> {
    ensure!(
        args.stray.is_empty(),
        "this command takes only options; {NOT_AN_ARGUMENT}"
    );
    let is_id = |id: &String| !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric());
    ensure!(
        args.against.as_ref().is_none_or(is_id),
        "--against takes a bot's id, which is letters and digits"
    );
    Address::find(args.url_file.as_deref())
}

/// After a dropped poll the moves are sent again, since they may not have arrived.
fn poll_with_retries(site: &Site, moves: &[(MatchId, String)]) -> Result<Poll> {
    let mut failures = 0;
    loop {
        let started = Instant::now();
        let error = match site.poll(moves) {
            Ok(poll) => {
                if poll.requests.is_empty() && poll.results.is_empty() {
                    thread::sleep(FIRST_PAUSE);
                }
                return Ok(poll);
            }
            Err(Fault::Lasting(error)) => return Err(error),
            Err(Fault::Passing(error)) => error,
        };
        if started.elapsed() >= IDLE_POLL {
            failures = 0;
        }
        if failures + 1 == MOST_FAILURES {
            return Err(error.context(format!("gave up after {MOST_FAILURES} tries")));
        }
        note(&format!("{error:#}; trying again"));
        thread::sleep((FIRST_PAUSE * 2_u32.pow(failures)).min(LONGEST_PAUSE));
        failures += 1;
    }
}

fn note(text: &str) {
    // A match is not worth losing over a closed standard error.
    let _ = writeln!(io::stderr(), "{text}");
}
