use rust_hdl::prelude::*;

use super::dispatcher::Receipt;
use super::event_log::{ADDRESS_BITS, Entry, Moment};
use super::stamper::Timestamp;
use crate::common::constant;
use crate::common::skipping::watch_inputs;
use crate::contest::quiz::QuizStatus;
use crate::contest::rule_book::Rules;
use crate::contest::standing::Standing;
use crate::front_panel::Options;
use crate::spec::link::{
    ANSWER, ANSWER_BYTES, ANSWER_DATA_BYTES, EVENT, EVENT_BYTES, STATE, STATE_BYTES, VERSION,
};
use crate::spec::panel::SEATS;

/// Lays an event, a Nim answer or the state out as the bytes of its message. Purely combinational.
#[derive(LogicBlock)]
pub struct Layout {
    /// Unused, but a block needs one to be skippable.
    pub clock: Signal<In, Clock>,
    pub is_event: Signal<In, Bit>,
    pub is_answer: Signal<In, Bit>,
    pub number: Signal<In, Bits<16>>,
    pub entry: Signal<In, Entry>,
    pub next_event: Signal<In, Bits<16>>,
    pub kept: Signal<In, Bits<ADDRESS_BITS>>,
    pub quiz: Signal<In, QuizStatus>,
    pub receipt: Signal<In, Receipt>,
    pub options: Signal<In, Options>,
    pub seats_down: Signal<In, Bits<SEATS>>,
    pub first_wins: Signal<In, Bit>,
    pub answer: [Signal<In, Bits<8>>; ANSWER_DATA_BYTES],
    pub message: [Signal<Out, Bits<8>>; STATE_BYTES],
    pub length: Signal<Out, Bits<5>>,
    count: Signal<Local, Bits<16>>,
    moment: Signal<Local, Moment>,
    standing: Signal<Local, Standing>,
    stamp: Signal<Local, Timestamp>,
    rules: Signal<Local, Rules>,
    /// Bytes 8 and 9, and then 10 to 13.
    short_field: Signal<Local, Bits<16>>,
    long_field: Signal<Local, Bits<32>>,
    flags: Signal<Local, Bits<8>>,
    version: Constant<Bits<8>>,
    event_kind: Constant<Bits<8>>,
    state_kind: Constant<Bits<8>>,
    event_length: Constant<Bits<5>>,
    restored_length: Constant<Bits<5>>,
    state_length: Constant<Bits<5>>,
    answer_kind: Constant<Bits<8>>,
    answer_length: Constant<Bits<5>>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            answer_kind: constant(ANSWER.into()),
            answer_length: constant(ANSWER_BYTES as u64),
            is_answer: Signal::default(),
            first_wins: Signal::default(),
            answer: Default::default(),
            version: constant(VERSION.into()),
            event_kind: constant(EVENT.into()),
            state_kind: constant(STATE.into()),
            event_length: constant(EVENT_BYTES as u64),
            restored_length: constant(EVENT_BYTES as u64 + 1),
            state_length: constant(STATE_BYTES as u64),
            clock: Signal::default(),
            is_event: Signal::default(),
            number: Signal::default(),
            entry: Signal::default(),
            next_event: Signal::default(),
            kept: Signal::default(),
            quiz: Signal::default(),
            receipt: Signal::default(),
            options: Signal::default(),
            seats_down: Signal::default(),
            message: Default::default(),
            length: Signal::default(),
            count: Signal::default(),
            moment: Signal::default(),
            standing: Signal::default(),
            stamp: Signal::default(),
            rules: Signal::default(),
            short_field: Signal::default(),
            long_field: Signal::default(),
            flags: Signal::default(),
        }
    }
}

watch_inputs!(Layout: is_event, is_answer, number, entry, next_event, kept, quiz, receipt, options, seats_down, first_wins, answer);

