use rust_hdl::prelude::*;

use super::early_lockout::EarlyLockout;
use crate::common::register::Register;
use crate::quiz::round::RoundState;
use crate::spec::panel::SEATS;
use crate::spec::rules::Early;

/// Lets through the presses that may win: not those of a seat that is locked out, and none in a pause.
///
/// Latency: none for a press. A seat is barred a cycle after it is locked out, so that only a flop
/// stands in the race's path.
#[derive(LogicBlock, Default)]
pub struct PressGate {
    pub clock: Signal<In, Clock>,
    /// Needed only while `wants_ticks` is high.
    pub tick: Signal<In, Bit>,
    pub presses: Signal<In, Bits<SEATS>>,
    pub early: Signal<In, Early>,
    /// A pulse that ends the lockouts for early presses.
    pub rules_changing: Signal<In, Bit>,
    /// The presses are meant for something other than the quiz.
    pub suspended: Signal<In, Bit>,
    pub state: Signal<In, RoundState>,
    /// A press now is early.
    pub waiting: Signal<In, Bit>,
    pub paused: Signal<In, Bit>,
    /// The seats that are locked out by a wrong answer.
    pub wrong: Signal<In, Bits<SEATS>>,
    pub wants_ticks: Signal<Out, Bit>,
    /// The presses of the seats that are not locked out.
    pub eligible: Signal<Out, Bits<SEATS>>,
    /// The same, but none in a pause.
    pub live: Signal<Out, Bits<SEATS>>,
    /// The seats that are locked out, for either reason. In an open round, those that are barred.
    pub locked: Signal<Out, Bits<SEATS>>,
    /// Every press that is meant for the quiz, a cycle late.
    pub recorded: Signal<Out, Bits<SEATS>>,
    early_lockout: EarlyLockout,
    new_rules: Register<Bit>,
    last_presses: Register<Bits<SEATS>>,
    early_presses: Register<Bits<SEATS>>,
    barred: Register<Bits<SEATS>>,
}

impl Logic for PressGate {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, early_lockout, new_rules);
        clock!(self, clock, last_presses, early_presses, barred);
        self.last_presses.d.next = 0.into();
        self.early_presses.d.next = 0.into();
        if !self.suspended.val() {
            self.last_presses.d.next = self.presses.val();
            if self.early.val() == Early::Lockout && self.waiting.val() {
                self.early_presses.d.next = self.presses.val();
            }
        }
        self.recorded.next = self.last_presses.q.val();

        self.new_rules.d.next = self.rules_changing.val();
        self.early_lockout.forgive.next = self.new_rules.q.val();
        self.early_lockout.tick.next = self.tick.val();
        self.early_lockout.early_presses.next = self.early_presses.q.val();
        self.wants_ticks.next = self.early_lockout.locked.val().any();

        self.locked.next = self.wrong.val() | self.early_lockout.locked.val();
        self.barred.d.next = self.locked.val();
        if self.state.val() == RoundState::Open {
            self.locked.next = self.barred.q.val();
        }
        self.eligible.next = self.presses.val() & !self.barred.q.val();
        self.live.next = self.eligible.val();
        if self.paused.val() {
            self.live.next = 0.into();
        }
    }
}
