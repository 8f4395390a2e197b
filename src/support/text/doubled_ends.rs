//! Printing CRLF on Windows leaves CR CR LF, which would read as two line ends.

use std::io::{self, BufRead, BufReader, Read};

/// Drops the middle byte of each CR CR LF, wherever the source's pieces are cut.
pub struct Undoubled<R> {
    source: BufReader<R>,
    is_after_return: bool,
}

impl<R: Read> Undoubled<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            is_after_return: false,
        }
    }
}

impl<R: Read> Read for Undoubled<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.is_after_return && self.source.fill_buf()?.starts_with(b"\r") {
            self.source.consume(1);
            if !self.source.fill_buf()?.starts_with(b"\n") {
                return (&b"\r"[..]).read(out);
            }
        }
        let ready = self.source.fill_buf()?;
        let second_return = ready.windows(2).position(|pair| pair == b"\r\r");
        let length = (&ready[..second_return.map_or(ready.len(), |first| first + 1)]).read(out)?;
        self.is_after_return = out[..length].ends_with(b"\r");
        self.source.consume(length);
        Ok(length)
    }
}

#[test]
fn doubled_end_is_found_across_any_cut() {
    let text = b"a\r\r\nb\r\rc\r\n\r\r";
    for cut in 0..text.len() {
        let mut read = String::new();
        let pieces = text[..cut].chain(&text[cut..]);
        Undoubled::new(pieces).read_to_string(&mut read).unwrap();
        assert_eq!(read, "a\r\nb\r\rc\r\n\r\r");
    }
}
