use rust_hdl::prelude::*;

use super::rule_book::{Early, Rules, Teams};
use crate::common::register::Register;
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::round::RoundState;
use crate::spec::panel::SEATS;

/// The host's orders, from the buttons or the link. All but `clear` are pulses.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    pub clear: Bit,
    /// Starts the buzz clock, or resumes a paused clock.
    pub start: Bit,
    /// Pauses a running clock. With `start`, it does whichever applies.
    pub pause: Bit,
    pub rebound: Bit,
    pub bonus: Bit,
}

/// What a contest knows about a question, beyond the round's state.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Question {
    /// The host has pressed start. Without this, an open round is being read.
    pub started: Bit,
    pub paused: Bit,
    /// The latch has named the winner.
    pub decided: Bit,
    /// The clock is timing an answer or a bonus part.
    pub answering: Bit,
    pub in_bonus: Bit,
    /// That answer or bonus part ran out of time.
    pub overtime: Bit,
    /// Some side has answered wrongly, and `locked` has its seats.
    pub rebounded: Bit,
    pub locked: Bits<SEATS>,
}

/// Runs a contest question by working the classic round and countdown, as a quick host would.
///
/// To make the buzzers live before start, it opens the round and holds the clock. To rebound, it
/// clears the round and opens it again, which takes 2 cycles. Under the classic rules, and with no
/// orders but clear and start, it passes those on with no delay.
#[derive(LogicBlock)]
pub struct Moderator {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub buzz_time: Signal<In, Bcd>,
    pub orders: Signal<In, Orders>,
    pub state: Signal<In, RoundState>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub expiring: Signal<In, Bit>,
    pub question: Signal<Out, Question>,
    /// The question has not begun: the round is cleared or being read.
    pub waiting: Signal<Out, Bit>,
    pub foul: Signal<Out, Bit>,
    /// The round is being cleared and opened again for a rebound.
    pub reopening: Signal<Out, Bit>,
    pub clear_round: Signal<Out, Bit>,
    pub open_round: Signal<Out, Bit>,
    /// Ends the round at once, since every seat is locked out.
    pub nobody_left: Signal<Out, Bit>,
    pub load_clock: Signal<Out, Bit>,
    pub clock_time: Signal<Out, Bcd>,
    pub run_clock: Signal<Out, Bit>,
    facts: Register<Question>,
    /// A one that moves up a place in each cycle of a rebound.
    rebound_steps: Register<Bits<3>>,
    just_started: Register<Bit>,
    all_locked: Register<Bit>,
    /// A pulse that loads the answer or bonus time.
    side_clock_due: Register<Bit>,
    times_answers: Register<Bit>,
    has_bonuses: Register<Bit>,
    /// A cycle behind the rules, so that new ones do not judge a press that they are clearing.
    calls_fouls: Register<Bit>,
    side: Signal<Local, Bits<SEATS>>,
    clock_in_use: Signal<Local, Bit>,
    no_time: Constant<Bcd>,
}

impl Default for Moderator {
    fn default() -> Self {
        Self {
            no_time: Constant::new(Bcd::new(0)),
            clock: Signal::default(),
            rules: Signal::default(),
            buzz_time: Signal::default(),
            orders: Signal::default(),
            state: Signal::default(),
            just_started: Register::default(),
            winner: Signal::default(),
            expiring: Signal::default(),
            question: Signal::default(),
            waiting: Signal::default(),
            foul: Signal::default(),
            reopening: Signal::default(),
            clear_round: Signal::default(),
            open_round: Signal::default(),
            nobody_left: Signal::default(),
            load_clock: Signal::default(),
            clock_time: Signal::default(),
            run_clock: Signal::default(),
            facts: Register::default(),
            rebound_steps: Register::default(),
            all_locked: Register::default(),
            side_clock_due: Register::default(),
            times_answers: Register::default(),
            has_bonuses: Register::default(),
            calls_fouls: Register::default(),
            side: Signal::default(),
            clock_in_use: Signal::default(),
        }
    }
}

