//! A conversation and a circuit, joined in simulated time.

use std::time::Duration;

use anyhow::Result;
use parlor_hdl::spec::link::{Command, State};

use super::circuit::Circuit;
use super::noise::Noise;
use crate::conversation::{Conversation, Effect};
use crate::{Cursor, Outage, Update};

/// The host's time for each exchange with the circuit.
const STEP: Duration = Duration::from_millis(10);

pub struct Rig {
    pub circuit: Circuit,
    pub noise: Noise,
    pub reaches_board: bool,
    pub reaches_host: bool,
    pub updates: Vec<Update>,
    pub now: Duration,
    conversation: Conversation,
    outcome: Option<Result<State>>,
}

impl Rig {
    /// Returns once the board is claimed.
    pub fn new(circuit: Circuit) -> Self {
        let mut rig = Self {
            circuit,
            noise: Noise::new(0, 0.0),
            reaches_board: true,
            reaches_host: true,
            updates: Vec::new(),
            now: Duration::ZERO,
            conversation: Conversation::new(None, 0xc0db_c0fe, Outage::Silent),
            outcome: None,
        };
        rig.catch_up();
        rig
    }

    pub fn restart_host(&mut self, resume: Option<Cursor>, seed: u32) {
        self.conversation = Conversation::new(resume, seed, Outage::Silent);
        self.now = Duration::ZERO;
    }

    pub fn cursor(&self) -> Option<Cursor> {
        self.updates.iter().rev().find_map(|update| match update {
            Update::Event { cursor, .. }
            | Update::Restarted { cursor, .. }
            | Update::Gap { cursor, .. } => Some(*cursor),
            _ => None,
        })
    }

    fn step(&mut self) {
        let mut sent = Vec::new();
        for effect in self.conversation.effects(self.now) {
            match effect {
                Effect::Answer(_) => {}
                Effect::Send(frame) if self.reaches_board => sent = self.noise.spoil(&frame),
                Effect::Send(_) => {}
                Effect::Deliver(update) => self.updates.push(update),
                Effect::Finish(outcome) => self.outcome = Some(outcome),
            }
        }
        let said = self.circuit.exchange(&sent);
        self.now += STEP;
        if self.reaches_host {
            self.conversation.hear(&self.noise.spoil(&said), self.now);
        }
    }

    pub fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while self.now < end {
            self.step();
        }
    }

    /// Waits for a new `State`.
    pub fn catch_up(&mut self) {
        let (known, end) = (self.updates.len(), self.now + Duration::from_secs(10));
        while !matches!(self.updates[known..].last(), Some(Update::State(_))) {
            assert!(self.now < end, "no state after {:?}", self.updates.last());
            self.step();
        }
    }

    pub fn command(&mut self, command: Command) -> Result<State> {
        self.conversation.order(command, self.now);
        loop {
            self.step();
            if let Some(outcome) = self.outcome.take() {
                return outcome;
            }
        }
    }
}
