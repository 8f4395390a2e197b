//! What each player has done in a match.

use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::fold::Match;
use super::ledger::{Entry, EntryKind};

/// A seat and its statistics. Undone judgements count for nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub seat: usize,
    /// Empty if not named.
    pub name: String,
    pub side: usize,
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

impl Match {
    pub fn players(&self) -> Vec<Player> {
        (0..SEATS).map(|seat| self.player(seat)).collect()
    }

    fn player(&self, seat: usize) -> Player {
        let is_own = |entry: &&Entry| entry.seat == Some(seat);
        let entries = || self.ledger.in_force().filter(is_own);
        let judged = |kind: EntryKind| entries().filter(|entry| entry.kind == kind).count();
        let verdicts = || self.buzzes.iter().filter(|buzz| buzz.seat == seat);
        let buzzes = || verdicts().filter(|buzz| !buzz.foul);
        Player {
            seat,
            name: self.setup.players[seat].clone(),
            side: self.side_of(seat),
            points: entries().map(|entry| i64::from(entry.points)).sum(),
            presses: self.presses_by_seat[seat],
            early: self.early_by_seat[seat],
            buzzes: buzzes().count(),
            interruptions: buzzes().filter(|buzz| buzz.interrupted).count(),
            right: judged(EntryKind::Right) + judged(EntryKind::Power),
            powers: judged(EntryKind::Power),
            wrong: judged(EntryKind::Wrong),
            fouls: verdicts().filter(|buzz| buzz.foul).count(),
        }
    }
}
