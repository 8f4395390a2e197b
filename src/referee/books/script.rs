//! A packet's text: all of it for the host, and for the wall only what the room has heard.

use parlor_hdl::spec::link::Phase;
use serde::Serialize;

use super::state::Books;
use crate::packet::{Span, Token, spans, spoken, tokens};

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
    /// The one that the question in play has earned.
    pub bonus: Option<BonusText>,
    /// A bonus is due, and the packet has none left.
    pub lacks_bonus: bool,
    /// Another packet takes over from the next question.
    pub packet_waits: bool,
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
    /// How many it has. As a mark, that is its end.
    pub words: u32,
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
        let question = self.in_play();
        let read = (question.bonus.iter()).chain(&question.tossup).next();
        let deck = self.deck.as_ref().or(self.coming_deck())?;
        let packet = read.map_or(&deck.packet, |read| &read.packet);
        let buzzes = Vec::from_iter(self.buzzes_in(question));
        let markable = buzzes.last().filter(|buzz| buzz.question == self.number());
        let tossup = || {
            let text = question.tossup_text()?;
            Some(TossupText {
                number: question.tossup.as_ref()?.place + 1,
                tokens: tokens(&text.question),
                answer: spans(&text.answer),
                words: question.words()?,
                buzz: markable.map(|buzz| buzz.id),
                marks: Vec::from_iter(
                    buzzes
                        .iter()
                        .filter_map(|buzz| Some((buzz.word?, buzz.seat))),
                ),
            })
        };
        let bonus = || {
            let text = question.bonus_text()?;
            Some(BonusText {
                number: question.bonus.as_ref()?.place + 1,
                leadin: tokens(&text.leadin),
                parts: Vec::from_iter(text.parts.iter().map(|part| PartText {
                    tokens: tokens(&part.question),
                    answer: spans(&part.answer),
                })),
            })
        };
        Some(Script {
            name: packet.name.clone(),
            tossups: packet.tossups.len(),
            bonuses: packet.bonuses.len(),
            tossup: tossup(),
            bonus: bonus(),
            lacks_bonus: question.bonus.is_none()
                && self
                    .floor
                    .held
                    .and_then(|buzz| self.part_due(buzz))
                    .is_some(),
            packet_waits: self.next_deck.is_some(),
            can_replace_tossup: self.can_replace_tossup(),
            can_replace_bonus: self.can_replace_bonus(),
        })
    }

    /// The host starts a clock when the reading is done, so that is when its text may show.
    pub fn shown(&self) -> Option<Shown> {
        let shown = |question: &str, answer: &str, is_over: bool| Shown {
            question: spoken(question),
            answer: is_over.then(|| spans(answer)),
        };
        let question = self.in_play();
        let tossup =
            (question.tossup_text()).filter(|_| self.setup.format.wall_shows && !self.finished)?;
        if let Some((part, is_over)) = self.part_read()
            && let Some(part) = question.bonus_text()?.parts.get(usize::from(part) - 1)
        {
            return Some(shown(&part.question, &part.answer, is_over));
        }
        let is_decided =
            self.floor.standing.phase == Phase::TimedOut || self.winning_buzz(question).is_some();
        let is_read = is_decided || self.restoration().started;
        is_read.then(|| shown(&tossup.question, &tossup.answer, is_decided))
    }

    /// The last part of the bonus in play that has been read, and whether it is over.
    fn part_read(&self) -> Option<(u8, bool)> {
        let (buzz, floor) = (self.winning_buzz(self.in_play())?, self.floor);
        self.in_play().bonus.as_ref()?;
        let is_timed =
            floor.standing.phase == Phase::Bonus && !floor.standing.paused && !floor.part_clock_due;
        match self.part_due(buzz.id) {
            Some(due) if due.bounced || is_timed => Some((due.part, false)),
            _ => Some((self.parts_judged(buzz).last()?.part?, true)),
        }
    }
}
