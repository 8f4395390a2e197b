use rust_hdl::prelude::*;

use super::orders::Orders;
use crate::common::defaults::Zero;
use crate::common::register::Register;
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::round::RoundState;
use crate::spec::link::layout::{Restoration, Rules};
use crate::spec::panel::SEATS;
use crate::spec::rules::{Early, Teams};

/// The moderator's states. `docs/contributing/architecture.md` has their diagram.
#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Before start. The round is open if the rules heed an early press.
    Reading,
    /// After start, until a verdict.
    Racing,
    /// The first cycle of a rebound or a restoration, which clears the round.
    Wiping,
    /// The second, which loads the clock and opens the round.
    Reopening,
    /// The third, if it has to end the round or seat a restored winner.
    Settling,
    Fouled,
    /// There is a winner, and answers are not timed.
    Decided,
    /// One cycle, which loads the answer time.
    AnswerDue,
    Answering,
    AnswerOver,
    /// One cycle, which loads the bonus time.
    BonusDue,
    Bonus,
    BonusOver,
}

/// What a contest knows about a question, beyond the round's state.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Question {
    pub stage: Stage,
    /// The stage is one of those with a winner.
    pub decided: Bit,
    /// The stage is one of the three of a bonus.
    pub in_bonus: Bit,
    /// The stage is one of the two after an answer or bonus part ran out of time.
    pub overtime: Bit,
    /// The stage is one of the three of a rebound or a restoration.
    pub reopening: Bit,
    /// The stage's clock is stopped.
    pub paused: Bit,
    /// The question left its reading by a press, and goes back to it after a rebound.
    pub interrupted: Bit,
    /// Some side has answered wrongly, and `locked` has its seats.
    pub rebounded: Bit,
    pub locked: Bits<SEATS>,
}

/// Runs a contest question by working the classic round and countdown, as a quick host would.
///
/// To make the buzzers live before start, it opens the round and holds the clock. To rebound, it
/// clears the round and opens it again, which takes 2 cycles. A restoration does the same with the
/// buzzers dead, and takes 3. Under the classic rules, and with no orders but clear and start, it
/// passes those on with no delay.
#[derive(LogicBlock, Default)]
pub struct Moderator {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub buzz_time: Signal<In, Bcd>,
    pub orders: Signal<In, Orders>,
    pub restoration: Signal<In, Restoration>,
    pub state: Signal<In, RoundState>,
    /// The latch's winner.
    pub verdict: Signal<In, Bits<SEATS>>,
    pub expiring: Signal<In, Bit>,
    pub question: Signal<Out, Question>,
    /// The latch's winner or a restored one, which never passes through the latch.
    pub winner: Signal<Out, Bits<SEATS>>,
    pub winner_restored: Signal<Out, Bit>,
    /// The question has not begun: the round is cleared or being read.
    pub waiting: Signal<Out, Bit>,
    /// A winner would be a foul, or is one.
    pub foul: Signal<Out, Bit>,
    pub clear_round: Signal<Out, Bit>,
    pub open_round: Signal<Out, Bit>,
    /// Ends the round as won, for a restored winner.
    pub award_round: Signal<Out, Bit>,
    /// Ends the round at once, since every seat is locked out or the time was up.
    pub void_round: Signal<Out, Bit>,
    pub load_clock: Signal<Out, Bit>,
    pub clock_time: Signal<Out, Bcd>,
    pub run_clock: Signal<Out, Bit>,
    stage: Register<Stage>,
    paused: Register<Bit>,
    interrupted: Register<Bit>,
    rebounded: Register<Bit>,
    locked: Register<Bits<SEATS>>,
    /// What the restoration under way asks for.
    wanted: Register<Restoration>,
    restored_winner: Register<Bits<SEATS>>,
    awarding: Register<Bit>,
    just_started: Register<Bit>,
    nobody_left: Register<Bit>,
    times_answers: Register<Bit>,
    has_bonuses: Register<Bit>,
    calls_fouls: Register<Bit>,
    /// The stage that a winner leads to.
    on_verdict: Signal<Local, Stage>,
    decided: Signal<Local, Bit>,
    in_bonus: Signal<Local, Bit>,
    live_early: Signal<Local, Bit>,
    clock_in_use: Signal<Local, Bit>,
    side: Signal<Local, Bits<SEATS>>,
    wanted_seat: Signal<Local, Bits<SEATS>>,
    no_time: Zero<Bcd>,
}

