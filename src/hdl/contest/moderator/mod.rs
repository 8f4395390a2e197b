//! The moderator, and the five blocks that it is made of.

mod provisions;
mod question;
mod rebounds;
mod restorer;
mod stages;
mod timekeeper;

use rust_hdl::prelude::*;

use self::provisions::RuleReader;
pub use self::question::{Question, Stage};
use self::rebounds::Rebounds;
use self::restorer::Restorer;
use self::stages::Stages;
use self::timekeeper::Timekeeper;
use super::orders::Orders;
use crate::quiz::contacts::HostControls;
use crate::quiz::overrides::Overrides;
use crate::quiz::round::RoundState;
use crate::spec::link::layout::{Restoration, Rules};
use crate::spec::panel::SEATS;

/// Runs a contest question by working the classic quiz, as a quick host would. Wiring only.
///
/// To make the buzzers live before start, it opens the round and holds the clock. To rebound, it
/// clears the round and opens it again, which takes 2 cycles. A restoration does the same with the
/// buzzers dead, and takes 3. Under the classic rules, and with no orders but clear and start, it
/// passes those on with no delay.
#[derive(LogicBlock, Default)]
pub struct Moderator {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub orders: Signal<In, Orders>,
    pub restoration: Signal<In, Restoration>,
    /// Its up and down go on to `host`.
    pub buttons: Signal<In, HostControls>,
    /// Keeps up and down from moving the buzz time.
    pub suspended: Signal<In, Bit>,
    pub state: Signal<In, RoundState>,
    /// The latch's winner.
    pub verdict: Signal<In, Bits<SEATS>>,
    pub expiring: Signal<In, Bit>,
    pub host: Signal<Out, HostControls>,
    pub overrides: Signal<Out, Overrides>,
    pub question: Signal<Out, Question>,
    /// The clock is stopped, and the buzzers are dead.
    pub paused: Signal<Out, Bit>,
    /// The seats of the sides that have answered wrongly.
    pub locked: Signal<Out, Bits<SEATS>>,
    /// A pulse 5 cycles after an order to restore, by when its outcome shows.
    pub restored: Signal<Out, Bit>,
    pub winner_restored: Signal<Out, Bit>,
    reader: RuleReader,
    stages: Stages,
    rebounds: Rebounds,
    restorer: Restorer,
    timekeeper: Timekeeper,
}

impl Logic for Moderator {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, reader, stages, rebounds, restorer, timekeeper);
        self.reader.rules.next = self.rules.val();

        self.stages.provisions.next = self.reader.provisions.val();
        self.stages.orders.next = self.orders.val();
        self.stages.state.next = self.state.val();
        self.stages.verdict.next = self.verdict.val().any();
        self.stages.expiring.next = self.expiring.val();
        self.stages.nobody_left.next = self.rebounds.nobody_left.val();
        self.stages.restored_started.next = self.restoration.val().started;
        self.stages.restoring.next = self.restorer.restoring.val();
        self.question.next = self.stages.question.val();

        self.rebounds.teams.next = self.rules.val().teams;
        self.rebounds.orders.next = self.stages.granted.val();
        self.rebounds.restoration.next = self.restoration.val();
        self.rebounds.winner.next = self.verdict.val() | self.restorer.winner.val();
        self.rebounds.foul.next = self.question.val().foul;
        self.locked.next = self.rebounds.locked.val();

        self.restorer.orders.next = self.stages.granted.val();
        self.restorer.restoration.next = self.restoration.val();
        self.restorer.stage.next = self.question.val().stage;
        self.restored.next = self.restorer.restored.val();
        self.winner_restored.next = self.restorer.winner.val().any();

        self.timekeeper.rules.next = self.rules.val();
        self.timekeeper.orders.next = self.stages.granted.val();
        self.timekeeper.state.next = self.state.val();
        self.timekeeper.question.next = self.question.val();
        self.timekeeper.rebounded.next = self.rebounds.rebounded.val();
        self.timekeeper.nobody_left.next = self.rebounds.nobody_left.val();
        self.paused.next = self.timekeeper.paused.val();

        self.host.next = self.buttons.val();
        self.host.next.clear = self.stages.clear_round.val();
        self.host.next.start = self.stages.open_round.val();
        self.overrides.next.award = self.question.val().stage == Stage::Seating;
        self.overrides.next.time_out = self.rebounds.nobody_left.val();
        self.overrides.next.winner = self.restorer.winner.val();
        self.overrides.next.fix_limit =
            !self.question.val().waiting || self.rebounds.rebounded.val() || self.suspended.val();
        self.overrides.next.timing = self.timekeeper.overrides.val();
    }
}