impl Logic for Layout {
    #[hdl_gen]
    fn update(&mut self) {
        self.moment.next = self.entry.val().moment;
        self.stamp.next = self.entry.val().stamp;
        self.rules.next = self.quiz.val().rules;
        if self.is_event.val() {
            self.length.next = self.event_length.val();
            if self.moment.val().restored {
                self.length.next = self.restored_length.val();
            }
            self.message[15].next = 1.into();
            self.message[1].next = self.event_kind.val();
            self.count.next = self.number.val();
            self.standing.next = self.moment.val().standing;
            self.message[7].next = self.moment.val().time_left.into();
            self.short_field.next = self.stamp.val().cycles;
            self.long_field.next = self.stamp.val().ticks;
            self.message[14].next = self.moment.val().presses;
        } else {
            self.length.next = self.state_length.val();
            self.message[1].next = self.state_kind.val();
            self.count.next = self.next_event.val();
            self.standing.next = self.quiz.val().standing;
            self.message[7].next = self.quiz.val().time_left.into();
            self.short_field.next = bit_cast::<16, ADDRESS_BITS>(self.kept.val());
            self.long_field.next = self.receipt.val().session;
            self.message[14].next = bit_cast::<8, 2>(self.rules.val().early.into())
                | (bit_cast::<8, 2>(self.rules.val().teams.into()) << 2)
                | (bit_cast::<8, 1>(self.rules.val().contest.into()) << 4);
            self.message[15].next = self.rules.val().buzz.into();
        }

        self.message[0].next = self.version.val();
        for place in 0..2 {
            self.message[2 + place].next = self.count.val().get_bits::<8>(8 * place);
            self.message[8 + place].next = self.short_field.val().get_bits::<8>(8 * place);
        }
        self.flags.next = bit_cast::<8, 3>(self.standing.val().phase.into());
        self.flags.next = self.flags.val().replace_bit(4, self.standing.val().tie);
        self.flags.next = self.flags.val().replace_bit(5, self.standing.val().paused);
        self.flags.next = self
            .flags
            .val()
            .replace_bit(6, self.standing.val().overtime);
        self.message[4].next = self
            .flags
            .val()
            .replace_bit(7, self.standing.val().interrupted);
        self.message[5].next = self.standing.val().winner;
        self.message[6].next = self.standing.val().locked;
        for place in 0..4 {
            self.message[10 + place].next = self.long_field.val().get_bits::<8>(8 * place);
        }

        // Only the state goes on from here.
        self.message[16].next = self.rules.val().answer.into();
        self.message[17].next = self.rules.val().rebound.into();
        self.message[18].next = self.rules.val().bonus.into();
        self.message[19].next = self.rules.val().warning.into();
        self.message[20].next = self.receipt.val().tag;
        self.message[21].next = bit_cast::<8, 3>(self.options.val().preset);
        self.flags.next = bit_cast::<8, 1>(self.receipt.val().refused.into());
        self.flags.next = self
            .flags
            .val()
            .replace_bit(1, self.quiz.val().rules_from_host);
        self.flags.next = self
            .flags
            .val()
            .replace_bit(2, self.options.val().seats_from_one);
        self.flags.next = self.flags.val().replace_bit(3, self.options.val().mute);
        self.flags.next = self.flags.val().replace_bit(5, true);
        self.flags.next = self
            .flags
            .val()
            .replace_bit(6, self.quiz.val().winner_restored);
        self.message[22].next = self
            .flags
            .val()
            .replace_bit(4, self.options.val().quiz_suspended);
        self.message[23].next = self.seats_down.val();

        if self.is_answer.val() && !self.is_event.val() {
            self.length.next = self.answer_length.val();
            self.message[1].next = self.answer_kind.val();
            self.message[2].next = self.receipt.val().tag;
            self.message[3].next = bit_cast::<8, 1>(self.first_wins.val().into());
            for place in 0..ANSWER_DATA_BYTES {
                self.message[4 + place].next = self.answer[place].val();
            }
        }
    }
}