impl Logic for Moderator {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, stage, paused, interrupted, rebounded, locked);
        dff_setup!(self, clock, wanted, restored_winner, awarding, just_started);
        dff_setup!(
            self,
            clock,
            nobody_left,
            times_answers,
            has_bonuses,
            calls_fouls
        );
        self.times_answers.d.next = self.rules.val().answer != self.no_time.val();
        self.has_bonuses.d.next = self.rules.val().bonus != self.no_time.val();
        self.calls_fouls.d.next = self.rules.val().early == Early::Foul;
        self.live_early.next =
            self.rules.val().early == Early::Foul || self.rules.val().early == Early::Legal;

        // What the stage means.
        self.in_bonus.next = self.stage.q.val() == Stage::BonusDue
            || self.stage.q.val() == Stage::Bonus
            || self.stage.q.val() == Stage::BonusOver;
        self.question.next.reopening = self.stage.q.val() == Stage::Wiping
            || self.stage.q.val() == Stage::Reopening
            || self.stage.q.val() == Stage::Settling;
        self.decided.next = self.in_bonus.val()
            || self.stage.q.val() == Stage::Fouled
            || self.stage.q.val() == Stage::Decided
            || self.stage.q.val() == Stage::AnswerDue
            || self.stage.q.val() == Stage::Answering
            || self.stage.q.val() == Stage::AnswerOver;
        self.question.next.overtime =
            self.stage.q.val() == Stage::AnswerOver || self.stage.q.val() == Stage::BonusOver;
        self.question.next.stage = self.stage.q.val();
        self.question.next.decided = self.decided.val();
        self.question.next.in_bonus = self.in_bonus.val();
        self.question.next.paused = self.paused.q.val();
        self.question.next.interrupted = self.interrupted.q.val();
        self.question.next.rebounded = self.rebounded.q.val();
        self.question.next.locked = self.locked.q.val();
        self.waiting.next = self.stage.q.val() == Stage::Reading
            && (self.state.val() == RoundState::Cleared || self.state.val() == RoundState::Open);
        self.foul.next = self.calls_fouls.q.val() && self.interrupted.q.val();
        self.winner.next = self.verdict.val() | self.restored_winner.q.val();
        self.winner_restored.next = self.restored_winner.q.val().any();

        // The clock.
        self.clock_in_use.next = self.stage.q.val() == Stage::Answering
            || self.stage.q.val() == Stage::Bonus
            || (self.stage.q.val() == Stage::Racing && self.state.val() == RoundState::Open);
        self.run_clock.next = self.clock_in_use.val() && !self.paused.q.val();
        self.paused.d.next = self.clock_in_use.val() && self.orders.val().pause;
        if self.paused.q.val() {
            self.paused.d.next = self.clock_in_use.val() && !self.orders.val().start;
        }
        self.load_clock.next = self.waiting.val()
            || self.state.val() == RoundState::Cleared
            || self.stage.q.val() == Stage::AnswerDue
            || self.stage.q.val() == Stage::BonusDue;
        if self.stage.q.val() == Stage::BonusDue {
            self.clock_time.next = self.rules.val().bonus;
        } else if self.stage.q.val() == Stage::AnswerDue {
            self.clock_time.next = self.rules.val().answer;
        } else if self.nobody_left.q.val() {
            self.clock_time.next = self.no_time.val();
        } else if self.rebounded.q.val() {
            self.clock_time.next = self.rules.val().rebound;
        } else {
            self.clock_time.next = self.buzz_time.val();
        }

        // Where each stage leads.
        self.on_verdict.next = Stage::Decided;
        if self.foul.val() {
            self.on_verdict.next = Stage::Fouled;
        } else if self.times_answers.q.val() {
            self.on_verdict.next = Stage::AnswerDue;
        }
        self.wanted_seat.next = 0.into();
        for seat in 0..SEATS {
            self.wanted_seat.next = self
                .wanted_seat
                .val()
                .replace_bit(seat, self.wanted.q.val().seat.index() == seat);
        }
        self.just_started.d.next = self.orders.val().start && self.waiting.val();
        self.awarding.d.next = false;
        self.open_round.next = false;
        match self.stage.q.val() {
            Stage::Reading => {
                self.interrupted.d.next = true;
                self.open_round.next = self.orders.val().start || self.live_early.val();
                if self.verdict.val().any() {
                    self.stage.d.next = self.on_verdict.val();
                } else if self.orders.val().start && self.waiting.val() {
                    self.stage.d.next = Stage::Racing;
                }
            }
            Stage::Racing => {
                self.interrupted.d.next = false;
                if self.verdict.val().any() {
                    self.stage.d.next = self.on_verdict.val();
                } else if self.just_started.q.val() && self.state.val() == RoundState::Won {
                    // The press came in the very cycle of start, which is early.
                    self.interrupted.d.next = true;
                    self.stage.d.next = Stage::Reading;
                }
            }
            Stage::Wiping => {
                self.paused.d.next = self.paused.q.val();
                self.restored_winner.d.next = 0.into();
                self.stage.d.next = Stage::Reopening;
            }
            Stage::Reopening => {
                self.paused.d.next = self.paused.q.val();
                self.awarding.d.next = self.wanted.q.val().won;
                self.open_round.next = !self.interrupted.q.val()
                    || self.live_early.val()
                    || self.wanted.q.val().won
                    || self.nobody_left.q.val();
                if self.paused.q.val() || self.nobody_left.q.val() {
                    self.stage.d.next = Stage::Settling;
                } else if self.interrupted.q.val() {
                    self.stage.d.next = Stage::Reading;
                } else {
                    self.stage.d.next = Stage::Racing;
                }
            }
            Stage::Settling => {
                if self.awarding.q.val() {
                    self.restored_winner.d.next = self.wanted_seat.val();
                    self.paused.d.next = self.times_answers.q.val() && !self.foul.val();
                    self.stage.d.next = self.on_verdict.val();
                    if self.wanted.q.val().bonus && self.has_bonuses.q.val() && !self.foul.val() {
                        self.paused.d.next = true;
                        self.stage.d.next = Stage::BonusDue;
                    }
                } else if self.interrupted.q.val() {
                    self.stage.d.next = Stage::Reading;
                } else {
                    self.paused.d.next = !self.nobody_left.q.val();
                    self.stage.d.next = Stage::Racing;
                }
            }
            Stage::AnswerDue => {
                self.paused.d.next = self.paused.q.val();
                self.stage.d.next = Stage::Answering;
            }
            Stage::Answering => {
                if self.expiring.val() {
                    self.stage.d.next = Stage::AnswerOver;
                } else {
                    self.stage.d.next = Stage::Answering;
                }
            }
            Stage::BonusDue => {
                self.paused.d.next = true;
                self.stage.d.next = Stage::Bonus;
            }
            Stage::Bonus => {
                if self.expiring.val() {
                    self.stage.d.next = Stage::BonusOver;
                } else {
                    self.stage.d.next = Stage::Bonus;
                }
            }
            _ => {}
        }

        // The orders that lead out of several stages, weakest first.
        self.side.next = self.winner.val();
        if self.rules.val().teams == Teams::TwoOfFour {
            self.side.next = 0x0f.into();
            if (self.winner.val() & 0xf0).any() {
                self.side.next = 0xf0.into();
            }
        } else if self.rules.val().teams == Teams::FourOfTwo {
            for seat in 0..SEATS {
                self.side.next = self.side.val().replace_bit(
                    seat,
                    self.winner.val().get_bit(seat) || self.winner.val().get_bit(seat ^ 1),
                );
            }
        }
        if self.orders.val().bonus
            && self.decided.val()
            && self.has_bonuses.q.val()
            && !self.foul.val()
        {
            self.paused.d.next = true;
            self.stage.d.next = Stage::BonusDue;
        }
        if self.orders.val().rebound && self.decided.val() && !self.in_bonus.val() {
            self.locked.d.next = self.locked.q.val() | self.side.val();
            // A foul shuts its side out, but the question has yet to have its full time.
            self.rebounded.d.next = self.rebounded.q.val() || !self.foul.val();
            self.wanted.d.next.won = false;
            self.paused.d.next = false;
            self.stage.d.next = Stage::Wiping;
        }
        if self.orders.val().restore {
            self.wanted.d.next = self.restoration.val();
            self.wanted.d.next.timed_out =
                self.restoration.val().timed_out && !self.restoration.val().won;
            self.locked.d.next = self.restoration.val().locked;
            self.rebounded.d.next = self.restoration.val().rebounded;
            self.interrupted.d.next = !self.restoration.val().started;
            self.awarding.d.next = false;
            self.paused.d.next = true;
            self.stage.d.next = Stage::Wiping;
        }
        self.nobody_left.d.next = self.locked.q.val().all() || self.wanted.q.val().timed_out;
        if self.orders.val().clear {
            self.wanted.d.next.timed_out = false;
            self.locked.d.next = 0.into();
            self.rebounded.d.next = false;
            self.restored_winner.d.next = 0.into();
            self.awarding.d.next = false;
            self.nobody_left.d.next = false;
            self.paused.d.next = false;
            self.stage.d.next = Stage::Reading;
        }

        self.clear_round.next = self.orders.val().clear || self.stage.q.val() == Stage::Wiping;
        self.award_round.next = self.awarding.q.val();
        self.void_round.next = self.nobody_left.q.val();
    }
}
