use rust_hdl::prelude::*;

use super::deframer::Deframer;
use super::dispatcher::Dispatcher;
use super::event_log::EventLog;
use super::framer::Framer;
use super::layout::Layout;
use super::reporter::Reporter;
use super::stamper::Timestamp;
use crate::common::register::Register;
use crate::common::skipping::{Skippable, watch_inputs};
use crate::common::uart::Byte;
use crate::contest::quiz::{QuizStatus, Remote};
use crate::contest::rule_book::Rules;
use crate::front_panel::Options;
use crate::nim::calculator::Calculator;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::{ANSWER_DATA_BYTES, COMMAND_BYTES, STATE_BYTES};
use crate::spec::panel::SEATS;

/// The parts of the state that can change with no event and no command.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
struct Watched {
    time_left: Bcd,
    buzz_time: Bcd,
    rules_from_host: Bit,
    options: Options,
    seats_down: Bits<SEATS>,
}

/// The protocol, from bytes in to bytes out. Wiring only.
#[derive(LogicBlock, Default)]
pub struct Endpoint {
    pub clock: Signal<In, Clock>,
    pub incoming: Signal<In, Byte>,
    pub line_ready: Signal<In, Bit>,
    pub quiz: Signal<In, QuizStatus>,
    pub options: Signal<In, Options>,
    pub seats_down: Signal<In, Bits<SEATS>>,
    pub stamp: Signal<In, Timestamp>,
    pub capture: Signal<Out, Bit>,
    pub remote: Signal<Out, Remote>,
    pub outgoing: Signal<Out, Byte>,
    deframer: Deframer,
    dispatcher: Skippable<Dispatcher>,
    pub calculator: Skippable<Calculator>,
    log: EventLog,
    reporter: Reporter,
    layout: Skippable<Layout>,
    pub framer: Framer<STATE_BYTES>,
    rules: Signal<Local, Rules>,
    watched: Signal<Local, Watched>,
    last_watched: Register<Watched>,
    changed: Register<Bit>,
}

watch_inputs!(Endpoint: incoming, line_ready, quiz, options, seats_down, stamp);

impl Logic for Endpoint {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self,
            clock,
            deframer,
            dispatcher,
            log,
            reporter,
            layout,
            framer,
            last_watched,
            changed
        );
        self.deframer.byte_in.next = self.incoming.val();
        self.dispatcher.received.next = self.deframer.received.val();
        for place in 0..COMMAND_BYTES {
            self.dispatcher.message[place].next = self.deframer.message[place].val();
        }
        self.remote.next = self.dispatcher.remote.val();

        self.log.moment.next.standing = self.quiz.val().standing;
        self.log.moment.next.time_left = self.quiz.val().time_left;
        self.log.moment.next.presses = self.quiz.val().presses;
        self.log.moment.next.restored = self.quiz.val().restored;
        self.log.stamp.next = self.stamp.val();
        self.log.read.next = self.reporter.read.val();
        self.log.number.next = self.reporter.number.val();
        self.capture.next = self.log.capture.val();

        self.rules.next = self.quiz.val().rules;
        self.watched.next.time_left = self.quiz.val().time_left;
        self.watched.next.buzz_time = self.rules.val().buzz;
        self.watched.next.rules_from_host = self.quiz.val().rules_from_host;
        self.watched.next.options = self.options.val();
        self.watched.next.seats_down = self.seats_down.val();
        self.last_watched.d.next = self.watched.val();
        self.changed.d.next = self.watched.val() != self.last_watched.q.val();

        self.reporter.heard.next = self.deframer.received.val();
        self.reporter.news.next = self.changed.q.val() || self.log.capture.val();
        self.reporter.replay.next = self.dispatcher.replay.val();
        self.reporter.replay_from.next = self.dispatcher.replay_from.val();
        self.reporter.next_event.next = self.log.next_event.val();
        self.reporter.kept.next = self.log.kept.val();
        self.reporter.framer_ready.next = self.framer.ready.val();

        self.layout.is_event.next = self.reporter.sending_event.val();
        self.layout.number.next = self.reporter.number.val();
        self.layout.entry.next = self.log.entry.val();
        self.layout.next_event.next = self.log.next_event.val();
        self.layout.kept.next = self.log.kept.val();
        self.layout.quiz.next = self.quiz.val();
        self.layout.receipt.next = self.dispatcher.receipt.val();
        self.layout.options.next = self.options.val();
        self.layout.seats_down.next = self.seats_down.val();

        self.calculator.clock.next = self.clock.val();
        self.calculator.request.next = self.dispatcher.request.val();
        self.calculator.low.next = self.dispatcher.low.val();
        self.calculator.high.next = self.dispatcher.high.val();
        self.reporter.queried.next = self.dispatcher.queried.val();
        self.reporter.calculating.next = self.calculator.busy.val();
        self.layout.is_answer.next = self.reporter.sending_answer.val();
        self.layout.first_wins.next = self.calculator.first_wins.val();
        for place in 0..ANSWER_DATA_BYTES {
            self.layout.answer[place].next = self.calculator.data[place].val();
        }

        self.framer.send.next = self.reporter.send.val();
        self.framer.length.next = self.layout.length.val();
        for place in 0..STATE_BYTES {
            self.framer.message[place].next = self.layout.message[place].val();
        }
        self.framer.line_ready.next = self.line_ready.val();
        self.outgoing.next = self.framer.byte_out.val();
    }
}
