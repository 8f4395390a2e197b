//! Polls the site and answers its requests.

use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::address::Address;
use super::matches::{Event, Matches};
use super::poll::{MatchId, Poll};
use super::site::{Fault, Site};
use crate::botzone::options::Options;

const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
/// With the pauses, about two minutes' worth.
const MOST_FAILURES: u32 = 30;
/// A poll that breaks after this long was only idle.
const IDLE_POLL: Duration = Duration::from_secs(20);

/// A match to start against one of the site's bots.
pub struct Challenge<'a> {
    pub bot: &'a str,
    pub bot_moves_first: bool,
}

/// None of it holds the secret.
pub enum Report<'a> {
    Match {
        id: &'a str,
        event: &'static str,
        detail: &'a str,
    },
    /// Trouble that play goes on through.
    Warning(&'a str),
}

/// Goes on for ever, or with a challenge until no match is under way. Moves are kept in `folder`.
pub fn play(
    address: &Address,
    options: Options,
    folder: PathBuf,
    challenge: Option<Challenge>,
    mut report: impl FnMut(Report) -> io::Result<()>,
) -> Result<()> {
    let site = Site::new(address);
    let mut awaited = None;
    if let Some(challenge) = &challenge {
        let mut players = ["me", challenge.bot];
        players.rotate_left(challenge.bot_moves_first.into());
        let id = site.start_match(options.variant, players);
        let id = id.context("cannot start the match")?;
        report(of_match(address, &id, "started", options.variant.name()))?;
        awaited = Some(id);
    }
    let mut matches = Matches::new(options, folder);
    let mut moves = Vec::new();
    let mut has_abandoned = false;
    while challenge.is_none() || awaited.is_some() || matches.are_under_way() {
        let poll = poll_with_retries(&site, &moves, &mut report)?;
        moves.clear();
        for (id, event) in matches.follow(poll) {
            match event {
                Event::Moved(reply) => {
                    report(of_match(address, &id, "moved", &reply))?;
                    moves.push((id, reply));
                    continue;
                }
                Event::NotKept(error) => {
                    let warning = format!("cannot keep the moves in this folder: {error}");
                    report(Report::Warning(&warning))?;
                    continue;
                }
                Event::Finished(result) => {
                    report(of_match(address, &id, "finished", result.name()))?;
                }
                Event::Abandoned(error) => {
                    report(of_match(address, &id, "abandoned", &format!("{error:#}")))?;
                    has_abandoned = true;
                }
            }
            awaited.take_if(|awaited| *awaited == id);
        }
    }
    ensure!(!has_abandoned, "a match had to be abandoned");
    Ok(())
}

fn of_match<'a>(
    address: &Address,
    id: &'a MatchId,
    event: &'static str,
    detail: &'a str,
) -> Report<'a> {
    let id = address.printable(id);
    Report::Match { id, event, detail }
}

/// After a dropped poll the moves are sent again, since they may not have arrived.
fn poll_with_retries(
    site: &Site,
    moves: &[(MatchId, String)],
    mut report: impl FnMut(Report) -> io::Result<()>,
) -> Result<Poll> {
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
        report(Report::Warning(&format!("{error:#}; trying again")))?;
        thread::sleep((FIRST_PAUSE * 2_u32.pow(failures)).min(LONGEST_PAUSE));
        failures += 1;
    }
}
