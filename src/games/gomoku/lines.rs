//! The lines of a protocol, read in bounded memory.

use std::io::{self, BufRead};

pub struct Line {
    /// Trimmed, and never empty unless it is cut.
    pub text: String,
    /// The line was over the limit, and `text` is only its start.
    pub is_cut: bool,
}

/// The next line that is not blank, ended by CR, LF or the end of input.
pub fn next(input: &mut impl BufRead, longest: usize) -> io::Result<Option<Line>> {
    let mut bytes = io::Read::bytes(input);
    let (mut kept, mut is_cut) = (Vec::new(), false);
    loop {
        match bytes.next().transpose()? {
            end @ (None | Some(b'\r' | b'\n')) => {
                // A byte-order mark, and the mark with which old DOS tools end a file.
                let text = String::from_utf8_lossy(&kept).replace(['\u{feff}', '\u{1a}'], "");
                let text = text.trim().to_owned();
                if is_cut || !text.is_empty() {
                    return Ok(Some(Line { text, is_cut }));
                }
                if end.is_none() {
                    return Ok(None);
                }
                kept.clear();
            }
            Some(byte) if kept.len() < longest => kept.push(byte),
            Some(_) => is_cut = true,
        }
    }
}
