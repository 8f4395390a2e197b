//! Games as text, in our forms and other programs', and lists of openings.

mod error;
mod line;
mod list;
mod openings;
mod psq;
mod sav;
mod sgf;
#[cfg(test)]
mod tests;
mod transcript;

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_support::text;

use super::{Game, Rule, Rules};

pub use error::{Flaw, Place, RecordError};
pub use list::to_pos;
pub use openings::read_openings;
pub use psq::to_psq;
pub use sgf::to_sgf;

/// The longest game takes 6 kB, without comments.
const RECORD_MEGABYTES: u64 = 1;

/// Black's, then white's. A person has none.
pub type Names<'a> = [Option<&'a str>; 2];

#[derive(Debug)]
pub struct Record {
    pub game: Game,
    pub notices: Vec<Notice>,
}

/// What the reader of a record should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    RuleAssumed(Rule),
    /// The move of this number was the last, and could not be played.
    Forfeit(usize),
    /// The file has this many games.
    FirstGameOf(usize),
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RuleAssumed(rule) => write!(
                formatter,
                "The record names no rule, so it is taken as {rule}."
            ),
            Self::Forfeit(number) => write!(
                formatter,
                "Move {number} was illegal and forfeited the game, so the record stops before it."
            ),
            Self::FirstGameOf(games) => {
                write!(formatter, "The file has {games} games. This is the first.")
            }
        }
    }
}

/// Reads any of the forms. What a record says of the size and the rule overrides `rules`. No moves
/// at all are a new game.
pub fn parse(text: &str, rules: Rules) -> Result<Record, RecordError> {
    if text.len() as u64 > RECORD_MEGABYTES * 1_000_000 {
        let message = format!("the record is larger than the limit of {RECORD_MEGABYTES} MB");
        return Err(Flaw::TooLarge.because(message));
    }
    let lines = line::lines(text);
    let transcript = psq::read(&lines)
        .or_else(|| sgf::read(text, rules.size))
        .or_else(|| psq::read_rec(&lines))
        .or_else(|| sav::read(&lines))
        .unwrap_or_else(|| list::read(&line::joined(&lines), rules.size));
    transcript?.replay(rules.rule)
}

/// [`parse`] on a file, which may not be empty. The players' names may be in any encoding.
pub fn read(path: &Path, rules: Rules) -> Result<Record> {
    let text = text::decode_leniently(&text::read_bytes(path, RECORD_MEGABYTES)?);
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    parse(&text, rules).with_context(|| path.display().to_string())
}
