//! Player and team names: typed, pasted from a spreadsheet, or in a workbook, CSV or QBJ file.
//!
//! Every name is given a place, or quoted in a note.

mod error;
mod file;
mod headed;
mod header;
mod headings;
mod layout;
mod listing;
mod name_lists;
mod names;
mod note;
mod numbering;
mod paste;
mod qbj;
mod reading;
mod reshaping;
mod seating;
mod sheets;
#[cfg(test)]
mod team_tests;
#[cfg(test)]
mod tests;
mod unheaded;

pub use self::error::{Fault, RosterError};
pub use self::file::Choices;
pub use self::names::Roster;
pub use self::paste::Paste;
