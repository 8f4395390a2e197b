//! The matches that we are playing through the local-AI API.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::hosted_game::HostedGame;
use super::request::Move;
use super::{MatchId, MatchResult, Options, Poll};
use crate::Engine;

pub struct Matches {
    options: Options,
    engine: Engine,
    /// `None` for a match that we could not follow, and must not move in again.
    games: BTreeMap<MatchId, Option<HostedGame>>,
}

pub enum Event {
    /// Our move, in the form of its request, to send with the next poll.
    Moved(String),
    Finished(MatchResult),
    Abandoned(anyhow::Error),
}

impl Matches {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            engine: Engine::new(Engine::DEFAULT_MEMORY),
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
            let place = self.games.entry(id.clone());
            let place = place.or_insert_with(|| Some(HostedGame::new(self.options)));
            let Some(hosted_game) = place else { continue };
            let event = answer(hosted_game, &mut self.engine, &request).map(Event::Moved);
            if event.is_err() {
                *place = None;
            }
            events.push((id, event.unwrap_or_else(Event::Abandoned)));
        }
        for (id, match_result) in poll.results {
            self.games.remove(&id);
            events.push((id, Event::Finished(match_result)));
        }
        events
    }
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
