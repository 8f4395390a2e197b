//! Which of a packet's questions is read when, and what a marked word is worth.

use std::sync::Arc;

use parlor_hdl::spec::link::Standing;

use super::books::{Books, Floor};
use super::ledger::{Entry, EntryKind};
use super::question::{BonusRead, Buzz, TossupRead};
use super::refusal::Refusal;
use super::ruling::Judgement;
use super::setup::Points;
use crate::packet::{Packet, tokens};

/// A packet, and the places of its first unread toss-up and bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub packet: Arc<Packet>,
    pub tossup: usize,
    pub bonus: usize,
}

impl Books {
    /// A question that has begun was not read from it, so its first toss-up is then for the next.
    pub fn take_packet(&mut self, packet: &Packet) {
        let packet = Arc::new(packet.clone());
        self.deck = Some(Deck {
            packet,
            tossup: 0,
            bonus: 0,
        });
        (self.open.tossup, self.open.bonus) = (None, None);
        if !self.open.begun {
            self.deal_tossup();
        }
    }

    /// The open question gets the next toss-up, in place of any that it has.
    pub fn deal_tossup(&mut self) {
        let replaces = self
            .open
            .tossup
            .map(|old| old.replaces.unwrap_or(old.place));
        self.open.tossup = self.deck.as_mut().and_then(|deck| {
            let (place, power_words) = (
                deck.tossup,
                deck.packet.tossups.get(deck.tossup)?.power_words,
            );
            deck.tossup += 1;
            Some(TossupRead {
                place,
                replaces,
                power_words,
            })
        });
    }

    /// A right answer earns the next unread bonus, and not the one with its toss-up's number.
    pub fn earn_bonus(&mut self, question: u32) {
        let is_earned = !self.part_values(question, self.setup.points).is_empty();
        if is_earned && self.question(question).is_some_and(|it| it.bonus.is_none()) {
            self.deal_bonus(question);
        }
    }

    fn deal_bonus(&mut self, number: u32) {
        let question = self
            .past
            .get_mut(number as usize - 1)
            .unwrap_or(&mut self.open);
        let replaces = question
            .bonus
            .as_ref()
            .map(|old| old.replaces.unwrap_or(old.place));
        question.bonus = self.deck.as_mut().and_then(|deck| {
            let (place, parts) = (deck.bonus, &deck.packet.bonuses.get(deck.bonus)?.parts);
            let values = parts.iter().map(|part| part.value).collect();
            deck.bonus += 1;
            Some(BonusRead {
                place,
                replaces,
                values,
            })
        });
    }

    /// The buzz that won the open question.
    pub fn winning_buzz(&self) -> Option<Buzz> {
        let is_right = |buzz: &Buzz| {
            self.ledger
                .judgement(buzz.id)
                .is_some_and(|it| it.kind.is_right())
        };
        self.buzzes_in(&self.open).find(is_right)
    }

    pub fn check_tossup_replacement(&self) -> Result<(), Refusal> {
        let has_another = self
            .deck
            .as_ref()
            .is_some_and(|it| it.tossup < it.packet.tossups.len());
        let is_open = self.winning_buzz().is_none() && self.restoration().locked != u8::MAX;
        Refusal::NothingToReplace.unless(has_another && is_open)
    }

    /// Wrong answers stand, and so do their lockouts. A buzz that was not judged is void.
    pub fn replace_tossup(&mut self) {
        let shut_out = self.restoration().locked;
        let standing = Standing {
            locked: shut_out,
            ..Standing::default()
        };
        self.floor = Floor {
            standing,
            shut_out,
            ..Floor::default()
        };
        self.open
            .buzzes
            .retain(|&buzz| self.ledger.judgement(buzz).is_some());
        self.in_hand = None;
        self.deal_tossup();
    }

    pub fn check_bonus_replacement(&self) -> Result<(), Refusal> {
        let has_another = self
            .deck
            .as_ref()
            .is_some_and(|it| it.bonus < it.packet.bonuses.len());
        Refusal::NothingToReplace.unless(has_another && self.open.bonus.is_some())
    }

    pub fn replace_bonus(&mut self) {
        let number = self.number();
        self.ledger
            .strike(|entry| entry.question == number && entry.part.is_some());
        self.in_hand = self.winning_buzz().map(|buzz| buzz.id);
        self.floor.part_clock_due = self.setup.rules.bonus > 0;
        self.deal_bonus(number);
    }

    pub fn check_mark(&self, buzz: u32, word: u32) -> Result<(), Refusal> {
        Refusal::NoSuchBuzz.unless(self.open.buzzes.contains(&buzz))?;
        let (deck, read) = self
            .deck
            .as_ref()
            .zip(self.open.tossup)
            .ok_or(Refusal::NoSuchWord)?;
        let tokens = tokens(&deck.packet.tossups[read.place].question);
        Refusal::NoSuchWord.unless(tokens.iter().any(|token| token.word == Some(word)))
    }

    /// A right answer that was judged before the mark is scored anew, if the mark changes it.
    pub fn mark(&mut self, id: u32, word: u32) {
        let buzz = &mut self.buzzes[id as usize - 1];
        buzz.word = Some(word);
        let (buzz, points) = (*buzz, self.setup.points);
        let Some(&old) = self
            .ledger
            .judgement(id)
            .filter(|entry| entry.kind.is_right())
        else {
            return;
        };
        let judgement = self.as_marked(buzz, Judgement::Right, points);
        if (judgement == Judgement::Power) != (old.kind == EntryKind::Power) {
            self.ledger.strike(|entry: &Entry| entry.id == old.id);
            self.ledger
                .write(self.judgement_entry(buzz, judgement, None, points));
        }
    }

    /// With a marked word, that alone says whether a right answer is a power.
    pub fn as_marked(&self, buzz: Buzz, judgement: Judgement, points: Points) -> Judgement {
        let tossup = self
            .question(buzz.question)
            .and_then(|question| question.tossup);
        match buzz.word.zip(tossup) {
            Some(_) if !judgement.is_right() => judgement,
            Some((word, read)) if word < read.power_words && points.power.is_some() => {
                Judgement::Power
            }
            Some(_) => Judgement::Right,
            None => judgement,
        }
    }
}
