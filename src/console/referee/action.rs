//! What the host asks for, and what the journal holds. Both are stored as JSON, so every later
//! release must still read each name and field here.

use std::fmt;

use parlor_hdl::spec::link::Event;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Rules;
use serde::{Deserialize, Serialize};

use super::setup::{Points, TEAMS};

/// As JSON: `{"type": "start"}`, `{"type": "right", "buzz": 3, "power": true}`.
///
/// A judgement names its buzz, and an undo its entry, so a repeated request counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Starts the buzz clock, or runs a paused one, such as that of a bonus part.
    Start,
    Pause,
    /// On to the next question.
    Clear,
    /// Also sets the clock for a bonus, or else stops it.
    Right {
        buzz: u32,
        /// Only where `points.power` is set.
        #[serde(default)]
        power: bool,
        /// The clue's value, only under `points.by_clue`. Without it, `points.right` applies.
        value: Option<u32>,
    },
    /// Also rebounds the question, if the circuit still holds this buzz.
    Wrong {
        buzz: u32,
        value: Option<u32>,
    },
    /// The penalty for a foul, which also shuts its side out. To waive a foul, clear.
    Foul {
        buzz: u32,
    },
    /// Judges a part, counted from 1, of the bonus that `buzz` earned.
    Bonus {
        buzz: u32,
        part: u8,
        right: bool,
    },
    /// Adds to a side's score.
    Adjust {
        side: usize,
        points: i32,
    },
    /// Takes back the last scoring entry, which `View::can.undo` names. The circuit is not told.
    Undo {
        entry: u32,
    },
    /// Replaces every name.
    Rename {
        title: String,
        players: Box<[String; SEATS]>,
        teams: Box<[String; TEAMS]>,
    },
    /// Also clears the question. Points already given stay as they are.
    SetRules {
        rules: Rules,
        points: Points,
    },
    /// Closes the books for good.
    Finish,
}

/// One line of a match's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Event(Event),
    /// The board lost power, and with it the question.
    BoardRestarted,
    /// The board no longer had some events that the host missed.
    EventsLost,
    Action(Action),
}

/// Why an action was not taken. As JSON it is a stable code, such as `"already_judged"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    MatchFinished,
    CannotStart,
    CannotPause,
    NoSuchBuzz,
    AlreadyJudged,
    IsFoul,
    NotFoul,
    NoPowers,
    NoClueValues,
    NoBonusDue,
    NoSuchSide,
    NothingToUndo,
    NotLastEntry,
    TeamsFixed,
    BadName,
    BadRules,
    BadPoints,
}

impl Refusal {
    pub(super) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::MatchFinished => "the match is finished",
            Self::CannotStart => "no clock is waiting to start; clear first",
            Self::CannotPause => "no clock is running",
            Self::NoSuchBuzz => "there is no such buzz",
            Self::AlreadyJudged => "that has been judged already; undo it to judge it again",
            Self::IsFoul => "that press was a foul: give the penalty, or clear",
            Self::NotFoul => "that press was no foul",
            Self::NoPowers => "this match has no powers",
            Self::NoClueValues => "this match has no clue values",
            Self::NoBonusDue => "that bonus part is not due",
            Self::NoSuchSide => "there is no such side",
            Self::NothingToUndo => "there is nothing to undo",
            Self::NotLastEntry => "only the last scoring action can be undone",
            Self::TeamsFixed => "the teams cannot change after scoring; begin a new match",
            Self::BadName => "a name is one line of up to 60 characters, and a title of up to 120",
            Self::BadRules => "clocks go up to 99 s, and the buzz and rebound need at least 1 s",
            Self::BadPoints => "points go up to a million either way, and a bonus up to 10 parts",
        })
    }
}

impl std::error::Error for Refusal {}