impl Logic for Moderator {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self,
            clock,
            facts,
            rebound_steps,
            just_started,
            all_locked,
            side_clock_due,
            times_answers,
            has_bonuses,
            calls_fouls
        );
        self.question.next = self.facts.q.val();
        self.times_answers.d.next = self.rules.val().answer != self.no_time.val();
        self.has_bonuses.d.next = self.rules.val().bonus != self.no_time.val();
        self.calls_fouls.d.next = self.rules.val().early == Early::Foul;
        self.foul.next = self.calls_fouls.q.val() && !self.question.val().started;

        // Start, pause and resume.
        self.waiting.next = !self.question.val().started
            && (self.state.val() == RoundState::Cleared || self.state.val() == RoundState::Open);
        self.just_started.d.next = self.orders.val().start && self.waiting.val();
        if self.orders.val().start && self.waiting.val() {
            self.facts.d.next.started = true;
        }
        if self.just_started.q.val() && self.state.val() == RoundState::Won {
            // The press came in the very cycle of start, which is early.
            self.facts.d.next.started = false;
        }
        self.open_round.next = self.orders.val().start
            || self.question.val().started
            || self.rules.val().early == Early::Foul
            || self.rules.val().early == Early::Legal;
        self.clock_in_use.next = self.question.val().answering
            || (self.question.val().started && self.state.val() == RoundState::Open);
        self.run_clock.next = self.clock_in_use.val() && !self.question.val().paused;
        self.facts.d.next.paused = self.clock_in_use.val() && self.orders.val().pause;
        if self.question.val().paused {
            self.facts.d.next.paused = self.clock_in_use.val() && !self.orders.val().start;
        }

        // The answer and bonus clocks.
        if self.question.val().answering && self.expiring.val() {
            self.facts.d.next.answering = false;
            self.facts.d.next.overtime = true;
        }
        self.facts.d.next.decided = self.winner.val().any();
        self.side_clock_due.d.next = self.winner.val().any()
            && !self.question.val().decided
            && self.times_answers.q.val()
            && !self.foul.val();
        if self.side_clock_due.q.val() {
            self.facts.d.next.answering = true;
            self.facts.d.next.overtime = false;
            self.facts.d.next.paused = self.question.val().in_bonus;
        }
        if self.orders.val().bonus
            && self.question.val().decided
            && self.has_bonuses.q.val()
            && !self.foul.val()
        {
            self.facts.d.next.in_bonus = true;
            self.facts.d.next.overtime = false;
            self.facts.d.next.paused = true;
            self.side_clock_due.d.next = true;
        }

        // Rebounds.
        self.reopening.next = self.rebound_steps.q.val().any();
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
        self.rebound_steps.d.next = self.rebound_steps.q.val() << 1;
        if self.rebound_steps.q.val().get_bit(1) && !self.all_locked.q.val() {
            // The round is open from the next cycle. Only its closing at once needs a third step.
            self.rebound_steps.d.next = 0.into();
        }
        if self.orders.val().rebound && self.question.val().decided && !self.question.val().in_bonus
        {
            self.rebound_steps.d.next = 1.into();
            self.facts.d.next.locked = self.question.val().locked | self.side.val();
            // A foul shuts its side out, but the question has yet to have its full time.
            self.facts.d.next.rebounded = self.question.val().rebounded || !self.foul.val();
        }
        self.all_locked.d.next = self.question.val().locked.all();
        self.nobody_left.next = self.all_locked.q.val();

        self.clear_round.next = self.orders.val().clear || self.rebound_steps.q.val().get_bit(0);
        if self.clear_round.val() {
            self.facts.d.next.decided = false;
            self.facts.d.next.answering = false;
            self.facts.d.next.in_bonus = false;
            self.facts.d.next.overtime = false;
            self.facts.d.next.paused = false;
            self.side_clock_due.d.next = false;
        }
        if self.orders.val().clear {
            self.facts.d.next.started = false;
            self.facts.d.next.rebounded = false;
            self.facts.d.next.locked = 0.into();
            self.rebound_steps.d.next = 0.into();
            self.all_locked.d.next = false;
        }

        self.load_clock.next = self.waiting.val()
            || self.state.val() == RoundState::Cleared
            || self.side_clock_due.q.val();
        if self.question.val().in_bonus {
            self.clock_time.next = self.rules.val().bonus;
        } else if self.question.val().decided {
            self.clock_time.next = self.rules.val().answer;
        } else if self.all_locked.q.val() {
            self.clock_time.next = self.no_time.val();
        } else if self.question.val().rebounded {
            self.clock_time.next = self.rules.val().rebound;
        } else {
            self.clock_time.next = self.buzz_time.val();
        }
    }
}
