use rust_hdl::prelude::*;

use super::moderator::{Question, Stage};
use crate::common::register::Register;
use crate::quiz::round::RoundState;
use crate::spec::link::Phase;
use crate::spec::link::layout::Standing;
use crate::spec::panel::SEATS;

/// Sums the question up as one [`Standing`]. Latency: 1 cycle.
///
/// It holds still through the few cycles in which a verdict or a rebound is on its way, so that it
/// never shows half of one.
#[derive(LogicBlock, Default)]
pub struct Summary {
    pub clock: Signal<In, Clock>,
    pub state: Signal<In, RoundState>,
    pub question: Signal<In, Question>,
    pub paused: Signal<In, Bit>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub winner_restored: Signal<In, Bit>,
    pub tie: Signal<In, Bit>,
    pub locked: Signal<In, Bits<SEATS>>,
    pub standing: Signal<Out, Standing>,
    /// The winner in `standing` was restored, and pressed nothing.
    pub standing_restored: Signal<Out, Bit>,
    latest: Register<Standing>,
    latest_restored: Register<Bit>,
    phase: Signal<Local, Phase>,
}

impl Logic for Summary {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, latest, latest_restored);
        if self.state.val() == RoundState::Cleared {
            self.phase.next = Phase::Cleared;
        } else if self.state.val() == RoundState::TimedOut {
            self.phase.next = Phase::TimedOut;
        } else if self.state.val() == RoundState::Open {
            self.phase.next = Phase::Reading;
            if self.question.val().racing {
                self.phase.next = Phase::Open;
            }
        } else if self.question.val().stage == Stage::Fouled {
            self.phase.next = Phase::Foul;
        } else if self.question.val().in_bonus {
            self.phase.next = Phase::Bonus;
        } else {
            self.phase.next = Phase::Won;
        }

        if !self.question.val().reopening
            && (self.state.val() != RoundState::Won || self.question.val().decided)
        {
            self.latest.d.next.phase = self.phase.val();
            self.latest.d.next.tie = self.tie.val();
            self.latest.d.next.paused = self.paused.val();
            self.latest.d.next.overtime = self.question.val().overtime;
            self.latest.d.next.interrupted =
                self.question.val().decided && self.question.val().interrupted;
            self.latest.d.next.winner = self.winner.val();
            self.latest.d.next.locked = self.locked.val();
            self.latest_restored.d.next = self.winner_restored.val();
        }
        self.standing_restored.next = self.latest_restored.q.val();
        self.standing.next = self.latest.q.val();
    }
}
