//! Player and team names: typed, pasted from a spreadsheet, or in a CSV or QBJ file.
//!
//! Every name is seated, benched, or quoted in a note.

mod error;
mod file;
mod headed;
mod headings;
mod layout;
mod listing;
mod names;
mod note;
mod numbering;
mod paste;
mod qbj;
mod reading;
mod seating;
#[cfg(test)]
mod tests;
mod unheaded;

pub use self::error::{Fault, RosterError};
pub use self::file::Choices;
pub use self::names::Roster;
pub use self::paste::Paste;
