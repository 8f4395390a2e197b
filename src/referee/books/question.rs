//! One question, and the buzzes in it.

use parlor_hdl::spec::panel::SEATS;
use serde::Serialize;

use super::press_order::PressOrder;
use super::setup::Points;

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// It has been started or answered, so the next clear ends it.
    pub begun: bool,
    pub thrown_out: bool,
    /// Who sat in each seat, and what answers were worth, when it began.
    pub lineup: [usize; SEATS],
    pub points: Points,
    /// The buzzes that count, in order. A correction may have voided others.
    pub buzzes: Vec<u32>,
    pub order: PressOrder,
    pub tossup: Option<TossupRead>,
    pub bonus: Option<BonusRead>,
}

/// What scoring needs of a packet's toss-up. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TossupRead {
    pub place: usize,
    /// That of the first one, if this replaces it.
    pub replaces: Option<usize>,
    pub power_words: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BonusRead {
    pub place: usize,
    pub replaces: Option<usize>,
    pub values: Vec<Option<u32>>,
}

impl Question {
    pub fn new(lineup: [usize; SEATS], points: Points) -> Self {
        Self {
            begun: false,
            thrown_out: false,
            lineup,
            points,
            buzzes: Vec::new(),
            order: PressOrder::default(),
            tossup: None,
            bonus: None,
        }
    }

    pub fn was_heard(&self) -> bool {
        self.begun && !self.thrown_out
    }
}
