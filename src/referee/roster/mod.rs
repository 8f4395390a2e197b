//! Player and team names: typed, pasted from a spreadsheet, or in a CSV or QBJ file.
//!
//! Every name is seated, benched, or quoted in a note.

mod error;
mod headed;
mod headings;
mod listing;
mod note;
mod numbering;
mod qbj;
mod seating;
#[cfg(test)]
mod tests;
mod unheaded;

use encoding_rs::Encoding;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;
use parlor_support::text::{decode_as, likely_encoding};
use serde::{Deserialize, Serialize};

pub use self::error::{Fault, RosterError};
use self::listing::Listing;
use self::note::{Note, Remark};
pub(crate) use self::qbj::is_json;
use super::table;
use crate::{Reserve, TEAMS};

/// In bytes. A QBJ file may hold a tournament's results too, and has only the server's limit.
pub const LARGEST_TABLE: usize = 64_000;

/// What the host knows better than a guess.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Choices {
    /// Singles if not given.
    pub teams: Option<Teams>,
    pub encoding: Option<String>,
    pub layout: Option<Layout>,
    /// Places in `listed_teams`, a side each, as in `4,7`.
    pub pick: Option<String>,
}

/// How a table with no header is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Every cell is a player.
    Names,
    /// Each line is one player, commas and all.
    Lines,
    NameThenTeam,
    TeamThenName,
    /// Each line is a team and then its players.
    TeamRows,
    /// Each column is a team and then its players.
    TeamColumns,
    /// After each blank line come a team and then its players.
    Blocks,
}

/// Names for a [`Setup`](crate::Setup), and how they were read. Those not given are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Roster {
    pub players: [String; SEATS],
    pub teams: [String; TEAMS],
    pub bench: Vec<Reserve>,
    /// Every team in the file.
    pub listed_teams: Vec<String>,
    /// The place in that list of each side's team.
    pub picked: Vec<Option<usize>>,
    /// `None` if the file says which column is what.
    pub layout: Option<Layout>,
    pub encoding: &'static str,
    pub notes: Vec<Note>,
}

impl Roster {
    /// Reads a file's bytes, or text as UTF-8.
    pub fn parse(bytes: &[u8], choices: &Choices) -> Result<Self, RosterError> {
        let encoding = match &choices.encoding {
            Some(label) => {
                Encoding::for_label(label.as_bytes()).ok_or(Fault::BadEncoding.overall())?
            }
            None => likely_encoding(bytes),
        };
        let text = decode_as(bytes, encoding).map_err(|fault| Fault::NotText.at(fault.line))?;
        let text = table::unfenced(&text);
        let teams = choices.teams.unwrap_or(Teams::Singles);
        let mut listing = match is_json(&text) {
            true => qbj::read(&text)?,
            false if bytes.len() > LARGEST_TABLE => return Err(Fault::TooLarge.overall()),
            false => read_table(&text, teams, choices.layout)?,
        };
        if choices.encoding.is_none() && encoding.output_encoding() != encoding_rs::UTF_8 {
            listing.note(Remark::GuessedEncoding, None, encoding.name());
        }
        let roster = seating::seat(listing, teams, choices.pick.as_deref())?;
        Ok(Self {
            encoding: encoding.name(),
            ..roster
        })
    }
}

fn read_table(text: &str, teams: Teams, layout: Option<Layout>) -> Result<Listing, RosterError> {
    let rows = table::rows(text);
    let mut listing = match (layout, headed::header_in(&rows)) {
        (None, Some(header)) => headed::read(&rows, header)?,
        _ => unheaded::read(text, rows, teams, layout)?,
    };
    numbering::settle(&mut listing);
    Ok(listing)
}
