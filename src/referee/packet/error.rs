//! Why a packet was refused.

use std::fmt;

use serde::Serialize;

use crate::table::BadRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct PacketError {
    pub code: PacketFault,
    pub place: Option<Place>,
}

/// Each counts from 1. As JSON: `{"kind": "tossup", "number": 3}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "number", rename_all = "snake_case")]
pub enum Place {
    Line(usize),
    Tossup(usize),
    Bonus(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PacketFault {
    NotText,
    BadJson,
    NoTossups,
    TooManyQuestions,
    TextTooLong,
    NoQuestion,
    NoAnswer,
    BadParts,
    BadValue,
    BadKind,
    UnclearPacket,
    UnclearOrder,
    UnclearChoice,
    UnreadPoints,
    ExtraCells,
    OpenQuote,
}

impl PacketFault {
    pub(super) fn at(self, place: Place) -> PacketError {
        PacketError {
            code: self,
            place: Some(place),
        }
    }

    pub(super) fn overall(self) -> PacketError {
        PacketError {
            code: self,
            place: None,
        }
    }
}

impl From<BadRow> for PacketError {
    fn from(row: BadRow) -> Self {
        match row {
            BadRow::OpenQuote(line) => PacketFault::OpenQuote.at(Place::Line(line)),
            BadRow::TooLong(line) => PacketFault::TextTooLong.at(Place::Line(line)),
        }
    }
}

impl fmt::Display for PacketError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place::Line(number)) => write!(formatter, "line {number}: ")?,
            Some(Place::Tossup(number)) => write!(formatter, "toss-up {number}: ")?,
            Some(Place::Bonus(number)) => write!(formatter, "bonus {number}: ")?,
            None => {}
        }
        formatter.write_str(match self.code {
            PacketFault::NotText => "this is not text; save the packet as JSON, or as CSV UTF-8",
            PacketFault::BadJson => "the JSON is damaged or cut short",
            PacketFault::NoTossups => "the packet has no toss-ups; in JSON they are a list called \"tossups\"",
            PacketFault::TooManyQuestions => {
                "a packet has up to 1,000 toss-ups, and as many bonuses"
            }
            PacketFault::TextTooLong => "a question or an answer has up to 10,000 characters",
            PacketFault::NoQuestion => "the question is missing",
            PacketFault::NoAnswer => "the answer is missing",
            PacketFault::BadParts => {
                "a bonus has 1 to 10 parts, with an answer and a value for each"
            }
            PacketFault::BadValue => "a part's value is a whole number from 0 to a million",
            PacketFault::BadKind => "a row's type is tossup, leadin or bonus",
            PacketFault::UnclearPacket => {
                "this is no table headed \"question\" and \"answer\"; head it so, or choose its columns"
            }
            PacketFault::UnclearOrder => {
                "the \"answer\" may be the clue, as in Jeopardy; choose the columns"
            }
            PacketFault::UnclearChoice => "give the answer as the letter of one of its choices",
            PacketFault::UnreadPoints => {
                "a column of points is not read; choose the columns to load the packet without it"
            }
            PacketFault::ExtraCells => "this row has too many cells; quote a cell that has a comma",
            PacketFault::OpenQuote => {
                "a quote is not closed, or has a space between it and the comma before it"
            }
        })
    }
}

impl std::error::Error for PacketError {}
