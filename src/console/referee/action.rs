//! What the host asks for, and what the journal holds. Both are stored as JSON, so every later
//! release must still read each name and field here.

use parlor_hdl::spec::link::Event;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Rules;
use serde::{Deserialize, Serialize};

use super::setup::{Points, TEAMS};

/// As JSON: `{"type": "start"}`, `{"type": "right", "buzz": 3, "power": true}`.
///
/// A judgement names its buzz, and an undo its entry, so a repeated request counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        power: bool,
        /// The clue's value, only under `points.by_clue`. Without it, `points.right` applies.
        #[cfg_attr(test, ts(optional = nullable))]
        value: Option<u32>,
    },
    /// Also rebounds the question, if the circuit still holds this buzz.
    Wrong {
        buzz: u32,
        #[cfg_attr(test, ts(optional = nullable))]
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
