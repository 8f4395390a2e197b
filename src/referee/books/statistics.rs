//! What each player has done in a match.

use serde::Serialize;

use super::books::Books;
use super::ledger::{Entry, EntryKind};

/// A person and their statistics. Undone judgements count for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Player {
    /// Their id. Those who started have that of their seat.
    pub person: usize,
    /// Where they sit, or last sat. For one who has yet to play, the first seat of their side.
    pub seat: usize,
    pub benched: bool,
    /// Empty if not named.
    pub name: String,
    pub side: usize,
    /// The questions played while they had a seat, less any thrown out.
    pub heard: usize,
    /// From the player's own answers and fouls, so without bonuses and adjustments.
    pub points: i64,
    /// Of every class.
    pub presses: u32,
    /// Presses before start that had no other effect than a lockout.
    pub early: u32,
    /// Presses that won the right to answer.
    pub buzzes: usize,
    /// Buzzes before start.
    pub interruptions: usize,
    /// Powers included.
    pub right: usize,
    pub powers: usize,
    pub wrong: usize,
    /// Whether or not they were penalised.
    pub fouls: usize,
}

impl Books {
    pub fn player(&self, id: usize) -> Player {
        let person = &self.people.all[id];
        let is_own = |entry: &&Entry| entry.person == Some(id);
        let entries = || self.ledger.in_force().filter(is_own);
        let judged = |kind: EntryKind| entries().filter(|entry| entry.kind == kind).count();
        let verdicts = || {
            let all = self
                .questions()
                .flat_map(|(_, question)| self.buzzes_in(question));
            all.filter(|buzz| buzz.person == id)
        };
        let heard = self
            .questions()
            .filter(|(_, it)| it.was_heard() && it.lineup.contains(&id));
        let buzzes = || verdicts().filter(|buzz| !buzz.foul);
        Player {
            person: id,
            seat: person.seat,
            benched: self.people.is_benched(id),
            name: person.name.clone(),
            side: self.side_of(person.seat),
            heard: heard.count(),
            points: entries().map(|entry| i64::from(entry.points)).sum(),
            presses: person.presses,
            early: person.early,
            buzzes: buzzes().count(),
            interruptions: buzzes().filter(|buzz| buzz.interrupted).count(),
            right: judged(EntryKind::Right) + judged(EntryKind::Power),
            powers: judged(EntryKind::Power),
            wrong: judged(EntryKind::Wrong),
            fouls: verdicts().filter(|buzz| buzz.foul).count(),
        }
    }
}
