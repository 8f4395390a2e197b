//! The levels of the inputs over time, worked out as the run reaches them.

use std::collections::BTreeMap;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::{Command, Query};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::Cycles;

use super::serial::Transmission;

/// What one line does to one contact: a train of closings, then rest. Times count from the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    pub closed_for: Cycles,
    pub period: Cycles,
    /// When the train ends.
    pub length: Cycles,
    pub rests_closed: bool,
}

impl Wave {
    pub fn steady(closed: bool) -> Self {
        Self {
            closed_for: 0,
            period: 1,
            length: 0,
            rests_closed: closed,
        }
    }

    /// How often the contact moves, at most.
    pub fn moves(self) -> u64 {
        self.length.div_ceil(self.period) * 2 + u64::from(self.rests_closed || self.length == 0)
    }

    fn is_closed(self, elapsed: Cycles) -> bool {
        if elapsed < self.length {
            elapsed % self.period < self.closed_for
        } else {
            self.rests_closed
        }
    }

    fn next_move(self, elapsed: Cycles) -> Option<Cycles> {
        let closing = elapsed - elapsed % self.period;
        let offset = if self.is_closed(elapsed) {
            self.closed_for
        } else {
            self.period
        };
        (elapsed < self.length).then_some(self.length.min(closing + offset))
    }
}

/// The latest wave of each contact, with the cycle at which it began.
#[derive(Default)]
pub struct Stimulus {
    waves: BTreeMap<Contact, (Cycles, Wave)>,
    serial: Transmission,
    tag: u8,
}

impl Stimulus {
    /// Replaces whatever an earlier line still had in store for `contact`.
    pub fn drive(&mut self, contact: Contact, at: Cycles, wave: Wave) {
        self.waves.insert(contact, (at, wave));
    }

    pub fn ask(&mut self, query: Query, start: Cycles) {
        self.tag = self.tag.wrapping_add(1);
        let bytes = Command::Nim(query).frame(self.tag);
        self.serial = Transmission { start, bytes };
    }

    pub fn inputs(&self, at: Cycles) -> Inputs {
        let mut inputs = Inputs {
            serial_space: self.serial.is_space(at),
            ..Inputs::default()
        };
        for (contact, (start, wave)) in &self.waves {
            contact.set(&mut inputs, wave.is_closed(at - start));
        }
        inputs
    }

    /// The first cycle after `at` in which an input may change.
    pub fn next_move(&self, at: Cycles) -> Option<Cycles> {
        self.waves
            .values()
            .filter_map(|(start, wave)| Some(start + wave.next_move(at - start)?))
            .chain(self.serial.next_move(at))
            .min()
    }
}
