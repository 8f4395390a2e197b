use rust_hdl::prelude::*;

use super::dispatcher::Receipt;
use super::event_log::{ADDRESS_BITS, Entry, Moment};
use super::recast::Recast;
use crate::common::defaults::Parameter;
use crate::common::skipping::watch_inputs;
use crate::contest::quiz::QuizStatus;
use crate::front_panel::Options;
use crate::spec::link::layout::{Answer, AnswerData, Event, Header, ReportBits, State};
use crate::spec::link::wire::Wire;
use crate::spec::link::{ANSWER, EVENT, STATE, VERSION};
use crate::spec::panel::SEATS;

/// Fills in an event, or else a Nim answer, or else the state. Purely combinational.
#[derive(LogicBlock, Default)]
pub struct Composer {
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
    pub answer_data: Signal<In, AnswerData>,
    pub message: Signal<Out, ReportBits>,
    /// In bytes.
    pub length: Signal<Out, Bits<5>>,
    event_packer: Recast<Event, ReportBits>,
    answer_packer: Recast<Answer, ReportBits>,
    state_packer: Recast<State, ReportBits>,
    header: Signal<Local, Header>,
    moment: Signal<Local, Moment>,
    version: Parameter<Bits<8>, { VERSION as u64 }>,
    event_kind: Parameter<Bits<8>, { EVENT as u64 }>,
    answer_kind: Parameter<Bits<8>, { ANSWER as u64 }>,
    state_kind: Parameter<Bits<8>, { STATE as u64 }>,
    event_length: Parameter<Bits<5>, { Event::BYTES as u64 - 1 }>,
    restored_length: Parameter<Bits<5>, { Event::BYTES as u64 }>,
    answer_length: Parameter<Bits<5>, { Answer::BYTES as u64 }>,
    state_length: Parameter<Bits<5>, { State::BYTES as u64 }>,
}

watch_inputs!(Composer: is_event, is_answer, number, entry, next_event, kept, quiz, receipt, options, seats_down, first_wins, answer_data);

impl Logic for Composer {
    #[hdl_gen]
    fn update(&mut self) {
        self.header.next.version = self.version.val();
        self.moment.next = self.entry.val().moment;

        self.header.next.kind = self.event_kind.val();
        self.event_packer.source.next.header = self.header.val();
        self.event_packer.source.next.number = self.number.val();
        self.event_packer.source.next.standing = self.moment.val().standing;
        self.event_packer.source.next.time_left = self.moment.val().time_left;
        self.event_packer.source.next.stamp = self.entry.val().stamp;
        self.event_packer.source.next.presses = self.moment.val().presses;
        self.event_packer.source.next.restored = self.moment.val().restored;

        self.header.next.kind = self.answer_kind.val();
        self.answer_packer.source.next.header = self.header.val();
        self.answer_packer.source.next.tag = self.receipt.val().tag;
        self.answer_packer.source.next.first_wins = self.first_wins.val();
        self.answer_packer.source.next.data = self.answer_data.val();

        self.header.next.kind = self.state_kind.val();
        self.state_packer.source.next.header = self.header.val();
        self.state_packer.source.next.next_event = self.next_event.val();
        self.state_packer.source.next.standing = self.quiz.val().standing;
        self.state_packer.source.next.time_left = self.quiz.val().time_left;
        self.state_packer.source.next.events_kept = bit_cast::<16, ADDRESS_BITS>(self.kept.val());
        self.state_packer.source.next.session = self.receipt.val().session;
        self.state_packer.source.next.rules = self.quiz.val().rules;
        self.state_packer.source.next.tag = self.receipt.val().tag;
        self.state_packer.source.next.preset = bit_cast::<8, 3>(self.options.val().preset);
        self.state_packer.source.next.refused = self.receipt.val().refused;
        self.state_packer.source.next.rules_from_host = self.quiz.val().rules_from_host;
        self.state_packer.source.next.seats_from_one = self.options.val().seats_from_one;
        self.state_packer.source.next.mute = self.options.val().mute;
        self.state_packer.source.next.quiz_suspended = self.options.val().quiz_suspended;
        self.state_packer.source.next.can_restore = true;
        self.state_packer.source.next.winner_restored = self.quiz.val().winner_restored;
        self.state_packer.source.next.seats_down = self.seats_down.val();

        if self.is_event.val() {
            self.message.next = self.event_packer.result.val();
            self.length.next = self.event_length.val();
            if self.moment.val().restored {
                self.length.next = self.restored_length.val();
            }
        } else if self.is_answer.val() {
            self.message.next = self.answer_packer.result.val();
            self.length.next = self.answer_length.val();
        } else {
            self.message.next = self.state_packer.result.val();
            self.length.next = self.state_length.val();
        }
    }
}
