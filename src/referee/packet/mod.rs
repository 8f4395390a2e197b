//! The questions of a match, and the way to them from the files that hosts have.
//!
//! `reading` tells a file's format. The readers in `tables` and `documents` fill a `Bank`, from
//! which a `Selection` takes the packet.

mod bank;
mod choices;
mod documents;
mod error;
mod hints;
mod markup;
mod notes;
mod picture;
mod preview;
mod questions;
mod reading;
mod rounds;
mod selection;
mod shown;
mod tables;
mod template;
#[cfg(test)]
mod tests;
mod words;
mod xml;

pub use self::error::{PacketError, PacketFault, Place};
pub use self::hints::Reader;
pub use self::markup::{Span, plain, spans};
pub use self::notes::Note;
pub use self::picture::Picture;
pub use self::preview::Preview;
pub use self::questions::{Bonus, MOST_PARTS, MOST_POINTS, Packet, Part, Round, RoundKind, Tossup};
pub use self::reading::{MOST_FILE_BYTES, Reading};
pub use self::selection::Selection;
pub use self::shown::Shown;
pub use self::tables::{Columns, Role};
pub use self::template::template;
pub use self::words::{Token, spoken, tokens};

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("a fixed pattern"));
        &*PATTERN
    }};
}
use pattern;
