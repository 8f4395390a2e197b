use rust_hdl::prelude::*;

use super::provisions::Provisions;
use super::question::{Question, Stage};
use super::restorer::Restoring;
use crate::common::register::PlainRegister;
use crate::contest::orders::Orders;
use crate::quiz::round::RoundState;

/// The question's state machine. Latency: 1 cycle.
///
/// Of orders that come together, clear beats restore, which beats rebound, which beats bonus.
#[derive(LogicBlock, Default)]
pub struct Stages {
    pub clock: Signal<In, Clock>,
    pub provisions: Signal<In, Provisions>,
    pub orders: Signal<In, Orders>,
    pub state: Signal<In, RoundState>,
    /// The latch has a winner.
    pub verdict: Signal<In, Bit>,
    pub expiring: Signal<In, Bit>,
    pub nobody_left: Signal<In, Bit>,
    /// An order to restore is of a question that has been started.
    pub restored_started: Signal<In, Bit>,
    pub restoring: Signal<In, Restoring>,
    pub question: Signal<Out, Question>,
    /// The orders, less a rebound or a bonus that does not apply.
    pub granted: Signal<Out, Orders>,
    pub clear_round: Signal<Out, Bit>,
    pub open_round: Signal<Out, Bit>,
    stage: PlainRegister<Stage>,
    interrupted: PlainRegister<Bit>,
    earns_bonus: Signal<Local, Bit>,
    /// Where a winner leads, and where a reopened question goes on.
    on_verdict: Signal<Local, Stage>,
    resumed: Signal<Local, Stage>,
}

#[allow(
    clippy::collapsible_match,
    reason = "`hdl_gen` drops a guard in silence"
)]
impl Logic for Stages {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, stage, interrupted);

        // What the stage means.
        self.question.next.stage = self.stage.q.val();
        self.question.next.waiting = self.stage.q.val() == Stage::Reading
            && (self.state.val() == RoundState::Cleared || self.state.val() == RoundState::Open);
        self.question.next.racing =
            self.stage.q.val() == Stage::Starting || self.stage.q.val() == Stage::Racing;
        self.question.next.reopening = self.stage.q.val() == Stage::Wiping
            || self.stage.q.val() == Stage::Reopening
            || self.stage.q.val() == Stage::Seating
            || self.stage.q.val() == Stage::Voiding
            || self.stage.q.val() == Stage::Settling;
        self.question.next.decided = self.stage.q.val() != Stage::Reading
            && !self.question.val().racing
            && !self.question.val().reopening;
        self.question.next.in_bonus = self.stage.q.val() == Stage::BonusDue
            || self.stage.q.val() == Stage::Bonus
            || self.stage.q.val() == Stage::BonusOver;
        self.question.next.overtime =
            self.stage.q.val() == Stage::AnswerOver || self.stage.q.val() == Stage::BonusOver;
        self.question.next.interrupted = self.interrupted.q.val();
        self.question.next.foul = self.provisions.val().calls_fouls && self.interrupted.q.val();

        self.earns_bonus.next = self.provisions.val().has_bonuses && !self.question.val().foul;
        self.on_verdict.next = Stage::Decided;
        if self.question.val().foul {
            self.on_verdict.next = Stage::Fouled;
        } else if self.provisions.val().times_answers {
            self.on_verdict.next = Stage::AnswerDue;
        }
        self.resumed.next = Stage::Racing;
        if self.interrupted.q.val() {
            self.resumed.next = Stage::Reading;
        }

        // Where each stage leads.
        self.question.next.clock_ahead = false;
        self.open_round.next = false;
        match self.stage.q.val() {
            Stage::Reading => {
                self.interrupted.d.next = true;
                self.open_round.next = self.orders.val().start || self.provisions.val().live_early;
                if self.verdict.val() {
                    self.stage.d.next = self.on_verdict.val();
                } else if self.orders.val().start && self.question.val().waiting {
                    self.stage.d.next = Stage::Starting;
                }
            }
            Stage::Starting => {
                if self.state.val() == RoundState::Won {
                    self.stage.d.next = Stage::Reading;
                } else {
                    self.interrupted.d.next = false;
                    self.stage.d.next = Stage::Racing;
                }
            }
            Stage::Racing => {
                if self.verdict.val() {
                    self.stage.d.next = self.on_verdict.val();
                }
            }
            Stage::Wiping => {
                self.question.next.clock_ahead = true;
                self.stage.d.next = Stage::Reopening;
            }
            Stage::Reopening => {
                self.question.next.clock_ahead = true;
                self.open_round.next = true;
                if self.restoring.val().won {
                    self.stage.d.next = Stage::Seating;
                } else if self.nobody_left.val() {
                    self.stage.d.next = Stage::Voiding;
                } else {
                    self.open_round.next =
                        !self.interrupted.q.val() || self.provisions.val().live_early;
                    self.stage.d.next = self.resumed.val();
                    if self.restoring.val().under_way {
                        self.stage.d.next = Stage::Settling;
                    }
                }
            }
            Stage::Seating => {
                self.question.next.clock_ahead = self.on_verdict.val() == Stage::AnswerDue;
                self.stage.d.next = self.on_verdict.val();
                if self.restoring.val().bonus && self.earns_bonus.val() {
                    self.question.next.clock_ahead = true;
                    self.stage.d.next = Stage::BonusDue;
                }
            }
            Stage::Voiding => self.stage.d.next = self.resumed.val(),
            Stage::Settling => {
                self.question.next.clock_ahead = !self.interrupted.q.val();
                self.stage.d.next = self.resumed.val();
            }
            Stage::AnswerDue => {
                self.question.next.clock_ahead = true;
                self.stage.d.next = Stage::Answering;
            }
            Stage::Answering => {
                if self.expiring.val() {
                    self.stage.d.next = Stage::AnswerOver;
                }
            }
            Stage::BonusDue => {
                self.question.next.clock_ahead = true;
                self.stage.d.next = Stage::Bonus;
            }
            Stage::Bonus => {
                if self.expiring.val() {
                    self.stage.d.next = Stage::BonusOver;
                }
            }
            _ => {}
        }

        // The orders that lead out of several stages.
        self.granted.next = self.orders.val();
        self.granted.next.rebound = self.orders.val().rebound
            && self.question.val().decided
            && !self.question.val().in_bonus;
        self.granted.next.bonus =
            self.orders.val().bonus && self.question.val().decided && self.earns_bonus.val();
        if self.granted.val().clear {
            self.stage.d.next = Stage::Reading;
        } else if self.granted.val().restore || self.granted.val().rebound {
            self.stage.d.next = Stage::Wiping;
        } else if self.granted.val().bonus {
            self.stage.d.next = Stage::BonusDue;
        }
        if self.granted.val().restore {
            self.interrupted.d.next = !self.restored_started.val();
        }
        self.clear_round.next = self.granted.val().clear || self.stage.q.val() == Stage::Wiping;
    }
}
