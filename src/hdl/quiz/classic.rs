use rust_hdl::prelude::*;

use super::auto_repeat::AutoRepeat;
use super::bcd_counter::Bcd;
use super::contacts::HostControls;
use super::countdown::Countdown;
use super::limit::TimeLimit;
use super::overrides::{ClockOverrides, Overrides};
use super::priority_latch::PriorityLatch;
use super::round::{Round, RoundState};
use super::round_display::RoundDisplay;
use super::seven_segment::Picture;
use crate::common::timebase::Stopwatch;
use crate::spec::panel::SEATS as MOST_SEATS;

/// These are the classic rules, from clean presses to what is shown. It is wiring only, and the
/// place to start reading: the bitstreams and the exported buzzer are both built around it.
///
/// Start opens the round and runs the countdown. The first press ends the round, and the latch
/// says whose it was. A contest bends these rules through `overrides`; with those at zero, they do nothing.
#[derive(LogicBlock, Default)]
pub struct ClassicQuiz<const SEATS: usize> {
    pub clock: Signal<In, Clock>,
    /// A reset gives the next tie to the lowest seat.
    pub reset: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub second_elapsed: Signal<In, Bit>,
    pub presses: Signal<In, Bits<SEATS>>,
    pub host: Signal<In, HostControls>,
    /// This sets the time limit to `preset`.
    pub restore_limit: Signal<In, Bit>,
    pub preset: Signal<In, Bcd>,
    pub seats_from_one: Signal<In, Bit>,
    pub overrides: Signal<In, Overrides>,
    pub stopwatch: Signal<Out, Stopwatch>,
    pub state: Signal<Out, RoundState>,
    /// One bit marks the seat that pressed first, if any has.
    pub verdict: Signal<Out, Bits<SEATS>>,
    pub tie: Signal<Out, Bit>,
    /// This is the time limit, as up and down have left it.
    pub time_limit: Signal<Out, Bcd>,
    pub time_left: Signal<Out, Bcd>,
    /// This pulses in the last cycle of the clock's time.
    pub expiring: Signal<Out, Bit>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub picture: Signal<Out, Picture>,
    round: Round,
    pub latch: PriorityLatch<SEATS>,
    repeater: AutoRepeat,
    limit: TimeLimit,
    countdown: Countdown,
    display: RoundDisplay<SEATS>,
    timing: Signal<Local, ClockOverrides>,
    round_open: Signal<Local, Bit>,
    /// The clock shows its whole time.
    loading: Signal<Local, Bit>,
}

impl<const SEATS: usize> Logic for ClassicQuiz<SEATS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self, clock, round, latch, repeater, limit, countdown, display
        );

        self.round.clear.next = self.host.val().clear;
        self.round.start.next = self.host.val().start;
        self.round.pressed.next = self.presses.val().any() || self.overrides.val().award;
        self.round.expiring.next = self.countdown.expiring.val() || self.overrides.val().time_out;
        self.state.next = self.round.state.val();
        self.round_open.next = self.state.val() == RoundState::Open;

        self.latch.reset.next = self.reset.val();
        self.latch.clear.next = self.host.val().clear;
        self.latch.open.next = self.round_open.val();
        self.latch.presses.next = self.presses.val();
        self.verdict.next = self.latch.winner.val();
        self.tie.next = self.latch.tie.val();
        self.lamps.next =
            self.verdict.val() | bit_cast::<SEATS, MOST_SEATS>(self.overrides.val().winner);

        self.timing.next = self.overrides.val().timing;
        self.loading.next = self.state.val() == RoundState::Cleared || self.timing.val().load;
        self.repeater.beat.next = self.beat.val();
        self.repeater.host.next = self.host.val();
        self.limit.restore.next = self.restore_limit.val();
        self.limit.preset.next = self.preset.val();
        self.limit.step.next =
            self.repeater.step.val() && self.loading.val() && !self.overrides.val().fix_limit;
        self.limit.upward.next = self.repeater.upward.val();
        self.time_limit.next = self.limit.limit.val();

        self.stopwatch.next.restart = self.loading.val();
        self.stopwatch.next.run =
            (self.round_open.val() && !self.timing.val().hold) || self.timing.val().run;
        self.countdown.load.next = self.loading.val();
        if self.timing.val().use_time {
            self.countdown.limit.next = self.timing.val().time_given;
        } else {
            self.countdown.limit.next = self.time_limit.val();
        }
        self.countdown.second_elapsed.next = self.second_elapsed.val();
        self.countdown.stopping.next = self.presses.val().any() && self.round_open.val();
        self.time_left.next = self.countdown.time_left.val();
        self.expiring.next = self.countdown.expiring.val();

        self.display.state.next = self.state.val();
        self.display.winner.next = self.lamps.val();
        self.display.tie.next = self.tie.val();
        self.display.time_left.next = self.time_left.val();
        self.display.seats_from_one.next = self.seats_from_one.val();
        self.picture.next = self.display.picture.val();
    }
}
