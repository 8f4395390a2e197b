//! One question, and the buzzes in it.

use std::sync::Arc;

use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::press_order::PressOrder;
use crate::packet::{Bonus, Packet, Tossup, tokens};
use crate::terms::{Amendment, Points, Reach};

/// A verdict of the circuit, for the host to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Buzz {
    /// Counts from 1 through the match.
    pub id: u32,
    pub question: u32,
    pub seat: usize,
    pub person: usize,
    /// It came before start.
    pub interrupted: bool,
    /// It takes the foul penalty, and no other judgement.
    pub foul: bool,
    pub tie: bool,
    /// The word of a packet's toss-up, from 0, that the host marked.
    pub word: Option<u32>,
    #[serde(skip)]
    pub reach: Option<Reach>,
}

impl Buzz {
    /// A host who forgot to start the clock can mark it as after the reading.
    pub fn is_interruption(self) -> bool {
        self.interrupted && self.reach != Some(Reach::AfterReading)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// It has been started or answered, so the next clear ends it.
    pub begun: bool,
    /// Its record as it stood when it was thrown out.
    pub discarded: Option<Amendment>,
    /// Who sat in each seat, and what answers were worth, when it began.
    pub lineup: [usize; SEATS],
    pub points: Points,
    /// The buzzes that count, in order. A correction may have voided others.
    pub buzzes: Vec<u32>,
    pub order: PressOrder,
    pub tossup: Option<Reading>,
    pub bonus: Option<Reading>,
}

/// A toss-up or a bonus that has been dealt. Places count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub packet: Arc<Packet>,
    pub place: usize,
    /// That of the first one, if this replaces it.
    pub replaces: Option<usize>,
}

/// A packet, and the places of its first unread toss-up and bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub packet: Arc<Packet>,
    pub tossup: usize,
    pub bonus: usize,
}

impl Question {
    pub fn new(lineup: [usize; SEATS], points: Points) -> Self {
        Self {
            begun: false,
            discarded: None,
            lineup,
            points,
            buzzes: Vec::new(),
            order: PressOrder::default(),
            tossup: None,
            bonus: None,
        }
    }

    pub fn tossup_text(&self) -> Option<&Tossup> {
        self.tossup.as_ref().map(|it| &it.packet.tossups[it.place])
    }

    pub fn bonus_text(&self) -> Option<&Bonus> {
        self.bonus.as_ref().map(|it| &it.packet.bonuses[it.place])
    }

    /// How many its toss-up has.
    pub fn words(&self) -> Option<u32> {
        let tokens = tokens(&self.tossup_text()?.question);
        Some(tokens.iter().filter(|token| token.word.is_some()).count() as u32)
    }

    pub fn was_heard(&self) -> bool {
        self.begun && self.discarded.is_none()
    }
}
