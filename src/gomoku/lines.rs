//! The lines of a protocol, read in bounded memory.

use std::io::{self, BufRead};

pub struct Line {
    /// Trimmed, and never empty unless it is cut.
    pub text: String,
    /// The line was over the limit: `text` is only its start, and the rest is unread.
    pub is_cut: bool,
}

/// The next line that is not blank, ended by CR, LF or the end of input.
pub fn next(input: &mut impl BufRead, longest: usize) -> io::Result<Option<Line>> {
    let mut bytes = io::Read::bytes(input);
    let mut kept = Vec::new();
    loop {
        let byte = bytes.next().transpose()?;
        let is_cut = match byte {
            None | Some(b'\r' | b'\n') => false,
            Some(_) if kept.len() == longest => true,
            Some(byte) => {
                kept.push(byte);
                continue;
            }
        };
        // A byte-order mark, and the mark with which old DOS tools end a file.
        let text = String::from_utf8_lossy(&kept).replace(['\u{feff}', '\u{1a}'], "");
        let text = text.trim().to_owned();
        if is_cut || !text.is_empty() {
            return Ok(Some(Line { text, is_cut }));
        }
        if byte.is_none() {
            return Ok(None);
        }
        kept.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_line_is_cut_at_the_limit() {
        let mut input = io::BufReader::new(io::repeat(b'a'));
        let line = next(&mut input, 3).unwrap().unwrap();
        assert_eq!((line.text.as_str(), line.is_cut), ("aaa", true));
    }
}
