//! Puts what arrives from outside on the simulation's timeline, in order.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use anyhow::{Result, ensure};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{CONTACT_FILTER, Cycles, cycles};

use super::Contact;
use crate::link::LONGEST_TRANSIT;

/// Outlasts the switch filter, the slowest, and the reset at power-up.
const SHORTEST_CLOSING: Cycles = cycles(Duration::from_millis(1));
/// Outlasts the 8 ms after which a contact counts again.
const SHORTEST_OPENING: Cycles = cycles(Duration::from_millis(9));
/// A press has taken effect after this long.
const PRESS_DELAY: Cycles = 2 * cycles(CONTACT_FILTER);
/// Further behind than this, as on a slow or suspended computer, time is let go.
const MOST_LAG: Cycles = cycles(Duration::from_millis(500));
const MOST_WAITING: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Arrival {
    Inputs(Inputs),
    Bytes(Vec<u8>),
}

struct Entry {
    due: Cycles,
    arrived: Duration,
    arrival: Arrival,
}

/// Every `real` is the real time since power-up.
#[derive(Default)]
pub struct Schedule {
    waiting: VecDeque<Entry>,
    /// As they will be after all that is waiting.
    inputs: Inputs,
    /// Whether each contact that has moved is closed, and when it may move again.
    contacts: HashMap<Contact, (bool, Cycles)>,
    last_move: Cycles,
    /// When every move so far has taken effect. Bytes pass no filter, so they wait for it.
    settled: Cycles,
    last_bytes: Cycles,
    let_go: Cycles,
}

impl Schedule {
    pub fn set_contact(&mut self, contact: Contact, closed: bool, real: Duration) -> Result<()> {
        contact.check()?;
        let untouched = (false, SHORTEST_CLOSING);
        let (was_closed, free_at) = *self.contacts.get(&contact).unwrap_or(&untouched);
        if closed == was_closed {
            return Ok(());
        }
        ensure!(
            !closed || self.waiting.len() < MOST_WAITING,
            "the virtual board has {MOST_WAITING} changes waiting; press more slowly"
        );
        // A cycle each, so that a delay never makes a tie.
        let in_turn = self.last_move.max(self.last_bytes) + 1;
        let due = self.present(real).max(free_at).max(in_turn);
        let hold = if closed {
            SHORTEST_CLOSING
        } else {
            SHORTEST_OPENING
        };
        self.contacts.insert(contact, (closed, due + hold));
        self.last_move = due;
        let delay = match contact {
            Contact::Seat(_) | Contact::Start | Contact::Clear => PRESS_DELAY,
            Contact::Reset | Contact::Button(_) | Contact::Switch(_) => SHORTEST_CLOSING,
        };
        self.settled = self.settled.max(due + delay);
        contact.toggle(&mut self.inputs);
        self.waiting.push_back(Entry {
            due,
            arrived: real,
            arrival: Arrival::Inputs(self.inputs),
        });
        Ok(())
    }

    /// Bytes wait only for earlier contacts, so the link stays quick while the simulation is behind.
    pub fn send(&mut self, bytes: &[u8], real: Duration) {
        if self.waiting.len() < MOST_WAITING {
            self.last_bytes = self.settled.max(SHORTEST_CLOSING);
            self.waiting.push_back(Entry {
                due: self.last_bytes,
                arrived: real,
                arrival: Arrival::Bytes(bytes.to_vec()),
            });
        }
    }

    /// The next arrival, if it is due in cycle `now`. Bytes that have waited too long are dropped,
    /// since the client may have given their order up.
    pub fn take(&mut self, now: Cycles, real: Duration) -> Option<Arrival> {
        loop {
            self.waiting.front().filter(|entry| entry.due <= now)?;
            let entry = self.waiting.pop_front()?;
            let stale = real > entry.arrived + LONGEST_TRANSIT;
            if !stale || matches!(entry.arrival, Arrival::Inputs(_)) {
                return Some(entry.arrival);
            }
        }
    }

    /// How far a simulation that stands at `now` may run.
    pub fn horizon(&mut self, now: Cycles, real: Duration) -> Cycles {
        self.let_go += self.present(real).saturating_sub(now + MOST_LAG);
        let next = self.waiting.front().map_or(Cycles::MAX, |entry| entry.due);
        self.present(real).min(next).max(now)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn present(&self, real: Duration) -> Cycles {
        cycles(real) - self.let_go
    }
}
