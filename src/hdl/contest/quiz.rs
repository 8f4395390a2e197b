use rust_hdl::prelude::*;

use super::announcer::ContestAnnouncer;
use super::markings::Markings;
use super::moderator::Moderator;
use super::order_decoder::OrderDecoder;
use super::orders::Remote;
use super::press_gate::PressGate;
use super::rule_book::RuleBook;
use super::runner_up::RunnerUp;
use super::standing::Summary;
use crate::common::skipping::watch_inputs;
use crate::common::timebase::Stopwatch;
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::classic::ClassicQuiz;
use crate::quiz::contacts::HostControls;
use crate::quiz::seven_segment::Picture;
use crate::quiz::tone::Cue;
use crate::spec::link::layout::{Rules, Standing};
use crate::spec::panel::{LEDS, SEATS};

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

/// The quiz that ships: a [`ClassicQuiz`], with a [`Moderator`] between it and the host and a
/// [`PressGate`] between it and the seats. Wiring only.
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
    rule_book: RuleBook,
    decoder: OrderDecoder,
    moderator: Moderator,
    gate: PressGate,
    pub classic: ClassicQuiz<SEATS>,
    summary: Summary,
    runner_up: RunnerUp,
    markings: Markings,
    announcer: ContestAnnouncer,
    /// With the buzz time as up and down have left it.
    rules: Signal<Local, Rules>,
}

watch_inputs!(ContestQuiz: reset, tick, beat, second_elapsed, presses, host, rebound_button, remote, preset, seats_from_one, two_way, suspended);

impl Logic for ContestQuiz {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, rule_book, decoder, moderator, gate, classic);
        clock!(self, clock, summary, runner_up, announcer);

        self.rule_book.reset.next = self.reset.val();
        self.rule_book.preset.next = self.preset.val();
        self.rule_book.offered.next = self.remote.val().set_rules;
        self.rule_book.offer.next = self.remote.val().rules;
        self.rules.next = self.rule_book.rules.val();
        self.rules.next.buzz = self.classic.time_limit.val();

        self.decoder.host.next = self.host.val();
        self.decoder.rebound_button.next = self.rebound_button.val();
        self.decoder.remote.next = self.remote.val().orders;
        self.decoder.contest.next = self.rules.val().contest;
        self.decoder.two_way.next = self.two_way.val();
        self.decoder.rules_changing.next = self.rule_book.changing.val();
        self.decoder.suspended.next = self.suspended.val();

        self.moderator.rules.next = self.rules.val();
        self.moderator.orders.next = self.decoder.orders.val();
        self.moderator.restoration.next = self.remote.val().restoration;
        self.moderator.buttons.next = self.decoder.buttons.val();
        self.moderator.suspended.next = self.suspended.val();
        self.moderator.state.next = self.classic.state.val();
        self.moderator.verdict.next = self.classic.verdict.val();
        self.moderator.expiring.next = self.classic.expiring.val();

        self.gate.tick.next = self.tick.val();
        self.gate.presses.next = self.presses.val();
        self.gate.early.next = self.rules.val().early;
        self.gate.rules_changing.next = self.rule_book.changing.val();
        self.gate.suspended.next = self.suspended.val();
        self.gate.state.next = self.classic.state.val();
        self.gate.waiting.next = self.moderator.question.val().waiting;
        self.gate.paused.next = self.moderator.paused.val();
        self.gate.wrong.next = self.moderator.locked.val();
        self.wants_ticks.next = self.gate.wants_ticks.val();

        self.classic.reset.next = self.reset.val();
        self.classic.beat.next = self.beat.val();
        self.classic.second_elapsed.next = self.second_elapsed.val();
        self.classic.presses.next = self.gate.live.val();
        self.classic.host.next = self.moderator.host.val();
        self.classic.restore_limit.next = self.rule_book.changing.val();
        self.classic.preset.next = self.rule_book.incoming.val().buzz;
        self.classic.seats_from_one.next = self.seats_from_one.val();
        self.classic.overrides.next = self.moderator.overrides.val();
        self.stopwatch.next = self.classic.stopwatch.val();
        self.lamps.next = self.classic.lamps.val();

        self.summary.state.next = self.classic.state.val();
        self.summary.question.next = self.moderator.question.val();
        self.summary.paused.next = self.moderator.paused.val();
        self.summary.winner.next = self.classic.lamps.val();
        self.summary.winner_restored.next = self.moderator.winner_restored.val();
        self.summary.tie.next = self.classic.tie.val();
        self.summary.locked.next = self.gate.locked.val();

        self.runner_up.state.next = self.classic.state.val();
        self.runner_up.presses.next = self.gate.eligible.val();
        self.runner_up.winner.next = self.classic.verdict.val();
        self.runner_up.tie.next = self.classic.tie.val();
        self.markings.classic.next = self.classic.picture.val();
        self.markings.standing.next = self.summary.standing.val();
        self.markings.contest.next = self.rules.val().contest;
        self.markings.winner.next = self.classic.lamps.val();
        self.markings.runner_up.next = self.runner_up.seats.val();
        self.leds.next = self.markings.leds.val();
        self.picture.next = self.markings.picture.val();

        self.announcer.rules.next = self.rules.val();
        self.announcer.state.next = self.classic.state.val();
        self.announcer.question.next = self.moderator.question.val();
        self.announcer.paused.next = self.moderator.paused.val();
        self.announcer.hushed.next = self.moderator.restored.val();
        self.announcer.winner.next = self.classic.lamps.val();
        self.announcer.time_left.next = self.classic.time_left.val();
        self.cue.next = self.announcer.cue.val();

        self.status.next.standing = self.summary.standing.val();
        self.status.next.presses = self.gate.recorded.val();
        self.status.next.restored = self.moderator.restored.val();
        self.status.next.winner_restored = self.summary.standing_restored.val();
        self.status.next.time_left = self.classic.time_left.val();
        self.status.next.rules = self.rules.val();
        self.status.next.rules_from_host = self.rule_book.from_host.val();
    }
}
