//! The codes in the messages: the kinds of command and of report, and the phases.

use rust_hdl::prelude::*;
use serde::{Deserialize, Serialize};

use super::wire::codes;

codes! {
    /// A command's kind.
    pub enum Kind {
        /// 0, and every code past the last. The board refuses it.
        Unknown,
        Ask,
        Replay,
        Claim,
        SetRules,
        Clear,
        Start,
        Pause,
        Rebound,
        Bonus,
        LoadX,
        LoadY,
        Solve,
        Stones,
        SwapStep,
        Duplicate,
        Restore,
    }
}

/// A report's kind.
pub const EVENT: u8 = 0x81;
pub const STATE: u8 = 0x82;
pub const ANSWER: u8 = 0x83;

codes! {
    /// In the order of their codes.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
    #[serde(rename_all = "snake_case")]
    pub enum Phase {
        /// A press cannot win. Every clear passes through this phase, and no rebound does.
        Cleared,
        /// Before start, under a rule that makes a press an interruption or a foul.
        Reading,
        Open,
        Won,
        /// The buzz time ran out, or every side is locked out.
        TimedOut,
        Foul,
        Bonus,
    }
}
