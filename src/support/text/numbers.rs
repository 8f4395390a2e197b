//! Whole numbers as people type and save them, read from a stream in constant memory.

use std::io::{BufRead, ErrorKind, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::decoding::Decoded;
use super::quote;

/// In bytes. No number needs as many.
const LONGEST_WORD: usize = 200;
const CHUNK_BYTES: usize = 8192;
const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;

/// Unlike `text::fold`, this leaves superscripts alone, or 10¹⁸ would read as 1018.
pub fn plain(text: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        '\u{2212}' => Some('-'),
        '\r' | '\n' => Some(character),
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    };
    text.chars().filter_map(plain).collect()
}

/// A number on the command line.
pub fn argument(text: &str) -> Result<u64> {
    parse(plain(text).trim())
}

fn parse(word: &str) -> Result<u64> {
    word.parse().map_err(|_| {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        let quoted = quote(word);
        if word.strip_prefix('-').is_some_and(is_digits) {
            anyhow!("{quoted} is negative; give a whole number from 0 up")
        } else if is_digits(word.strip_prefix('+').unwrap_or(word)) {
            anyhow!("{quoted} is too large; the most is {}", u64::MAX)
        } else {
            anyhow!("{quoted} is not a whole number; use digits alone, with spaces between numbers")
        }
    })
}

/// With the mark that old DOS tools end a file with.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// UTF-8 or marked UTF-16 text.
pub struct Input<R> {
    source: Decoded<R>,
    ended: bool,
    text: String,
    /// How much of `text` has been read.
    at: usize,
    line: u64,
    after_return: bool,
}

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: Decoded::new(source),
            ended: false,
            text: String::new(),
            at: 0,
            line: 1,
            after_return: false,
        }
    }

    /// The line of the last number.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// None at the end of the input. An error names the line.
    pub fn number(&mut self) -> Result<Option<u64>> {
        if !self.skip_space()? {
            return Ok(None);
        }
        let line = self.line;
        let word = self.word()?;
        let number = parse(word).and_then(|number| {
            ensure!(word.len() <= LONGEST_WORD, "{} is too long", quote(word));
            Ok(number)
        });
        number.map(Some).with_context(|| format!("line {line}"))
    }

    /// Whether anything follows.
    fn skip_space(&mut self) -> Result<bool> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(&byte) if is_space(byte) => {
                    self.line += u64::from(byte == b'\r' || byte == b'\n' && !self.after_return);
                    self.after_return = byte == b'\r';
                    self.at += 1;
                }
                Some(_) => break,
                None if self.ended => return Ok(false),
                None => self.refill()?,
            }
        }
        self.after_return = false;
        Ok(true)
    }

    /// The text up to the next space, or a piece of it that is too long.
    fn word(&mut self) -> Result<&str> {
        let length = loop {
            let rest = &self.text.as_bytes()[self.at..];
            match rest.iter().position(|&byte| is_space(byte)) {
                Some(length) => break length,
                None if self.ended || rest.len() > LONGEST_WORD => break rest.len(),
                None => self.refill()?,
            }
        };
        self.at += length;
        Ok(&self.text[self.at - length..self.at])
    }

    fn refill(&mut self) -> Result<()> {
        let mut buffer = [0; CHUNK_BYTES];
        let length = match self.source.read(&mut buffer) {
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            Err(error) => bail!("cannot read the input: {error}"),
        };
        self.ended = length == 0;
        self.text.drain(..self.at);
        self.at = 0;
        match str::from_utf8(&buffer[..length])? {
            fresh if fresh.is_ascii() => self.text += fresh,
            fresh => self.text += &plain(fresh),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn read(bytes: &[u8], chunk: usize) -> Result<Vec<(u64, u64)>, String> {
        let mut input = Input::new(BufReader::with_capacity(chunk, bytes));
        let mut found = Vec::new();
        while let Some(number) = input.number().map_err(|error| format!("{error:#}"))? {
            found.push((input.line(), number));
        }
        Ok(found)
    }

    #[test]
    fn saved_forms_read_alike_wherever_the_chunks_end() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            Vec::from_iter(text.encode_utf16().flat_map(bytes))
        };
        for saved in [
            "12 3\n\n45".into(),
            "\u{feff}12\t+3\r\n\r\n045\r\n\u{1a}".into(),
            "１２\u{3000}３\r\r\u{a0}4５\u{200b}".into(),
            utf16("\u{feff}12 3\r\n\r\n45", u16::to_le_bytes),
            utf16("\u{feff}12 3\n\n45\n", u16::to_be_bytes),
        ] {
            for chunk in 2..12 {
                assert_eq!(read(&saved, chunk).unwrap(), [(1, 12), (1, 3), (3, 45)]);
            }
        }
    }

    #[test]
    fn what_might_be_misread_is_refused_at_its_line() {
        for word in ["10¹⁸", "1,000", "1.5", "1e3", "0x10", "①", "\u{1b}[2J"] {
            let message = read(format!("1\n{word}").as_bytes(), 64).unwrap_err();
            assert!(message.starts_with("line 2: \""), "{message}");
            assert!(message.contains("not a whole number") && !message.contains('\u{1b}'));
        }
    }

    #[test]
    fn endless_word_is_refused() {
        let mut input = Input::new(BufReader::new(io::repeat(b'0')));
        assert!(format!("{:#}", input.number().unwrap_err()).contains("too long"));
    }

    #[test]
    fn any_bytes_read_the_same_in_small_chunks_as_in_large() {
        let mut random = ChaCha8Rng::seed_from_u64(4);
        let likely = "0123456789 \r\n\t-+９\u{feff}".as_bytes();
        for _ in 0..3000 {
            let length = random.random_range(0..40);
            let bytes = Vec::from_iter((0..length).map(|_| match random.random_bool(0.9) {
                true => *likely.choose(&mut random).unwrap(),
                false => random.random(),
            }));
            assert_eq!(read(&bytes, 2), read(&bytes, 64), "{bytes:?}");
        }
    }
}
