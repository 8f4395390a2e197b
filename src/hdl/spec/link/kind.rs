//! The codes of the commands.

/// The second byte of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ask = 1,
    Replay = 2,
    Claim = 3,
    SetRules = 4,
    Clear = 5,
    Start = 6,
    Pause = 7,
    Rebound = 8,
    Bonus = 9,
    LoadX = 10,
    LoadY = 11,
    Solve = 12,
    Stones = 13,
    SwapStep = 14,
    Duplicate = 15,
    Restore = 16,
}
