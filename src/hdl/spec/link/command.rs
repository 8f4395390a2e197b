//! What a host sends: version, kind, tag, and eight bytes of payload.

use super::{COMMAND_BYTES, Kind, Query, Restoration, VERSION, frame, rules};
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
        let (kind, payload): (Kind, &[u8]) = match self {
            Self::Ask => (Kind::Ask, &[]),
            Self::Replay { from } => (Kind::Replay, &from.to_le_bytes()),
            Self::Claim { session } => (Kind::Claim, &session.to_le_bytes()),
            Self::SetRules(chosen) => (Kind::SetRules, &rules::encode(chosen)),
            Self::Clear => (Kind::Clear, &[]),
            Self::Start => (Kind::Start, &[]),
            Self::Pause => (Kind::Pause, &[]),
            Self::Rebound => (Kind::Rebound, &[]),
            Self::Bonus => (Kind::Bonus, &[]),
            Self::Restore(restoration) => (Kind::Restore, &restoration.encode()),
            Self::Nim(query) => {
                let (kind, operands) = query.encode();
                (kind, &operands.to_le_bytes())
            }
        };
        let mut message = [&[VERSION, kind as u8, tag], payload].concat();
        message.resize(COMMAND_BYTES, 0);
        frame::frame(&message)
    }
}
