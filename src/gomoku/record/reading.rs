//! Tells a record's form by its content, and hands it to that form's reader.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use parlor_support::text;

use super::error::{Flaw, RecordError};
use super::model::Record;
use super::transcript::Transcript;
use super::{line, link, list, psq, rif, sav, sgf};
use crate::{Rules, Size};

const MEGABYTE: usize = 1_000_000;
/// Of a database or an SGF file. RenjuNet's whole database takes tens of megabytes.
pub const MOST_BYTES: usize = 200 * MEGABYTE;
/// Of the other forms. The longest game takes 6 kB.
const MOST_BYTES_OF_ONE_GAME: usize = MEGABYTE;
/// A file names its encoding within this many bytes.
const HEAD_BYTES: usize = 2000;

/// The first game of any of the forms. What a record says of the size and the rule overrides
/// `rules`. No moves at all are a new game.
pub fn parse(text: &str, rules: Rules) -> Result<Record, RecordError> {
    transcribe(text, rules.size, 1)?.replay(rules.rule)
}

/// Like [`parse`], in any encoding, for the game of this `number` in the file.
pub fn parse_bytes(
    bytes: &[u8],
    rules: Rules,
    number: NonZeroUsize,
) -> Result<Record, RecordError> {
    transcribe(&decode(bytes), rules.size, number.get())?.replay(rules.rule)
}

/// [`parse_bytes`] on a file, which may not be empty.
pub fn read(path: &Path, rules: Rules, number: NonZeroUsize) -> Result<Record> {
    let text = decode(&text::read_bytes(path, (MOST_BYTES / MEGABYTE) as u64)?);
    ensure!(!text.trim().is_empty(), "{} is empty", path.display());
    let record = transcribe(&text, rules.size, number.get()).and_then(|it| it.replay(rules.rule));
    record.with_context(|| path.display().to_string())
}

fn transcribe(text: &str, usual_size: Size, number: usize) -> Result<Transcript, RecordError> {
    let is_small = text.len() <= MOST_BYTES_OF_ONE_GAME;
    let lines = line::lines(if is_small { text } else { "" });
    // A name in a `.psq` may look like the start of any other form.
    let transcript = psq::read(&lines)
        .or_else(|| rif::read(text, number))
        .or_else(|| sgf::read(text, usual_size, number))
        .or_else(|| (!is_small).then(|| Err(too_large())))
        .or_else(|| link::read(&lines, usual_size, number))
        .or_else(|| psq::read_rec(&lines))
        .or_else(|| sav::read(&lines))
        .unwrap_or_else(|| list::read(&line::joined(&lines), usual_size))?;
    match transcript.number_in_file == number {
        true => Ok(transcript),
        false => Err(RecordError::no_such_game(number, 1)),
    }
}

fn too_large() -> RecordError {
    let megabytes = MOST_BYTES_OF_ONE_GAME / MEGABYTE;
    Flaw::TooLarge.because(format!(
        "the record is neither a RIF database nor SGF, and is larger than the limit of {megabytes} MB"
    ))
}

/// Two names are too little for a detector to go by, so a file's own word comes first. That word
/// is stale in a file that has since been saved as UTF-8.
fn decode(bytes: &[u8]) -> String {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let named = |(before, after)| {
        let (label, _) = head.split_once(before)?.1.split_once(after)?;
        Encoding::for_label_no_replacement(label.as_bytes())
    };
    let stated = [("CA[", ']'), ("encoding=\"", '"')]
        .into_iter()
        .find_map(named);
    let is_legacy = |it: &&'static Encoding| it.is_ascii_compatible() && *it != encoding_rs::UTF_8;
    match stated.filter(is_legacy) {
        Some(encoding) if str::from_utf8(bytes).is_err() => encoding.decode(bytes).0.into_owned(),
        _ => text::decode_leniently(bytes),
    }
}
