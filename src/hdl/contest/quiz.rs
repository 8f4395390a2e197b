use rust_hdl::prelude::*;

use super::announcer::ContestAnnouncer;
use super::early_lockout::EarlyLockout;
use super::markings::Markings;
use super::moderator::Moderator;
use super::orders::{Orders, Remote};
use super::rule_book::RuleBook;
use super::runner_up::RunnerUp;
use super::standing::Summary;
use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::common::timebase::Stopwatch;
use crate::quiz::auto_repeat::AutoRepeat;
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::contacts::HostControls;
use crate::quiz::countdown::Countdown;
use crate::quiz::limit::TimeLimit;
use crate::quiz::priority_latch::PriorityLatch;
use crate::quiz::round::{Round, RoundState};
use crate::quiz::round_display::RoundDisplay;
use crate::quiz::seven_segment::Picture;
use crate::quiz::tone::Cue;
use crate::spec::link::layout::{Rules, Standing};
use crate::spec::panel::{LEDS, SEATS};
use crate::spec::rules::Early;

/// What the quiz tells a computer.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct QuizStatus {
    pub standing: Standing,
    /// Every press, in the cycle in which `standing` is as the press found it.
    pub presses: Bits<SEATS>,
    /// A pulse in the first cycle in which `standing` shows what became of a restoration.
    pub restored: Bit,
    /// The winner in `standing` is a restored one.
    pub winner_restored: Bit,
    pub time_left: Bcd,
    /// With the buzz time as the up and down buttons have left it.
    pub rules: Rules,
    pub rules_from_host: Bit,
}

/// The quiz that ships: the blocks of [`ClassicQuiz`](crate::quiz::classic::ClassicQuiz) with
/// a [`Moderator`] between them and the host. Under the classic rules the two agree in every cycle.
///
/// A change of rules clears the question.
#[derive(LogicBlock, Default)]
pub struct ContestQuiz {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    /// Needed only while `wants_ticks` is high.
    pub tick: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub second_elapsed: Signal<In, Bit>,
    pub presses: Signal<In, Bits<SEATS>>,
    pub host: Signal<In, HostControls>,
    pub rebound_button: Signal<In, Bit>,
    pub remote: Signal<In, Remote>,
    pub preset: Signal<In, Bits<3>>,
    pub seats_from_one: Signal<In, Bit>,
    /// In a contest, clear acts as it closes, and not for as long as it is closed.
    pub two_way: Signal<In, Bit>,
    /// Something else has the panel: the quiz stays cleared, and heeds no button.
    pub suspended: Signal<In, Bit>,
    pub stopwatch: Signal<Out, Stopwatch>,
    pub wants_ticks: Signal<Out, Bit>,
    pub lamps: Signal<Out, Bits<SEATS>>,
    pub leds: Signal<Out, Bits<LEDS>>,
    pub picture: Signal<Out, Picture>,
    pub cue: Signal<Out, Cue>,
    pub status: Signal<Out, QuizStatus>,
    pub round: Round,
    pub latch: PriorityLatch<SEATS>,
    pub limit: TimeLimit,
    pub countdown: Countdown,
    repeater: AutoRepeat,
    display: RoundDisplay<SEATS>,
    rule_book: RuleBook,
    moderator: Moderator,
    early_lockout: EarlyLockout,
    summary: Summary,
    runner_up: RunnerUp,
    markings: Markings,
    announcer: ContestAnnouncer,
    new_rules: Register<Bit>,
    /// Every reason to clear but a held contact.
    clear_due: Register<Bit>,
    clear_latches: Register<Bit>,
    /// A one that moves up a place in each cycle after an order to restore.
    since_restore: Register<Bits<5>>,
    early_presses: Register<Bits<SEATS>>,
    barred: Register<Bits<SEATS>>,
    recorded_presses: Register<Bits<SEATS>>,
    rules: Signal<Local, Rules>,
    remote_orders: Signal<Local, Orders>,
    locked: Signal<Local, Bits<SEATS>>,
    live_presses: Signal<Local, Bits<SEATS>>,
    pressed: Signal<Local, Bit>,
    round_open: Signal<Local, Bit>,
}

