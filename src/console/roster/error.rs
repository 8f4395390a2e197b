//! Why a roster was refused.

use std::fmt;

use serde::Serialize;

/// As JSON: `{"code": "team_full", "line": 6}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RosterError {
    pub code: Fault,
    /// From 1. `None` if the fault is in no one line.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    TooLarge,
    NotText,
    NoNames,
    UnclearColumns,
    BadName,
    BadSeat,
    SeatTaken,
    SeatOfOtherTeam,
    TooManyPlayers,
    TooManyTeams,
    TeamFull,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> RosterError {
        RosterError {
            code: self,
            line: Some(line),
        }
    }

    pub(super) fn overall(self) -> RosterError {
        RosterError {
            code: self,
            line: None,
        }
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        formatter.write_str(match self.code {
            Fault::TooLarge => "the roster is larger than the limit of 64 kB",
            Fault::NotText => "this is not text in a known encoding; save it as CSV UTF-8",
            Fault::NoNames => "the roster has no names",
            Fault::UnclearColumns => {
                "head the players' column with \"name\", and quote a name that has a comma"
            }
            Fault::BadName => "a name is one line of up to 60 characters",
            Fault::BadSeat => "seats are numbered 1 to 8, or 0 to 7",
            Fault::SeatTaken => "this seat already has a player",
            Fault::SeatOfOtherTeam => "this seat is not among those of the player's team",
            Fault::TooManyPlayers => "there are only eight seats",
            Fault::TooManyTeams => "this is one team more than the rules have",
            Fault::TeamFull => "this team has no seat left",
        })
    }
}

impl std::error::Error for RosterError {}
