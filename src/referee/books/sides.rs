//! The sides of a match: their seats, their scores, and which of them are playing at all.

use parlor_hdl::spec::panel::{SEATS, seats_in};
use parlor_hdl::spec::rules::Teams;
use serde::Serialize;

use super::state::Books;
use crate::terms::seats_per_side;

/// A team, or under singles one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Side {
    /// Empty if not named.
    pub name: String,
    pub seats: Vec<usize>,
    pub score: i64,
    /// False for empty seats, which cannot win the match.
    pub playing: bool,
    /// No side that is playing has more points.
    pub leading: bool,
}

impl Books {
    pub fn side_count(&self) -> usize {
        SEATS / seats_per_side(self.setup.rules.teams)
    }

    pub fn side_of(&self, seat: usize) -> usize {
        seat / seats_per_side(self.setup.rules.teams)
    }

    /// A bit for each.
    pub fn seats_of(&self, side: usize) -> u8 {
        let size = seats_per_side(self.setup.rules.teams);
        ((1 << size) - 1) << (side * size)
    }

    pub fn sides(&self) -> Vec<Side> {
        let playing = self.seats_playing();
        let mut sides = Vec::from_iter((0..self.side_count()).map(|side| Side {
            name: self.side_name(side).to_owned(),
            seats: seats_in(self.seats_of(side)).collect(),
            score: self.ledger.score(side),
            playing: playing & self.seats_of(side) != 0,
            leading: false,
        }));
        let best = (sides
            .iter()
            .filter(|side| side.playing)
            .map(|side| side.score))
        .max();
        for side in &mut sides {
            side.leading = side.playing && Some(side.score) == best;
        }
        sides
    }

    /// Those of the sides that are named, have a phone or have been judged. With fewer than two
    /// names to go by, anyone may yet play, and by the end whoever did has pressed.
    pub fn seats_playing(&self) -> u8 {
        let people =
            |side: usize| (self.people.all.iter()).filter(move |it| self.side_of(it.seat) == side);
        let is_named = |&side: &usize| {
            !self.side_name(side).is_empty() || people(side).any(|person| !person.name.is_empty())
        };
        let by_name = (0..self.side_count()).filter(is_named).count() >= 2;
        let is_playing = |&side: &usize| {
            is_named(&side)
                || self.ledger.has_scored(side)
                || seats_in(self.seats_of(side)).any(|seat| self.phones[seat].is_some())
                || !by_name && (!self.finished || people(side).any(|person| person.presses > 0))
        };
        let sides = (0..self.side_count()).filter(is_playing);
        match sides.fold(0, |seats, side| seats | self.seats_of(side)) {
            seats if seats == 0 || self.side_count() == 2 => u8::MAX,
            seats => seats,
        }
    }

    /// Someone who has pressed is there, named or not.
    pub fn seats_in_use(&self) -> u8 {
        let pressed = self.people.all.iter().filter(|person| person.presses > 0);
        pressed.fold(self.seats_playing(), |seats, it| {
            seats | self.seats_of(self.side_of(it.seat))
        })
    }

    fn side_name(&self, side: usize) -> &str {
        match self.setup.rules.teams {
            Teams::Singles => &self.setup.players[side],
            Teams::TwoOfFour | Teams::FourOfTwo => &self.setup.teams[side],
        }
    }
}
