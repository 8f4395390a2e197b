//! Games as text: Piskvork's `.psq` files, `h8h7…` strings, and lists of openings.

mod line;
mod openings;
mod pos;
mod psq;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_support::text;

use super::{Game, Rules};

pub use openings::read_openings;
pub use pos::to_pos;
pub use psq::{to_named_psq, to_psq};

/// The longest game takes 6 kB.
const RECORD_MEGABYTES: u64 = 1;

/// Reads a `.psq` file's text or an `h8h7…` string. What a `.psq` says of the size and the rule
/// overrides `rules`. No moves at all are a new game. An error names the line or the move.
pub fn parse(text: &str, rules: Rules) -> Result<Game> {
    ensure!(
        text.len() as u64 <= RECORD_MEGABYTES * 1_000_000,
        "the record is larger than the limit of {RECORD_MEGABYTES} MB"
    );
    let lines = line::lines(text);
    match lines.split_first() {
        Some((header, body)) if header.text.starts_with(psq::SIGNATURE) => {
            psq::parse(header, body, rules.rule)
        }
        _ => {
            let texts = Vec::from_iter(lines.iter().map(|line| line.text.as_str()));
            pos::parse(&texts.join(" "), rules)
        }
    }
}

/// [`parse`] on a file, which may not be empty. The players' names may be in any encoding.
pub fn read(path: &Path, rules: Rules) -> Result<Game> {
    let text = text::decode_leniently(&text::read_bytes(path, RECORD_MEGABYTES)?);
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    parse(&text, rules).with_context(|| path.display().to_string())
}
