//! A packet's text: all of it for the host, and for the wall only what the room has heard.

use parlor_hdl::spec::link::Phase;
use serde::Serialize;

use super::books::Books;
use crate::packet::{Bonus, Span, Token, Tossup, spans, spoken, tokens};

/// What the host reads from. It has the answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Script {
    pub name: String,
    /// How many the packet has.
    pub tossups: usize,
    pub bonuses: usize,
    /// `None` once the packet has run out.
    pub tossup: Option<TossupText>,
    /// The one that the open question has earned.
    pub bonus: Option<BonusText>,
    pub can_replace_tossup: bool,
    pub can_replace_bonus: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct TossupText {
    /// In the packet, from 1.
    pub number: usize,
    pub tokens: Vec<Token>,
    pub answer: Vec<Span>,
    /// The buzz that a mark would be for.
    pub buzz: Option<u32>,
    /// Each marked word, and the seat that buzzed there.
    pub marks: Vec<(u32, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct BonusText {
    pub number: usize,
    pub leadin: Vec<Token>,
    pub parts: Vec<PartText>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct PartText {
    pub tokens: Vec<Token>,
    pub answer: Vec<Span>,
}

/// A toss-up or a bonus part that has been read out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Shown {
    pub question: Vec<Span>,
    /// Once nobody can answer any more.
    pub answer: Option<Vec<Span>>,
}

impl Books {
    pub fn script(&self) -> Option<Script> {
        let packet = &self.deck.as_ref()?.packet;
        let buzzes = Vec::from_iter(self.buzzes_in(&self.open));
        Some(Script {
            name: packet.name.clone(),
            tossups: packet.tossups.len(),
            bonuses: packet.bonuses.len(),
            tossup: self.open_tossup().map(|(place, tossup)| TossupText {
                number: place + 1,
                tokens: tokens(&tossup.question),
                answer: spans(&tossup.answer),
                buzz: buzzes.last().map(|buzz| buzz.id),
                marks: buzzes
                    .iter()
                    .filter_map(|buzz| Some((buzz.word?, buzz.seat)))
                    .collect(),
            }),
            bonus: self.open_bonus().map(|(place, bonus)| BonusText {
                number: place + 1,
                leadin: tokens(&bonus.leadin),
                parts: Vec::from_iter(bonus.parts.iter().map(|part| PartText {
                    tokens: tokens(&part.question),
                    answer: spans(&part.answer),
                })),
            }),
            can_replace_tossup: self.check_tossup_replacement().is_ok(),
            can_replace_bonus: self.check_bonus_replacement().is_ok(),
        })
    }

    /// The host starts a clock when the reading is done, so that is when its text may show.
    pub fn shown(&self) -> Option<Shown> {
        let shown = |question: &str, answer: &str, is_over: bool| Shown {
            question: spoken(question),
            answer: is_over.then(|| spans(answer)),
        };
        let (_, tossup) = self
            .open_tossup()
            .filter(|_| self.setup.format.wall_shows && !self.finished)?;
        if let Some((part, is_over)) = self.part_read()
            && let Some(part) = self.open_bonus()?.1.parts.get(usize::from(part) - 1)
        {
            return Some(shown(&part.question, &part.answer, is_over));
        }
        let is_read = self.is_decided() || self.restoration().started;
        is_read.then(|| shown(&tossup.question, &tossup.answer, self.is_decided()))
    }

    /// The last part of the open bonus that has been read, and whether it is over.
    fn part_read(&self) -> Option<(u8, bool)> {
        let (buzz, floor) = (self.winning_buzz()?.id, self.floor);
        self.open.bonus.as_ref()?;
        let is_timed =
            floor.standing.phase == Phase::Bonus && !floor.standing.paused && !floor.part_clock_due;
        match self.part_due(buzz) {
            Some(due) if due.bounced || is_timed => Some((due.part, false)),
            _ => Some((self.ledger.bonus(buzz).last()?.part?, true)),
        }
    }

    fn open_tossup(&self) -> Option<(usize, &Tossup)> {
        let place = self.open.tossup?.place;
        Some((place, self.deck.as_ref()?.packet.tossups.get(place)?))
    }

    fn open_bonus(&self) -> Option<(usize, &Bonus)> {
        let place = self.open.bonus.as_ref()?.place;
        Some((place, self.deck.as_ref()?.packet.bonuses.get(place)?))
    }
}
