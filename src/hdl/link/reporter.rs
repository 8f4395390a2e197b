use rust_hdl::prelude::*;

use super::event_log::ADDRESS_BITS;
use crate::common::register::Register;

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum Step {
    Resting,
    Measure,
    Compare,
    Choose,
    Load,
    Sending,
}

/// Decides what the board says next: every event that the host has not been sent, then the
/// answer to a Nim query, then the state.
///
/// It says nothing until `heard`. It holds the state back until nothing has happened for 16 cycles,
/// so that the state which answers a command follows the events that the command caused.
#[derive(LogicBlock, Default)]
pub struct Reporter {
    pub clock: Signal<In, Clock>,
    /// A pulse for each sound frame from the host.
    pub heard: Signal<In, Bit>,
    /// A pulse when something in the state changes.
    pub news: Signal<In, Bit>,
    pub replay: Signal<In, Bit>,
    pub replay_from: Signal<In, Bits<16>>,
    pub next_event: Signal<In, Bits<16>>,
    pub kept: Signal<In, Bits<ADDRESS_BITS>>,
    /// A pulse that calls for the Nim answer, once it is not `calculating`.
    pub queried: Signal<In, Bit>,
    pub calculating: Signal<In, Bit>,
    pub framer_ready: Signal<In, Bit>,
    /// Fetches the event `number` from the log.
    pub read: Signal<Out, Bit>,
    pub number: Signal<Out, Bits<16>>,
    /// A pulse that sends that event, or else the answer, or else the state.
    pub send: Signal<Out, Bit>,
    pub sending_event: Signal<Out, Bit>,
    pub sending_answer: Signal<Out, Bit>,
    answer_due: Register<Bit>,
    step: Register<Step>,
    host_known: Register<Bit>,
    state_due: Register<Bit>,
    unrest: Register<Bits<4>>,
    cursor: Register<Bits<16>>,
    replay_due: Register<Bit>,
    replay_cursor: Register<Bits<16>>,
    backlog: Register<Bits<16>>,
    oldest: Register<Bits<16>>,
    behind: Register<Bit>,
    too_old: Register<Bit>,
    loading: Register<Bit>,
}

impl Logic for Reporter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            step,
            host_known,
            state_due,
            unrest,
            cursor,
            replay_due,
            replay_cursor
        );
        dff_setup!(
            self, clock, backlog, oldest, behind, too_old, loading, answer_due
        );
        self.backlog.d.next = self.next_event.val() - self.cursor.q.val();
        self.oldest.d.next = self.next_event.val() - bit_cast::<16, ADDRESS_BITS>(self.kept.val());
        self.loading.d.next = false;

        match self.step.q.val() {
            Step::Resting => {
                if self.replay_due.q.val() {
                    self.cursor.d.next = self.replay_cursor.q.val();
                    self.replay_due.d.next = false;
                } else if self.state_due.q.val() && self.host_known.q.val() {
                    self.step.d.next = Step::Measure;
                }
                if !self.host_known.q.val() {
                    // A new host gets earlier events only by asking.
                    self.cursor.d.next = self.next_event.val();
                }
            }
            Step::Measure => self.step.d.next = Step::Compare,
            Step::Compare => {
                self.behind.d.next = self.backlog.q.val().any();
                self.too_old.d.next =
                    self.backlog.q.val() > bit_cast::<16, ADDRESS_BITS>(self.kept.val());
                self.step.d.next = Step::Choose;
            }
            Step::Choose => {
                self.step.d.next = Step::Resting;
                if self.too_old.q.val() {
                    self.cursor.d.next = self.oldest.q.val();
                } else if self.behind.q.val()
                    || (!self.unrest.q.val().any() && !self.calculating.val())
                {
                    self.loading.d.next = true;
                    self.step.d.next = Step::Load;
                }
            }
            Step::Load => {
                if self.behind.q.val() {
                    self.cursor.d.next = self.cursor.q.val() + 1;
                } else if self.answer_due.q.val() {
                    self.answer_due.d.next = false;
                } else {
                    self.state_due.d.next = self.unrest.q.val().any();
                }
                self.step.d.next = Step::Sending;
            }
            _ => {
                if self.framer_ready.val() {
                    self.step.d.next = Step::Resting;
                }
            }
        }

        if self.unrest.q.val().any() {
            self.unrest.d.next = self.unrest.q.val() - 1;
        }
        if self.heard.val() || self.news.val() {
            self.state_due.d.next = true;
            self.unrest.d.next = 15.into();
        }
        if self.heard.val() {
            self.host_known.d.next = true;
        }
        if self.queried.val() {
            self.answer_due.d.next = true;
        }
        if self.replay.val() {
            self.replay_due.d.next = true;
            self.replay_cursor.d.next = self.replay_from.val();
        }

        self.read.next = self.step.q.val() == Step::Compare;
        self.number.next = self.cursor.q.val();
        self.send.next = self.loading.q.val();
        self.sending_answer.next = self.answer_due.q.val();
        self.sending_event.next = self.behind.q.val();
    }
}
