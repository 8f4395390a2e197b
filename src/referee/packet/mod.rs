//! The questions of a match: MODAQ's or qbreader's JSON, or a spreadsheet.

mod columns;
mod error;
mod json;
mod markup;
mod options;
mod questions;
mod reading;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod words;

pub use self::error::{PacketError, PacketFault, Place};
pub use self::markup::{Span, spans};
pub use self::questions::{Bonus, MOST_PARTS, Packet, Part, Tossup};
pub use self::reading::{Preview, Reader};
pub use self::words::{Token, spoken, tokens};
