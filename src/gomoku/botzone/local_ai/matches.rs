//! The matches that we are playing through the local-AI API.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::kept_moves::KeptMoves;
use super::poll::{MatchId, MatchResult, Poll};
use crate::Engine;
use crate::botzone::hosted_game::HostedGame;
use crate::botzone::options::Options;
use crate::botzone::request::Move;

pub struct Matches {
    options: Options,
    engine: Engine,
    /// Where the moves are kept.
    folder: PathBuf,
    /// `None` for a match that we could not follow, and must not move in again.
    games: BTreeMap<MatchId, Option<HostedGame>>,
}

pub enum Event {
    /// Our move, in the form of its request, to send with the next poll.
    Moved(String),
    /// The match goes on, but could not after a restart.
    NotKept(anyhow::Error),
    Finished(MatchResult),
    Abandoned(anyhow::Error),
}

impl Matches {
    pub fn new(options: Options, folder: PathBuf) -> Self {
        Self {
            options,
            engine: Engine::new(Engine::DEFAULT_MEMORY),
            folder,
            games: BTreeMap::new(),
        }
    }

    pub fn are_under_way(&self) -> bool {
        self.games.values().any(Option::is_some)
    }

    pub fn follow(&mut self, poll: Poll) -> Vec<(MatchId, Event)> {
        let mut events = Vec::new();
        for (id, request) in poll.requests {
            if poll.results.iter().any(|(finished, _)| *finished == id) {
                continue;
            }
            let kept = KeptMoves::new(&self.folder, &id);
            let hosted_game = match self.games.insert(id.clone(), None) {
                None => resume(self.options, &kept),
                Some(Some(hosted_game)) => Ok(hosted_game),
                Some(None) => continue,
            };
            let answered = hosted_game.and_then(|mut hosted_game| {
                let reply = answer(&mut hosted_game, &mut self.engine, &request)?;
                Ok((hosted_game, reply))
            });
            match answered {
                Ok((hosted_game, reply)) => {
                    let failure = kept.write(hosted_game.moves()).err();
                    events.extend(failure.map(|error| (id.clone(), Event::NotKept(error))));
                    self.games.insert(id.clone(), Some(hosted_game));
                    events.push((id, Event::Moved(reply)));
                }
                Err(error) => events.push((id, Event::Abandoned(error))),
            }
        }
        for (id, match_result) in poll.results {
            self.games.remove(&id);
            KeptMoves::new(&self.folder, &id).remove();
            events.push((id, Event::Finished(match_result)));
        }
        events
    }
}

fn resume(options: Options, kept: &KeptMoves) -> Result<HostedGame> {
    let mut hosted_game = HostedGame::new(options);
    for earlier in kept.read()? {
        hosted_game.play(earlier)?;
    }
    Ok(hosted_game)
}

fn answer(hosted_game: &mut HostedGame, engine: &mut Engine, request: &str) -> Result<String> {
    // The cause would quote the site.
    let (next, form) = Move::read(request).map_err(|_| anyhow!("its request is not a move"))?;
    if let [.., asked, answered] = *hosted_game.moves()
        && asked == next
        && next != Move::PASS
    {
        // Our answer has not arrived.
        return Ok(answered.write(form));
    }
    hosted_game.play(next)?;
    Ok(hosted_game
        .answer(engine, Instant::now())?
        .reply
        .write(form))
}
