//! The contest rules that the circuit enforces, and the presets on its switches.

use std::time::Duration;

use rust_hdl::prelude::*;
use serde::{Deserialize, Serialize};

use super::link::wire::codes;

/// How long an early press shuts its seat out under [`Early::Lockout`].
pub const EARLY_LOCKOUT: Duration = Duration::from_millis(250);

codes! {
    /// What a press before start does. The value is its code on the link.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
    #[serde(rename_all = "snake_case")]
    pub enum Early {
        Ignored,
        Foul,
        Lockout,
        /// Buzzers are live while the question is read.
        Legal,
    }
}

codes! {
    /// Which seats play together. The value is its code on the link.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
    #[serde(rename_all = "snake_case")]
    pub enum Teams {
        Singles,
        /// Seats 0 to 3 against 4 to 7.
        TwoOfFour,
        /// Seats 0 and 1, 2 and 3, and so on.
        FourOfTwo,
    }
}

/// Times are in seconds, up to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Rules {
    /// The shield's buttons also rebound, pause and give a bonus, and its LEDs show more.
    pub contest: bool,
    pub early: Early,
    pub teams: Teams,
    /// From start to the last moment for a press. At least 1.
    pub buzz: u8,
    /// From a win to its alarm. With 0, a win freezes the clock.
    pub answer: u8,
    /// The buzz time after a wrong answer. At least 1.
    pub rebound: u8,
    /// For each part of a bonus. With 0 there are no bonuses.
    pub bonus: u8,
    /// A beep sounds when this much of a bonus is left. With 0 there is none.
    pub warning: u8,
}

/// The value is the position of the three preset switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    Classic = 0,
    QuizBowl = 1,
    ScienceBowl = 2,
    Jeopardy = 3,
    Knowledge = 4,
    Singles = 5,
    TwoTeams = 6,
    FourTeams = 7,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::QuizBowl,
        Self::ScienceBowl,
        Self::Jeopardy,
        Self::Knowledge,
        Self::Singles,
        Self::TwoTeams,
        Self::FourTeams,
    ];

    pub const fn rules(self) -> Rules {
        let (early, teams, [buzz, answer, rebound, bonus, warning]) = match self {
            Self::Classic | Self::Singles => (Early::Ignored, Teams::Singles, [30, 0, 10, 0, 0]),
            Self::QuizBowl => (Early::Legal, Teams::TwoOfFour, [3, 2, 3, 5, 0]),
            Self::ScienceBowl => (Early::Legal, Teams::TwoOfFour, [5, 0, 5, 20, 5]),
            Self::Jeopardy => (Early::Lockout, Teams::Singles, [5, 5, 5, 0, 0]),
            Self::Knowledge => (Early::Foul, Teams::Singles, [30, 30, 10, 0, 0]),
            Self::TwoTeams => (Early::Ignored, Teams::TwoOfFour, [30, 0, 10, 0, 0]),
            Self::FourTeams => (Early::Ignored, Teams::FourOfTwo, [30, 0, 10, 0, 0]),
        };
        Rules {
            contest: !matches!(self, Self::Classic),
            early,
            teams,
            buzz,
            answer,
            rebound,
            bonus,
            warning,
        }
    }
}