watch_inputs!(ContestQuiz: reset, tick, beat, second_elapsed, presses, host, rebound_button, remote, preset, seats_from_one, two_way, suspended);

impl Logic for ContestQuiz {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(
            self, clock, round, latch, limit, countdown, repeater, display, rule_book
        );
        clock!(
            self,
            clock,
            moderator,
            early_lockout,
            summary,
            runner_up,
            announcer
        );
        clock!(
            self,
            clock,
            new_rules,
            clear_due,
            clear_latches,
            since_restore,
            early_presses,
            barred,
            recorded_presses
        );

        // The rules, and the buzz time.
        self.rule_book.reset.next = self.reset.val();
        self.rule_book.preset.next = self.preset.val();
        self.rule_book.offered.next = self.remote.val().set_rules;
        self.rule_book.offer.next = self.remote.val().rules;
        self.rules.next = self.rule_book.rules.val();
        self.new_rules.d.next = self.rule_book.changing.val();
        self.repeater.beat.next = self.beat.val();
        self.repeater.host.next = self.host.val();
        if self.suspended.val() {
            // A button still held from Nim must not go on to repeat here.
            self.repeater.host.next.up_held = false;
            self.repeater.host.next.down_held = false;
        }
        self.limit.restore.next = self.rule_book.changing.val();
        self.limit.preset.next = self.rule_book.incoming.val().buzz;
        self.limit.step.next = self.repeater.step.val()
            && self.moderator.waiting.val()
            && !self.moderator.question.val().rebounded
            && !self.suspended.val();
        self.limit.upward.next = self.repeater.upward.val();

        // Who may win.
        self.early_lockout.forgive.next = self.new_rules.q.val();
        self.early_lockout.tick.next = self.tick.val();
        self.early_lockout.early_presses.next = self.early_presses.q.val();
        self.early_presses.d.next = 0.into();
        if self.rules.val().early == Early::Lockout
            && self.moderator.waiting.val()
            && !self.suspended.val()
        {
            self.early_presses.d.next = self.presses.val();
        }
        self.wants_ticks.next = self.early_lockout.locked.val().any();
        self.locked.next = self.moderator.question.val().locked | self.early_lockout.locked.val();
        self.barred.d.next = self.locked.val();
        self.live_presses.next = self.presses.val() & !self.barred.q.val();
        self.pressed.next = self.live_presses.val().any() && !self.moderator.question.val().paused;
        self.round_open.next = self.round.state.val() == RoundState::Open;

        // In a contest, start also pauses, and up after a win gives a bonus.
        self.remote_orders.next = self.remote.val().orders;
        self.clear_latches.d.next = self.two_way.val() && self.rules.val().contest;
        self.clear_due.d.next = self.remote_orders.val().clear
            || self.rule_book.changing.val()
            || self.suspended.val()
            || (self.clear_latches.q.val() && self.host.val().clear_pressed);
        self.moderator.orders.next.clear =
            (self.host.val().clear && !self.clear_latches.q.val()) || self.clear_due.q.val();
        self.moderator.orders.next.start = self.host.val().start || self.remote_orders.val().start;
        self.moderator.orders.next.pause =
            (self.rules.val().contest && self.host.val().start) || self.remote_orders.val().pause;
        self.moderator.orders.next.rebound = (self.rules.val().contest
            && self.rebound_button.val())
            || self.remote_orders.val().rebound;
        self.moderator.orders.next.bonus =
            (self.rules.val().contest && self.host.val().up) || self.remote_orders.val().bonus;
        self.moderator.orders.next.restore = self.remote_orders.val().restore;
        self.moderator.restoration.next = self.remote.val().restoration;
        self.since_restore.d.next = (self.since_restore.q.val() << 1)
            | bit_cast::<5, 1>(self.remote_orders.val().restore.into());
        self.moderator.rules.next = self.rules.val();
        self.moderator.buzz_time.next = self.limit.limit.val();
        self.moderator.state.next = self.round.state.val();
        self.moderator.verdict.next = self.latch.winner.val();
        self.moderator.expiring.next = self.countdown.expiring.val();

