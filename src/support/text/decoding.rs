//! From bytes to text, whichever way they were saved.

use std::fmt;
use std::io::Read;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old DOS tools end a file with this.
const END_OF_FILE_MARK: char = '\u{1a}';

#[derive(Debug)]
pub struct NotText {
    pub line: usize,
}

impl fmt::Display for NotText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = "this is binary data, or text in an old encoding; save it as UTF-8 text";
        write!(formatter, "line {}: {cause}", self.line)
    }
}

/// Reads UTF-8, UTF-16 or GB18030. The text has `\n` line ends, no byte-order mark and no control
/// character but white space, so it is safe to show.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = decode_leniently(bytes);
    let is_binary = |found: char| {
        found == char::REPLACEMENT_CHARACTER || (found.is_control() && !found.is_whitespace())
    };
    let misread = (encoding_of(bytes) == GB18030).then(|| western_accent(&text));
    match text.find(is_binary).or(misread.flatten()) {
        Some(offset) => Err(NotText {
            line: text[..offset].matches('\n').count() + 1,
        }),
        None => Ok(text),
    }
}

/// For formats with parts that we skip, which may be in any encoding.
pub fn decode_leniently(bytes: &[u8]) -> String {
    // Joining files leaves byte-order marks in the middle too.
    (encoding_of(bytes).decode_without_bom_handling(bytes).0)
        .trim_end_matches(END_OF_FILE_MARK)
        .replace(BYTE_ORDER_MARK, "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Drops a byte-order mark, and turns UTF-16 that has one, as PowerShell writes it, into UTF-8.
pub fn decode_stream(source: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.strip_bom(true).utf8_passthru(true).build(source)
}

/// UTF-16 shows itself by its mark, or by the zero byte in its first letter or a line's end.
pub fn wide_encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    let by_line_end = |unit: &[u8; 2]| match unit {
        b"\n\0" => Some(UTF_16LE),
        b"\0\n" => Some(UTF_16BE),
        _ => None,
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => bytes.as_chunks().0.iter().find_map(by_line_end),
    }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let is_utf8 = || Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    wide_encoding_of(bytes).unwrap_or_else(|| if is_utf8() { UTF_8 } else { GB18030 })
}

/// Windows-1252's `Müller` is also valid GB18030, but gives itself away: its Chinese characters
/// come singly, inside Latin words.
fn western_accent(text: &str) -> Option<usize> {
    let pairs = || text.char_indices().zip(text.chars().skip(1));
    if pairs().any(|((_, left), right)| !left.is_ascii() && !right.is_ascii()) {
        return None;
    }
    let is_han = |found: char| found >= '\u{3400}';
    let mixed = |one: char, other: char| is_han(one) && other.is_ascii_lowercase();
    pairs()
        .find(|&((_, left), right)| mixed(left, right) || mixed(right, left))
        .map(|((offset, _), _)| offset)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::text::fold;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn encodings_and_line_ends_read_alike() {
        for saved in [
            "a\n抢答\n".into(),
            b"a\r\n\xc7\xc0\xb4\xf0\r\n".into(),
            "\u{feff}a\r\n抢答\r\n\u{1a}".into(),
            "a\r\u{feff}抢答\r".into(),
            utf16("\u{feff}a\r\n抢答\r\n", u16::to_le_bytes),
            utf16("\u{feff}a\n抢答\n", u16::to_be_bytes),
            utf16("a\n抢答\n", u16::to_le_bytes),
            utf16("a\n抢答\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&saved).unwrap(), "a\n抢答\n");
        }
    }

    #[test]
    fn what_is_not_text_is_refused_at_its_line() {
        for saved in [
            &b"one\r\ntwo\0"[..],
            b"one\ncaf\xe9\n",
            b"one\nM\xfcller\n",
            b"one\n\x1b[2J",
            b"\xff\xfea\0\n\0b",
        ] {
            let message = decode(saved).unwrap_err().to_string();
            assert!(message.starts_with("line 2: this is binary"), "{message}");
        }
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(2000))]

        #[test]
        fn any_bytes_are_refused_or_safe_to_show(
            start in select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]),
            rest in vec(prop_oneof![select(&b"a\r\n\0\x1a\xc7\xc0"[..]), any::<u8>()], 0..12),
        ) {
            if let Ok(text) = decode(&[start, &rest].concat()) {
                let shown = fold(&text);
                prop_assert!(!text.contains(['\r', BYTE_ORDER_MARK]));
                prop_assert!(!shown.contains(char::is_control));
            }
        }
    }
}
