//! The lines of a stream, read in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};
use eolify::{IoExt, LF};

use super::decoding::Decoded;
use super::doubled_ends::Undoubled;

/// For a line typed at a game's prompt. The longest Gomoku game's moves take 1,020.
const LONGEST_REPLY_BYTES: usize = 20_000;

pub struct Line {
    /// Without its end.
    pub text: String,
    /// The line was over the limit: `text` is only its start, and the rest is unread.
    pub is_cut: bool,
}

/// A line ends at LF, CR, CRLF, CR CR LF or the end of the input. Reading one never waits for what follows it.
pub struct Lines<'a>(BufReader<Box<dyn Read + 'a>>);

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let decoded = Decoded::new(BufReader::new(source));
        Self(BufReader::new(Box::new(LF::wrap_reader(Undoubled::new(
            decoded,
        )))))
    }

    /// The next line, cut if it has more than `longest` bytes.
    pub fn line(&mut self, longest: usize) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        if self
            .rest()
            .take(longest as u64 + 1)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            return Ok(None);
        }
        bytes.pop_if(|last| *last == b'\n');
        Ok(Some(Line {
            is_cut: bytes.len() > longest,
            text: String::from_utf8_lossy(&bytes).into_owned(),
        }))
    }

    /// The next line that is cut or not blank, trimmed.
    pub fn filled_line(&mut self, longest: usize) -> io::Result<Option<Line>> {
        while let Some(Line { text, is_cut }) = self.line(longest)? {
            let text = text.trim().to_owned();
            if is_cut || !text.is_empty() {
                return Ok(Some(Line { text, is_cut }));
            }
        }
        Ok(None)
    }

    /// The next line that a player typed. It has no control characters, so it is safe to quote.
    pub fn reply(&mut self) -> Result<Option<String>> {
        let line = self
            .line(LONGEST_REPLY_BYTES)
            .context("cannot read standard input")?;
        let Some(Line { text, is_cut }) = line else {
            return Ok(None);
        };
        ensure!(
            !is_cut,
            "a line is longer than the limit of {LONGEST_REPLY_BYTES} bytes"
        );
        ensure!(
            !text.contains('\0'),
            "standard input is binary data; give UTF-8 text"
        );
        Ok(Some(text.replace(char::is_control, " ")))
    }

    /// What has not been read, as UTF-8 with `\n` line ends.
    pub fn rest(&mut self) -> &mut impl BufRead {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        let text = "\u{feff}h8\r\rundo\r\n\n棋\r\r\nquit";
        let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for saved in [text.as_bytes(), &utf16] {
            let mut lines = Lines::new(saved);
            let lines = Vec::from_iter(std::iter::from_fn(|| lines.reply().unwrap()));
            assert_eq!(lines, ["h8", "", "undo", "", "棋", "quit"]);
        }
    }

    #[test]
    fn mark_or_half_a_character_by_itself_does_not_end_the_input() {
        let pieces = b"\xff\xfe".chain(&b"a"[..]).chain(&b"\0\n\0"[..]);
        assert_eq!(Lines::new(pieces).reply().unwrap().unwrap(), "a");
    }

    #[test]
    fn limit_is_exact_and_cuts_an_endless_line() {
        let mut lines = Lines::new(b"abc\r\n".chain(io::repeat(b'a')));
        assert!(!lines.line(3).unwrap().unwrap().is_cut);
        assert!(lines.line(3).unwrap().unwrap().is_cut);
    }

    #[test]
    fn short_line_is_given_without_waiting_for_more() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("this would wait for ever");
            }
        }
        for typed in ["\n", "q\n", "q\r"] {
            let reply = Lines::new(typed.as_bytes().chain(Silent)).reply();
            assert_eq!(reply.unwrap().unwrap(), typed.trim());
        }
    }
}
