//! What a host sends.

use rust_hdl::prelude::*;

use super::layout::{self, Payload};
use super::wire::Wire;
use super::{Kind, Query, Restoration, VERSION, frame};
use crate::spec::rules::Rules;

/// The board answers each with its [`State`](super::State), after any events that are due. None
/// of them can press a contestant's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Asks for the state. Its tag is ignored.
    Ask,
    /// Sends the events again, from this number or else from the oldest kept. Its tag is ignored.
    Replay {
        from: u16,
    },
    /// Gives the board a number to repeat in its state. Power-up makes that 0, which is how a
    /// host learns that the events are being numbered afresh.
    Claim {
        session: u32,
    },
    /// Also clears the question. The rules hold until a preset switch moves, or reset.
    SetRules(Rules),
    Clear,
    /// Starts the question's clock, or resumes a paused one. It never pauses.
    Start,
    Pause,
    /// Locks out the winner's side, and reopens the question for the rest.
    Rebound,
    /// Sets the clock for a bonus part, paused.
    Bonus,
    Nim(Query),
    /// Puts the question where the host's books have it.
    Restore(Restoration),
}

impl Command {
    /// The bytes to send. The board skips a command whose `tag` is that of the last one, so a
    /// host sends the same frame again until the state shows its tag.
    pub fn frame(self, tag: u8) -> Vec<u8> {
        let nothing = Payload::default();
        let (kind, payload) = match self {
            Self::Ask => (Kind::Ask, nothing),
            Self::Replay { from } => (Kind::Replay, u64::from(from).into()),
            Self::Claim { session } => (Kind::Claim, u64::from(session).into()),
            Self::SetRules(rules) => (Kind::SetRules, layout::Rules::from(rules).recast()),
            Self::Clear => (Kind::Clear, nothing),
            Self::Start => (Kind::Start, nothing),
            Self::Pause => (Kind::Pause, nothing),
            Self::Rebound => (Kind::Rebound, nothing),
            Self::Bonus => (Kind::Bonus, nothing),
            Self::Restore(question) => (Kind::Restore, question.layout().recast()),
            Self::Nim(query) => query.encode(),
        };
        let command = layout::Command {
            version: VERSION.to_bits(),
            kind,
            tag: tag.to_bits(),
            payload,
        };
        frame::frame(&command.to_bytes())
    }
}
