//! A question as a host wants it back, after a correction or a power cut.

use rust_hdl::prelude::ToBits;

use super::{Phase, Standing, layout};
use crate::spec::rules::{Early, Rules};

/// The default is a question that has just been cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restoration {
    /// The host has pressed start. A winner without it has interrupted, or fouled.
    pub started: bool,
    /// The buzz clock has the rebound time.
    pub rebounded: bool,
    /// The seats shut out, a bit each. With all eight and no winner, the question is void.
    pub locked: u8,
    pub progress: Progress,
}

/// Each seat is from 0 to 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Undecided,
    TimedOut,
    Won(u8),
    Bonus(u8),
}

impl Progress {
    fn winner(self) -> Option<u8> {
        match self {
            Self::Won(seat) | Self::Bonus(seat) => Some(seat),
            Self::Undecided | Self::TimedOut => None,
        }
    }
}

impl Restoration {
    pub(super) fn layout(self) -> layout::Restoration {
        let winner = self.progress.winner();
        layout::Restoration {
            started: self.started,
            rebounded: self.rebounded,
            timed_out: self.progress == Progress::TimedOut,
            won: winner.is_some(),
            bonus: matches!(self.progress, Progress::Bonus(_)),
            seat: winner.unwrap_or(0).to_bits(),
            locked: self.locked.to_bits(),
        }
    }

    /// What a board with these rules makes of it: any clock is paused, and has its whole time.
    pub fn standing(self, rules: Rules) -> Standing {
        let live_early = matches!(rules.early, Early::Foul | Early::Legal);
        let foul = rules.early == Early::Foul && !self.started;
        let winner = self.progress.winner().map_or(0, |seat| 1 << seat);
        let void = self.progress == Progress::TimedOut || self.locked == u8::MAX;
        let to_buzz = match self.rebounded {
            _ if void => 0,
            true => rules.rebound,
            false => rules.buzz,
        };
        let (phase, paused, time_left) = match self.progress {
            _ if winner != 0 && foul => (Phase::Foul, false, to_buzz),
            Progress::Bonus(_) if rules.bonus > 0 => (Phase::Bonus, true, rules.bonus),
            _ if winner != 0 && rules.answer > 0 => (Phase::Won, true, rules.answer),
            _ if winner != 0 => (Phase::Won, false, to_buzz),
            _ if void => (Phase::TimedOut, false, to_buzz),
            _ if self.started => (Phase::Open, true, to_buzz),
            _ if live_early => (Phase::Reading, false, to_buzz),
            _ => (Phase::Cleared, false, to_buzz),
        };
        Standing {
            phase,
            paused,
            time_left,
            winner,
            locked: self.locked,
            interrupted: winner != 0 && !self.started,
            ..Standing::default()
        }
    }
}
