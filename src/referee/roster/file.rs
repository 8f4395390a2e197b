//! A file, which gives all the names of a match.

use encoding_rs::{Encoding, UTF_8};
use parlor_hdl::spec::rules::Teams;
use parlor_support::text::{decode_as, likely_encoding};
use serde::Deserialize;

use super::error::{Fault, RosterError};
use super::layout::Layout;
use super::names::Roster;
use super::note::Remark;
use super::{reading, seating};

/// What the host knows better than a guess.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Choices {
    /// Singles if not given.
    pub teams: Option<Teams>,
    /// Singles give way to the teams that the file has.
    #[serde(default)]
    pub fit: bool,
    pub encoding: Option<String>,
    /// The host's language, which hints at the encoding.
    pub lang: Option<String>,
    pub layout: Option<Layout>,
    /// Places in `listed_teams`, a side each, as in `4,7`.
    pub pick: Option<String>,
}

impl Roster {
    /// Reads a file's bytes, or text as UTF-8.
    pub fn parse(bytes: &[u8], choices: &Choices) -> Result<Self, RosterError> {
        let encoding = match &choices.encoding {
            Some(label) => {
                Encoding::for_label(label.as_bytes()).ok_or(Fault::BadEncoding.overall())?
            }
            None => likely_encoding(bytes, choices.lang.as_deref()),
        };
        let (text, encoding) =
            decode_as(bytes, encoding).map_err(|fault| Fault::NotText.at(fault.line))?;
        let sides = choices.teams.unwrap_or(Teams::Singles);
        let mut listing = reading::read(text, sides, choices.layout)?;
        if choices.encoding.is_none() && encoding.output_encoding() != UTF_8 {
            listing.note(Remark::GuessedEncoding, None, encoding.name());
        }
        let sides = match sides {
            Teams::Singles if choices.fit => seating::sides_for(&listing),
            given => given,
        };
        Ok(Self {
            encoding: encoding.name(),
            ..seating::seat(listing, sides, choices.pick.as_deref())?
        })
    }
}
