use rust_hdl::prelude::*;

use super::announcer::Announcer;
use super::auto_repeat::AutoRepeat;
use super::bcd_counter::Bcd;
use super::contacts::HostControls;
use super::countdown::Countdown;
use super::limit::TimeLimit;
use super::priority_latch::PriorityLatch;
use super::round::{Round, RoundState};
use super::round_display::RoundDisplay;
use super::seven_segment::Picture;
use super::tone::Cue;
use crate::common::timebase::Stopwatch;

/// The classic rules, from clean presses to what is shown and played. Wiring only.
#[derive(LogicBlock)]
pub struct ClassicQuiz<const SEATS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub second_elapsed: Signal<In, Bit>,
    pub presses: Signal<In, Bits<SEATS>>,
    pub host: Signal<In, HostControls>,
    pub seats_from_one: Signal<In, Bit>,
    pub stopwatch: Signal<Out, Stopwatch>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub picture: Signal<Out, Picture>,
    pub cue: Signal<Out, Cue>,
    pub round: Round,
    pub latch: PriorityLatch<SEATS>,
    pub limit: TimeLimit,
    pub countdown: Countdown,
    repeater: AutoRepeat,
    display: RoundDisplay<SEATS>,
    announcer: Announcer,
    default_limit: Constant<Bcd>,
    round_cleared: Signal<Local, Bit>,
    round_open: Signal<Local, Bit>,
}

impl<const SEATS: usize> ClassicQuiz<SEATS> {
    /// `limit` is the time limit after reset.
    pub fn new(limit: Bcd) -> Self {
        Self {
            countdown: Countdown::default(),
            second_elapsed: Signal::default(),
            stopwatch: Signal::default(),
            default_limit: Constant::new(limit),
            clock: Signal::default(),
            reset: Signal::default(),
            beat: Signal::default(),
            presses: Signal::default(),
            host: Signal::default(),
            seats_from_one: Signal::default(),
            lamps: Signal::default(),
            picture: Signal::default(),
            cue: Signal::default(),
            round: Round::default(),
            latch: PriorityLatch::default(),
            limit: TimeLimit::default(),
            repeater: AutoRepeat::default(),
            display: RoundDisplay::default(),
            announcer: Announcer::default(),
            round_cleared: Signal::default(),
            round_open: Signal::default(),
        }
    }
}

impl<const SEATS: usize> Logic for ClassicQuiz<SEATS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self, clock, round, latch, limit, countdown, repeater, display, announcer
        );

        self.round.clear.next = self.host.val().clear;
        self.round.start.next = self.host.val().start;
        self.round.pressed.next = self.presses.val().any();
        self.round.expiring.next = self.countdown.expiring.val();
        self.round_cleared.next = self.round.state.val() == RoundState::Cleared;
        self.round_open.next = self.round.state.val() == RoundState::Open;

        self.latch.reset.next = self.reset.val();
        self.latch.clear.next = self.host.val().clear;
        self.latch.open.next = self.round_open.val();
        self.latch.presses.next = self.presses.val();
        self.lamps.next = self.latch.winner.val();

        self.repeater.beat.next = self.beat.val();
        self.repeater.host.next = self.host.val();
        self.limit.restore.next = self.reset.val();
        self.limit.preset.next = self.default_limit.val();
        self.limit.step.next = self.repeater.step.val() && self.round_cleared.val();
        self.limit.upward.next = self.repeater.upward.val();

        self.stopwatch.next.restart = self.round_cleared.val();
        self.stopwatch.next.run = self.round_open.val();
        self.countdown.load.next = self.round_cleared.val();
        self.countdown.limit.next = self.limit.limit.val();
        self.countdown.second_elapsed.next = self.second_elapsed.val();
        self.countdown.stopping.next = self.presses.val().any();

        self.display.state.next = self.round.state.val();
        self.display.winner.next = self.latch.winner.val();
        self.display.tie.next = self.latch.tie.val();
        self.display.time_left.next = self.countdown.time_left.val();
        self.display.seats_from_one.next = self.seats_from_one.val();
        self.picture.next = self.display.picture.val();

        self.announcer.state.next = self.round.state.val();
        self.cue.next = self.announcer.cue.val();
    }
}
