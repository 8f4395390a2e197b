//! What a phone shows. It is all that a phone is ever sent of the match.

use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::panel::{SEATS, seats_in};
use parlor_hdl::spec::rules::{Early, Teams};
use serde::Serialize;

use parlor_referee::service::{LinkState, Snapshot};
use parlor_referee::store::MatchId;
use parlor_referee::{Side, seats_per_side};

/// As much of a snapshot as phones need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub players: [String; SEATS],
    pub sides: Vec<Side>,
    pub seats_a_side: usize,
    /// The match, and the person in each seat.
    pub lineup: Option<(MatchId, [usize; SEATS])>,
    pub finished: bool,
    is_live: bool,
    is_foul: bool,
    winner: Option<usize>,
    locked: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Screen {
    pub open: bool,
    /// This phone's.
    pub seat: Option<usize>,
    pub button: Button,
    pub winner: Option<usize>,
    pub players: [String; SEATS],
    pub taken: [bool; SEATS],
    pub seats_a_side: usize,
    pub sides: Vec<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Button {
    Wait,
    Live,
    Won,
    Fouled,
    /// Someone else has won.
    Beaten,
    LockedOut,
    Finished,
}

impl Scene {
    pub fn of(snapshot: &Snapshot) -> Self {
        let books = snapshot.books.as_ref();
        let board = snapshot.circuit.filter(|_| snapshot.link == LinkState::Up);
        let standing = board.map(|board| board.standing).unwrap_or_default();
        let rules = books
            .map(|books| books.setup.rules)
            .or(board.map(|board| board.rules));
        let seated = books.map(|books| std::array::from_fn(|seat| books.players[seat].person));
        Self {
            players: books
                .map(|books| books.setup.players.clone())
                .unwrap_or_default(),
            sides: books.map(|books| books.sides.clone()).unwrap_or_default(),
            seats_a_side: seats_per_side(rules.map_or(Teams::Singles, |rules| rules.teams)),
            lineup: snapshot.match_id.zip(seated),
            finished: books.is_some_and(|books| books.finished),
            is_live: match standing.phase {
                Phase::Open => !standing.paused,
                Phase::Reading => board.is_some_and(|board| board.rules.early == Early::Legal),
                _ => false,
            },
            is_foul: standing.phase == Phase::Foul,
            winner: seats_in(standing.winner).next(),
            locked: standing.locked,
        }
    }

    pub fn screen(&self, open: bool, seat: Option<usize>, taken: [bool; SEATS]) -> Screen {
        Screen {
            button: match self.winner {
                _ if self.finished => Button::Finished,
                Some(_) if self.winner == seat && self.is_foul => Button::Fouled,
                Some(_) if self.winner == seat => Button::Won,
                Some(_) if self.is_foul => Button::Wait,
                Some(_) => Button::Beaten,
                None if seat.is_some_and(|seat| self.locked >> seat & 1 == 1) => Button::LockedOut,
                None if self.is_live => Button::Live,
                None => Button::Wait,
            },
            winner: self.winner,
            players: self.players.clone(),
            seats_a_side: self.seats_a_side.max(1),
            sides: self.sides.clone(),
            open,
            seat,
            taken,
        }
    }
}
