//! Why a record is refused: in English, and in parts from which a page can word it.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    TooLarge,
    NotAMove,
    OffBoard,
    Taken,
    AfterEnd,
    /// By the moves' numbers, colours or count.
    MoveMissing,
    BadSize,
    BadRule,
    BadSgf,
    BadDatabase,
    OtherGame,
    /// The file has fewer games than the number asked for.
    NoSuchGame,
}

/// Each counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    Move(usize),
}

#[derive(Debug)]
pub struct RecordError {
    pub flaw: Flaw,
    pub place: Option<Place>,
    /// The text at fault, where there is one. It is safe to print.
    pub subject: String,
    message: String,
}

impl Flaw {
    pub(super) fn because(self, message: impl fmt::Display) -> RecordError {
        RecordError {
            flaw: self,
            place: None,
            subject: String::new(),
            message: message.to_string(),
        }
    }

    /// The message is the subject, then `rest`.
    pub(super) fn of(self, subject: impl fmt::Display, rest: &str) -> RecordError {
        RecordError {
            subject: subject.to_string(),
            ..self.because(format!("{subject} {rest}"))
        }
    }
}

impl RecordError {
    /// The subject is the count of games.
    pub(super) fn no_such_game(number: usize, games: usize) -> Self {
        let message = format!("there is no game {number}; the file has {games}");
        Self {
            subject: games.to_string(),
            ..Flaw::NoSuchGame.because(message)
        }
    }

    pub(super) fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Move(number) => write!(formatter, "move {number}"),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = self.place {
            write!(formatter, "{place}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for RecordError {}
