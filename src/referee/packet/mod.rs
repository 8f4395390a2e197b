//! The questions of a match: MODAQ's or qbreader's JSON, or a spreadsheet.

mod json;
mod markup;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;

use parlor_support::text::decode;
use serde::{Deserialize, Serialize};

pub use self::markup::{Span, spans};
pub use self::words::{Token, spoken, tokens};

const MOST_QUESTIONS: usize = 1000;
pub const MOST_PARTS: usize = 10;
/// In characters.
const LONGEST_TEXT: usize = 10_000;
const LONGEST_NAME: usize = 200;
const MOST_POINTS: u32 = 1_000_000;

/// Texts keep their markup. It is stored in the journal, as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Packet {
    pub name: String,
    pub tossups: Vec<Tossup>,
    pub bonuses: Vec<Bonus>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Tossup {
    pub question: String,
    pub answer: String,
    /// How many words come before the power mark. Scores depend on it, so it is stored.
    pub power_words: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Bonus {
    pub leadin: String,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Part {
    pub question: String,
    pub answer: String,
    /// Without it, the match's points for a bonus part apply.
    pub value: Option<u32>,
}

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
}

impl Packet {
    pub fn parse(bytes: &[u8]) -> Result<Self, PacketError> {
        let text =
            decode(bytes).map_err(|fault| PacketFault::NotText.at(Place::Line(fault.line)))?;
        let text = crate::table::unfenced(&text);
        let packet = match crate::roster::is_json(&text) {
            true => json::read(&text)?,
            false => spreadsheet::read(&text)?,
        };
        packet.check().map(|()| packet)
    }

    pub fn check(&self) -> Result<(), PacketError> {
        if self.tossups.is_empty() {
            return Err(PacketFault::NoTossups.overall());
        }
        if self.tossups.len().max(self.bonuses.len()) > MOST_QUESTIONS {
            return Err(PacketFault::TooManyQuestions.overall());
        }
        for (number, tossup) in (1..).zip(&self.tossups) {
            check_pair(&tossup.question, &tossup.answer)
                .map_err(|fault| fault.at(Place::Tossup(number)))?;
        }
        for (number, bonus) in (1..).zip(&self.bonuses) {
            bonus
                .check()
                .map_err(|fault| fault.at(Place::Bonus(number)))?;
        }
        Ok(())
    }
}

impl Tossup {
    fn new(question: &str, answer: &str) -> Self {
        Self {
            power_words: words::power_words(question),
            question: question.to_owned(),
            answer: answer.to_owned(),
        }
    }
}

impl Bonus {
    fn check(&self) -> Result<(), PacketFault> {
        if !(1..=MOST_PARTS).contains(&self.parts.len()) {
            return Err(PacketFault::BadParts);
        }
        if self.parts.iter().any(|part| part.value > Some(MOST_POINTS)) {
            return Err(PacketFault::BadValue);
        }
        check_length(&self.leadin)?;
        self.parts
            .iter()
            .try_for_each(|part| check_pair(&part.question, &part.answer))
    }
}

fn check_pair(question: &str, answer: &str) -> Result<(), PacketFault> {
    for (text, fault) in [
        (question, PacketFault::NoQuestion),
        (answer, PacketFault::NoAnswer),
    ] {
        check_length(text)?;
        if spans(text).iter().all(|span| span.text.trim().is_empty()) {
            return Err(fault);
        }
    }
    Ok(())
}

fn check_length(text: &str) -> Result<(), PacketFault> {
    (text.chars().count() <= LONGEST_TEXT)
        .then_some(())
        .ok_or(PacketFault::TextTooLong)
}

impl PacketFault {
    fn at(self, place: Place) -> PacketError {
        PacketError {
            code: self,
            place: Some(place),
        }
    }

    fn overall(self) -> PacketError {
        PacketError {
            code: self,
            place: None,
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
            PacketFault::NoTossups => "the packet has no toss-ups",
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
                "head the columns \"question\" and \"answer\", and quote a cell that has a comma"
            }
        })
    }
}

impl std::error::Error for PacketError {}
