//! Games as text, in our forms and other programs', and lists of openings.

mod error;
mod line;
mod link;
mod list;
mod model;
mod notice;
mod openings;
mod psq;
mod reading;
mod result;
mod rif;
mod sav;
mod sgf;
mod sgf_syntax;
#[cfg(test)]
mod tests;
mod transcript;

pub use error::{Flaw, Place, RecordError};
pub use list::to_pos;
pub use model::{Players, Record};
pub use notice::Notice;
pub use openings::read_openings;
pub use psq::to_psq;
pub use reading::{MOST_BYTES, parse, parse_bytes, read};
pub use result::{Cause, GameResult};
pub use sgf::to_sgf;
