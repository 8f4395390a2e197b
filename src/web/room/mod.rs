//! Phones as buzzers: who has which seat, and how long the circuit must wait for their presses.

pub mod clock;
mod screen;

use std::collections::HashMap;
use std::time::Duration;

use parlor_hdl::spec::panel::SEATS;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use self::clock::Delays;
pub use self::screen::{Scene, Screen};
use parlor_referee::store::MatchId;

#[derive(Default)]
pub struct Room {
    pub seating: Seating,
    pub scene: Scene,
    /// The phones that are connected, each with its token.
    phones: HashMap<PhoneId, (String, Delays)>,
}

pub type PhoneId = u64;

/// What outlasts the console. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub open: bool,
    claims: [Option<Claim>; SEATS],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Claim {
    /// Made up by the phone, and known only to it.
    token: String,
    /// Who sat there, if a match had begun.
    person: Option<(MatchId, usize)>,
}

/// For the host and the wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomStatus {
    pub open: bool,
    /// What players open.
    pub address: String,
    /// False if only this computer can open it.
    pub on_network: bool,
    /// How far the circuit runs behind real time.
    pub hold_ms: u32,
    pub seats: [Option<PhoneStatus>; SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhoneStatus {
    pub connected: bool,
    pub round_trip_ms: u32,
    pub uncertainty_ms: u32,
    /// The most that a false stamp could be believed.
    pub reach_ms: u32,
}

impl Room {
    pub fn new(seating: Seating) -> Self {
        Self {
            seating,
            ..Self::default()
        }
    }

    /// Closing the room frees every seat.
    pub fn set_open(&mut self, open: bool) {
        self.seating.open = open;
        if !open {
            self.seating.claims = Default::default();
        }
    }

    /// Gives a phone a free seat in place of any that it had.
    pub fn claim(&mut self, token: &str, seat: usize) {
        if self.seating.open && seat < SEATS && self.claim_on(seat).is_none() {
            self.leave(token);
            self.seating.claims[seat] = Some(Claim {
                token: token.to_owned(),
                person: self.scene.lineup.map(|(id, people)| (id, people[seat])),
            });
        }
    }

    pub fn leave(&mut self, token: &str) {
        for claim in &mut self.seating.claims {
            claim.take_if(|claim| claim.is_by(token));
        }
    }

    pub fn free(&mut self, seat: usize) {
        self.seating.claims[seat] = None;
    }

    pub fn seat_of(&self, token: &str) -> Option<usize> {
        (0..SEATS).find(|&seat| self.claim_on(seat).is_some_and(|claim| claim.is_by(token)))
    }

    pub fn hear(&mut self, phone: PhoneId, token: &str, delays: Delays) {
        self.phones.insert(phone, (token.to_owned(), delays));
    }

    pub fn lose(&mut self, phone: PhoneId) {
        self.phones.remove(&phone);
    }

    /// Long enough for the press of any phone that has a seat.
    pub fn hold(&self) -> Duration {
        let reaches = (0..SEATS).filter_map(|seat| Some(self.delays_at(seat)?.reach));
        Duration::from_millis(reaches.fold(0.0, f64::max).ceil() as u64)
    }

    pub fn screen(&self, token: &str) -> Screen {
        let taken = std::array::from_fn(|seat| self.claim_on(seat).is_some());
        self.scene
            .screen(self.seating.open, self.seat_of(token), taken)
    }

    pub fn status(&self, address: String, on_network: bool) -> RoomStatus {
        let phone = |seat: usize| {
            let delays = self.delays_at(seat);
            let whole = |part: fn(Delays) -> f64| delays.map_or(0, |it| part(it).ceil() as u32);
            self.claim_on(seat).map(|_| PhoneStatus {
                connected: delays.is_some(),
                round_trip_ms: whole(|it| it.round_trip),
                uncertainty_ms: whole(|it| it.uncertainty),
                reach_ms: whole(|it| it.reach),
            })
        };
        RoomStatus {
            open: self.seating.open,
            hold_ms: self.hold().as_millis() as u32,
            seats: std::array::from_fn(phone),
            address,
            on_network,
        }
    }

    /// A claim lapses while a substitute has the seat, so that they can bring their own phone.
    fn claim_on(&self, seat: usize) -> Option<&Claim> {
        let claim = self.seating.claims[seat].as_ref()?;
        let Some((current, people)) = self.scene.lineup else {
            return Some(claim);
        };
        let own = claim.person.filter(|(id, _)| *id == current);
        (own.map_or(seat, |(_, person)| person) == people[seat]).then_some(claim)
    }

    /// One phone may have the page open twice.
    fn delays_at(&self, seat: usize) -> Option<Delays> {
        let claim = self.claim_on(seat)?;
        let own = self.phones.values().filter(|(token, _)| claim.is_by(token));
        own.map(|(_, delays)| *delays)
            .max_by(|one, other| one.reach.total_cmp(&other.reach))
    }
}

impl Claim {
    fn is_by(&self, token: &str) -> bool {
        self.token.as_bytes().ct_eq(token.as_bytes()).into()
    }
}
