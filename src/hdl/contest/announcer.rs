use rust_hdl::prelude::*;

use super::moderator::{Question, Stage};
use crate::common::defaults::{Defaulted, Recipe};
use crate::common::register::Register;
use crate::quiz::announcer::{Announcer, WIN_HERTZ};
use crate::quiz::bcd_counter::Bcd;
use crate::quiz::round::RoundState;
use crate::quiz::tone::{Cue, Note, Tone, tone};
use crate::spec::link::layout::Rules;
use crate::spec::panel::SEATS;
use crate::spec::rules::Teams;

struct TeamTones;

impl Recipe for TeamTones {
    type Field = [Constant<Tone>; 4];

    fn make() -> Self::Field {
        [WIN_HERTZ, 667, 400, 333].map(|hertz| tone(hertz, 1000))
    }
}

/// The classic [`Announcer`] with a contest's sounds: a pitch for each team, one for a foul, the
/// alarm for an answer or bonus out of time, and a warning beep in a bonus. Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct ContestAnnouncer {
    pub clock: Signal<In, Clock>,
    pub rules: Signal<In, Rules>,
    pub state: Signal<In, RoundState>,
    pub question: Signal<In, Question>,
    pub paused: Signal<In, Bit>,
    /// Keeps quiet about a change, so that a restored winner does not sound like a new one.
    pub hushed: Signal<In, Bit>,
    pub winner: Signal<In, Bits<SEATS>>,
    pub time_left: Signal<In, Bcd>,
    pub cue: Signal<Out, Cue>,
    announcer: Announcer,
    audible: Signal<Local, RoundState>,
    team: Signal<Local, Bits<2>>,
    /// To keep the path to the speaker short, the team and its tone take a cycle each.
    winners_team: Register<Bits<2>>,
    winning: Register<Bit>,
    winners_tone: Register<Tone>,
    timing_bonus: Register<Bit>,
    warning_due: Register<Bit>,
    warned: Register<Bit>,
    team_tones: Defaulted<TeamTones>,
    foul_tone: Note<250, 1000>,
    warning_tone: Note<1000, 200>,
}

impl Logic for ContestAnnouncer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, announcer, winners_team, winning, winners_tone);
        clock!(self, clock, timing_bonus, warning_due, warned);
        self.audible.next = self.state.val();
        if self.question.val().overtime {
            self.audible.next = RoundState::TimedOut;
        } else if self.question.val().waiting
            || self.question.val().in_bonus
            || self.question.val().reopening
        {
            self.audible.next = RoundState::Cleared;
        }
        self.announcer.state.next = self.audible.val();
        self.cue.next = self.announcer.cue.val();
        if self.hushed.val() {
            self.cue.next.play = false;
        }

        self.team.next = 0.into();
        if self.rules.val().teams == Teams::TwoOfFour {
            self.team.next = self
                .team
                .val()
                .replace_bit(0, (self.winner.val() & 0xf0).any());
        } else if self.rules.val().teams == Teams::FourOfTwo {
            self.team.next = self
                .team
                .val()
                .replace_bit(0, (self.winner.val() & 0xcc).any());
            self.team.next = self
                .team
                .val()
                .replace_bit(1, (self.winner.val() & 0xf0).any());
        }
        self.winners_team.d.next = self.team.val();
        self.winners_tone.d.next = self.foul_tone.val();
        for side in 0..4 {
            if !self.question.val().foul && self.winners_team.q.val().index() == side {
                self.winners_tone.d.next = self.team_tones[side].val();
            }
        }
        self.winning.d.next = self.audible.val() == RoundState::Won;
        if self.winning.q.val() {
            self.cue.next.tone = self.winners_tone.q.val();
        }

        self.timing_bonus.d.next = self.question.val().stage == Stage::Bonus && !self.paused.val();
        self.warning_due.d.next = self.time_left.val() == self.rules.val().warning;
        self.warned.d.next = self.warning_due.q.val();
        if self.timing_bonus.q.val() {
            self.cue.next.play = self.warning_due.q.val() && !self.warned.q.val();
            self.cue.next.silence = false;
            self.cue.next.tone = self.warning_tone.val();
        }
    }
}
