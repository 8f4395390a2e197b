//! The matches that we are playing through the local-AI API.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::request::Move;
use super::table::Table;
use super::{MatchId, News, Options, Verdict};
use crate::Engine;

pub struct Matches {
    options: Options,
    engine: Engine,
    /// `None` for a match that we could not follow, and must not move in again.
    tables: BTreeMap<MatchId, Option<Table>>,
}

pub enum Event {
    /// Our move, in the form of its request, to send with the next poll.
    Moved(String),
    Finished(Verdict),
    Abandoned(anyhow::Error),
}

impl Matches {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            engine: Engine::new(Engine::DEFAULT_MEMORY),
            tables: BTreeMap::new(),
        }
    }

    pub fn are_under_way(&self) -> bool {
        self.tables.values().any(Option::is_some)
    }

    pub fn follow(&mut self, news: News) -> Vec<(MatchId, Event)> {
        let mut events = Vec::new();
        for (id, request) in news.requests {
            if news.results.iter().any(|(finished, _)| *finished == id) {
                continue;
            }
            let place = self.tables.entry(id.clone());
            let place = place.or_insert_with(|| Some(Table::new(self.options)));
            let Some(table) = place else { continue };
            let event = answer(table, &mut self.engine, &request).map(Event::Moved);
            if event.is_err() {
                *place = None;
            }
            events.push((id, event.unwrap_or_else(Event::Abandoned)));
        }
        for (id, verdict) in news.results {
            self.tables.remove(&id);
            events.push((id, Event::Finished(verdict)));
        }
        events
    }
}

fn answer(table: &mut Table, engine: &mut Engine, request: &str) -> Result<String> {
    // The cause would quote the site.
    let (next, form) = Move::read(request).map_err(|_| anyhow!("its request is not a move"))?;
    if let [.., asked, answered] = *table.moves()
        && asked == next
        && next != Move::PASS
    {
        // Our answer has not arrived.
        return Ok(answered.write(form));
    }
    table.play(next)?;
    Ok(table.answer(engine, Instant::now())?.reply.write(form))
}
