//! Which question is open, and which of a packet's questions is read when.

use std::sync::Arc;

use parlor_hdl::spec::link::Standing;

use super::question::{Deck, Question, Reading};
use super::state::{Books, Floor};
use crate::packet::Packet;

impl Books {
    /// A question that never began, such as one cleared after a foul, keeps its number.
    pub fn clear_question(&mut self) {
        let next = Question::new(self.people.seated, self.setup.points);
        let last = std::mem::replace(&mut self.open, next);
        match last.begun {
            true => {
                self.past.push_back_mut(last);
                self.deal_tossup();
            }
            false => (self.open.buzzes, self.open.tossup) = (last.buzzes, last.tossup),
        }
        self.floor = Floor::default();
    }

    /// A question that has begun was not read from it, so its first toss-up is then for the next.
    pub fn take_packet(&mut self, packet: Arc<Packet>, waits: bool) {
        self.next_deck = Some(Deck {
            packet,
            tossup: 0,
            bonus: 0,
        });
        if waits && self.open.begun {
            return;
        }
        self.deck = self.next_deck.take();
        (self.open.tossup, self.open.bonus) = (None, None);
        if !self.open.begun {
            self.deal_tossup();
        }
    }

    /// The open question gets the next toss-up, in place of any that it has.
    pub fn deal_tossup(&mut self) {
        self.change_decks();
        self.open.tossup = self.deck.as_mut().and_then(|deck| {
            let count = deck.packet.tossups.len();
            deal(&deck.packet, &mut deck.tossup, count, &self.open.tossup)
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
        let old = self.question_mut(number).bonus.take();
        self.question_mut(number).bonus = self.deck.as_mut().and_then(|deck| {
            let count = deck.packet.bonuses.len();
            deal(&deck.packet, &mut deck.bonus, count, &old)
        });
    }

    fn change_decks(&mut self) {
        self.deck = self.next_deck.take().or(self.deck.take());
    }

    /// The one that the next question comes from.
    pub fn coming_deck(&self) -> Option<&Deck> {
        self.next_deck.as_ref().or(self.deck.as_ref())
    }

    pub fn can_replace_tossup(&self) -> bool {
        (self.coming_deck()).is_some_and(|it| it.tossup < it.packet.tossups.len())
            && self.winning_buzz(self.in_play()).is_none()
            && self.seats_shut_out() != u8::MAX
    }

    /// Wrong answers stand, and so do their lockouts. A buzz that was not judged is void.
    pub fn replace_tossup(&mut self) {
        let shut_out = self.seats_shut_out();
        let standing = Standing {
            locked: shut_out,
            ..Standing::default()
        };
        self.floor = Floor {
            standing,
            shut_out,
            ..Floor::default()
        };
        let judged = (self.open.buzzes.iter()).filter(|&&buzz| self.judgement(buzz).is_some());
        self.open.buzzes = judged.copied().collect();
        self.deal_tossup();
    }

    pub fn can_replace_bonus(&self) -> bool {
        (self.coming_deck()).is_some_and(|it| it.bonus < it.packet.bonuses.len())
            && self.in_play().bonus.is_some()
    }

    pub fn replace_bonus(&mut self) {
        let number = self.number_in_play();
        self.ledger.strike(number, |entry| entry.part.is_some());
        self.floor.part_clock_due = self.setup.rules.bonus > 0;
        self.change_decks();
        self.deal_bonus(number);
    }
}

/// Takes the question at the place `next` among `count`, in place of `old`.
fn deal(
    packet: &Arc<Packet>,
    next: &mut usize,
    count: usize,
    old: &Option<Reading>,
) -> Option<Reading> {
    (*next < count).then(|| Reading {
        packet: packet.clone(),
        place: std::mem::replace(next, *next + 1),
        replaces: old.as_ref().map(|old| old.replaces.unwrap_or(old.place)),
    })
}
