//! What the journal holds, as JSON. Every later release must read each name and field here, and
//! give it the same scores.

use parlor_hdl::spec::link::{Event, Standing};
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Rules;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::amendment::Amendment;
use super::setup::{Points, Setup, TEAMS};
use crate::packet::Packet;

/// One line of a match's journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Event(Event),
    /// The board lost power, and is due to get the question back.
    PowerCut,
    /// The board no longer had some events that the host missed.
    EventsLost,
    #[serde(rename = "action")]
    Deed(Deed),

    // Stored journals have the rest, and nothing writes them.
    /// The board lost power, and with it the question.
    BoardRestarted,
    /// The board could not be brought to the books. Play goes on from where it stands.
    Unrestored(Standing),
}

/// What the host did. Each means what the [`Action`] of its name asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    Start,
    Pause,
    Clear,
    Right {
        buzz: u32,
        #[serde(default)]
        power: bool,
        value: Option<u32>,
    },
    Wrong {
        buzz: u32,
        value: Option<u32>,
    },
    Foul {
        buzz: u32,
    },
    Bonus {
        buzz: u32,
        part: u8,
        right: bool,
        #[serde(default)]
        bounced: bool,
    },
    Packet {
        packet: Box<Packet>,
    },
    Mark {
        buzz: u32,
        word: u32,
    },
    ReplaceTossup,
    ReplaceBonus,
    Adjust {
        side: usize,
        points: i32,
    },
    ClueValue {
        question: u32,
        value: Option<u32>,
    },
    TakeBack {
        step: u32,
    },
    Redo {
        step: u32,
    },
    Amend(Amendment),
    ThrowOut {
        question: u32,
    },
    Substitute {
        seat: usize,
        person: usize,
    },
    Practice {
        on: bool,
    },
    Revise {
        setup: Box<Setup>,
    },
    Finish,
    Reopen,

    // Stored journals have the rest, and nothing writes them.
    /// Strikes out the last scoring entry, and leaves the circuit as it is.
    Undo {
        entry: u32,
    },
    /// Respells the title, the teams, and whoever is in each seat.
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
}

impl From<Action> for Deed {
    fn from(action: Action) -> Self {
        match action {
            Action::Start => Self::Start,
            Action::Pause => Self::Pause,
            Action::Clear => Self::Clear,
            Action::Right { buzz, power, value } => Self::Right { buzz, power, value },
            Action::Wrong { buzz, value } => Self::Wrong { buzz, value },
            Action::Foul { buzz } => Self::Foul { buzz },
            Action::Bonus {
                buzz,
                part,
                right,
                bounced,
            } => Self::Bonus {
                buzz,
                part,
                right,
                bounced,
            },
            Action::Packet { packet } => Self::Packet { packet },
            Action::Mark { buzz, word } => Self::Mark { buzz, word },
            Action::ReplaceTossup => Self::ReplaceTossup,
            Action::ReplaceBonus => Self::ReplaceBonus,
            Action::Adjust { side, points } => Self::Adjust { side, points },
            Action::ClueValue { question, value } => Self::ClueValue { question, value },
            Action::TakeBack { step } => Self::TakeBack { step },
            Action::Redo { step } => Self::Redo { step },
            Action::Amend(amendment) => Self::Amend(amendment),
            Action::ThrowOut { question } => Self::ThrowOut { question },
            Action::Substitute { seat, person } => Self::Substitute { seat, person },
            Action::Practice { on } => Self::Practice { on },
            Action::Revise { setup } => Self::Revise { setup },
            Action::Finish => Self::Finish,
            Action::Reopen => Self::Reopen,
        }
    }
}
