use rust_hdl::prelude::*;

use super::change_detector::ChangeDetector;
use super::composer::Composer;
use super::deframer::Deframer;
use super::dispatcher::Dispatcher;
use super::event_log::EventLog;
use super::framer::Framer;
use super::reporter::Reporter;
use crate::common::skipping::{Skippable, watch_inputs};
use crate::common::uart::Byte;
use crate::contest::orders::Remote;
use crate::contest::quiz::QuizStatus;
use crate::front_panel::Options;
use crate::nim::calculator::Calculator;
use crate::spec::link::layout::Timestamp;
use crate::spec::panel::SEATS;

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
    detector: ChangeDetector,
    reporter: Reporter,
    composer: Skippable<Composer>,
    pub framer: Framer,
}

watch_inputs!(Endpoint: incoming, line_ready, quiz, options, seats_down, stamp);

impl Logic for Endpoint {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, deframer, dispatcher, calculator, log);
        clock!(self, clock, detector, reporter, composer, framer);

        self.deframer.byte_in.next = self.incoming.val();
        self.dispatcher.received.next = self.deframer.received.val();
        self.dispatcher.message.next = self.deframer.message.val();
        self.remote.next = self.dispatcher.remote.val();
        self.calculator.request.next = self.dispatcher.request.val();
        self.calculator.payload.next = self.dispatcher.payload.val();

        self.log.moment.next.standing = self.quiz.val().standing;
        self.log.moment.next.time_left = self.quiz.val().time_left;
        self.log.moment.next.presses = self.quiz.val().presses;
        self.log.moment.next.restored = self.quiz.val().restored;
        self.log.stamp.next = self.stamp.val();
        self.log.read.next = self.reporter.read.val();
        self.log.number.next = self.reporter.number.val();
        self.capture.next = self.log.capture.val();

        self.detector.quiz.next = self.quiz.val();
        self.detector.options.next = self.options.val();
        self.detector.seats_down.next = self.seats_down.val();

        self.reporter.heard.next = self.deframer.received.val();
        self.reporter.news.next = self.detector.changed.val() || self.log.capture.val();
        self.reporter.replay.next = self.dispatcher.replay.val();
        self.reporter.replay_from.next = self.dispatcher.replay_from.val();
        self.reporter.next_event.next = self.log.next_event.val();
        self.reporter.kept.next = self.log.kept.val();
        self.reporter.queried.next = self.dispatcher.queried.val();
        self.reporter.calculating.next = self.calculator.busy.val();
        self.reporter.framer_ready.next = self.framer.ready.val();

        self.composer.is_event.next = self.reporter.sending_event.val();
        self.composer.is_answer.next = self.reporter.sending_answer.val();
        self.composer.number.next = self.reporter.number.val();
        self.composer.entry.next = self.log.entry.val();
        self.composer.next_event.next = self.log.next_event.val();
        self.composer.kept.next = self.log.kept.val();
        self.composer.quiz.next = self.quiz.val();
        self.composer.receipt.next = self.dispatcher.receipt.val();
        self.composer.options.next = self.options.val();
        self.composer.seats_down.next = self.seats_down.val();
        self.composer.first_wins.next = self.calculator.first_wins.val();
        self.composer.answer_data.next = self.calculator.data.val();

        self.framer.send.next = self.reporter.send.val();
        self.framer.message.next = self.composer.message.val();
        self.framer.length.next = self.composer.length.val();
        self.framer.line_ready.next = self.line_ready.val();
        self.outgoing.next = self.framer.byte_out.val();
    }
}