        // The classic blocks.
        self.round.clear.next = self.moderator.clear_round.val();
        self.round.start.next = self.moderator.open_round.val();
        self.round.pressed.next = self.pressed.val() || self.moderator.award_round.val();
        self.round.expiring.next = self.countdown.expiring.val() || self.moderator.void_round.val();
        self.latch.reset.next = self.reset.val();
        self.latch.clear.next = self.moderator.clear_round.val();
        self.latch.open.next = self.round_open.val() && !self.moderator.question.val().paused;
        self.latch.presses.next = self.live_presses.val();
        self.stopwatch.next.restart = self.moderator.load_clock.val();
        self.stopwatch.next.run = self.moderator.run_clock.val();
        self.countdown.load.next = self.moderator.load_clock.val();
        self.countdown.limit.next = self.moderator.clock_time.val();
        self.countdown.second_elapsed.next = self.second_elapsed.val();
        self.countdown.stopping.next = self.pressed.val() && self.round_open.val();
        self.display.state.next = self.round.state.val();
        self.display.winner.next = self.moderator.winner.val();
        self.display.tie.next = self.latch.tie.val();
        self.display.time_left.next = self.countdown.time_left.val();
        self.display.seats_from_one.next = self.seats_from_one.val();

        // What is shown, played and reported.
        self.summary.state.next = self.round.state.val();
        self.summary.question.next = self.moderator.question.val();
        self.summary.winner_restored.next = self.moderator.winner_restored.val();
        self.summary.winner.next = self.moderator.winner.val();
        self.summary.tie.next = self.latch.tie.val();
        self.summary.locked.next = self.locked.val();
        if self.round_open.val() {
            // These lag by a cycle, and are what a press is judged by.
            self.summary.locked.next = self.barred.q.val();
        }
        self.runner_up.state.next = self.round.state.val();
        self.runner_up.presses.next = self.live_presses.val();
        self.runner_up.winner.next = self.latch.winner.val();
        self.runner_up.tie.next = self.latch.tie.val();
        self.markings.classic.next = self.display.picture.val();
        self.markings.standing.next = self.summary.standing.val();
        self.markings.contest.next = self.rules.val().contest;
        self.markings.winner.next = self.moderator.winner.val();
        self.markings.runner_up.next = self.runner_up.seats.val();
        self.announcer.rules.next = self.rules.val();
        self.announcer.state.next = self.round.state.val();
        self.announcer.question.next = self.moderator.question.val();
        self.announcer.waiting.next = self.moderator.waiting.val();
        self.announcer.foul.next = self.moderator.foul.val();
        self.announcer.hushed.next = self.since_restore.q.val().get_bit(4);
        self.announcer.winner.next = self.moderator.winner.val();
        self.announcer.time_left.next = self.countdown.time_left.val();
        self.lamps.next = self.moderator.winner.val();
        self.leds.next = self.markings.leds.val();
        self.picture.next = self.markings.picture.val();
        self.cue.next = self.announcer.cue.val();

        self.recorded_presses.d.next = self.presses.val();
        if self.suspended.val() {
            self.recorded_presses.d.next = 0.into();
        }
        self.rules.next.buzz = self.limit.limit.val();
        self.status.next.standing = self.summary.standing.val();
        self.status.next.presses = self.recorded_presses.q.val();
        self.status.next.restored = self.since_restore.q.val().get_bit(4);
        self.status.next.winner_restored = self.summary.standing_restored.val();
        self.status.next.time_left = self.countdown.time_left.val();
        self.status.next.rules = self.rules.val();
        self.status.next.rules_from_host = self.rule_book.from_host.val();
    }
}
