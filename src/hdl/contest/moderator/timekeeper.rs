use rust_hdl::prelude::*;

use super::question::{Question, Stage};
use crate::common::defaults::Zero;
use crate::common::register::Register;
use crate::contest::orders::Orders;
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::overrides::ClockOverrides;
use crate::quiz::round::RoundState;
use crate::spec::link::layout::Rules;

/// Lends the round's one clock to the buzz, the answer and the bonus in turn, and pauses it.
///
/// A bonus and a restored question begin paused. A pause lasts until start, a rebound or clear, or
/// until the question comes to a stage with no clock.
#[derive(LogicBlock, Default)]
pub struct Timekeeper {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    /// Those that apply.
    pub orders: Signal<In, Orders>,
    pub state: Signal<In, RoundState>,
    pub question: Signal<In, Question>,
    pub rebounded: Signal<In, Bit>,
    pub nobody_left: Signal<In, Bit>,
    pub paused: Signal<Out, Bit>,
    pub overrides: Signal<Out, ClockOverrides>,
    pause: Register<Bit>,
    /// The clock is on an answer or a bonus part.
    timing_winner: Signal<Local, Bit>,
    in_use: Signal<Local, Bit>,
    /// What the pause would be, but for an order that changes the stage.
    stays_paused: Signal<Local, Bit>,
    no_time: Zero<Bcd>,
}

impl Logic for Timekeeper {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, pause);
        self.paused.next = self.pause.q.val();
        self.timing_winner.next = self.question.val().stage == Stage::Answering
            || self.question.val().stage == Stage::Bonus;
        self.in_use.next = self.timing_winner.val()
            || (self.question.val().racing && self.state.val() == RoundState::Open);

        if self.paused.val() {
            self.stays_paused.next =
                self.question.val().clock_ahead || (self.in_use.val() && !self.orders.val().start);
        } else {
            self.stays_paused.next = self.in_use.val() && self.orders.val().pause;
        }
        self.pause.d.next = !self.orders.val().clear
            && (self.orders.val().restore
                || (!self.orders.val().rebound
                    && (self.orders.val().bonus || self.stays_paused.val())));

        self.overrides.next.load = self.question.val().waiting
            || self.question.val().stage == Stage::AnswerDue
            || self.question.val().stage == Stage::BonusDue;
        self.overrides.next.hold = self.paused.val() || !self.question.val().racing;
        self.overrides.next.run = self.timing_winner.val() && !self.paused.val();
        self.overrides.next.use_time = true;
        if self.question.val().stage == Stage::BonusDue {
            self.overrides.next.time_given = self.rules.val().bonus;
        } else if self.question.val().stage == Stage::AnswerDue {
            self.overrides.next.time_given = self.rules.val().answer;
        } else if self.nobody_left.val() {
            self.overrides.next.time_given = self.no_time.val();
        } else {
            self.overrides.next.time_given = self.rules.val().rebound;
            self.overrides.next.use_time = self.rebounded.val();
        }
    }
}
