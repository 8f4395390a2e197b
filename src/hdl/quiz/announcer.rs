use rust_hdl::prelude::*;

use super::round::RoundState;
use super::tone::{Cue, Note};
use crate::common::register::Register;

pub const WIN_HERTZ: u64 = 2000;

/// The announcer cues a tone whenever the round changes state, and silence while it is cleared. The
/// latency is 1 cycle.
#[derive(LogicBlock, Default)]
pub struct Announcer {
    pub clock: Signal<In, Clock>,
    pub state: Signal<In, RoundState>,
    pub cue: Signal<Out, Cue>,
    announced: Register<RoundState>,
    changed: Register<Bit>,
    start_beep: Note<1000, 500>,
    win_chime: Note<WIN_HERTZ, 1000>,
    alarm: Note<500, 2000>,
}

impl Logic for Announcer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, announced, changed);
        self.announced.d.next = self.state.val();
        self.changed.d.next = self.state.val() != self.announced.q.val();

        self.cue.next.play = self.changed.q.val();
        self.cue.next.silence = self.announced.q.val() == RoundState::Cleared;
        match self.announced.q.val() {
            RoundState::Won => self.cue.next.tone = self.win_chime.val(),
            RoundState::TimedOut => self.cue.next.tone = self.alarm.val(),
            _ => self.cue.next.tone = self.start_beep.val(),
        }
    }
}
