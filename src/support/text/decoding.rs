//! From bytes to text, whichever way they were saved.

use std::fmt;
use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};
use eolify::{LF, Normalize};

/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
const SAMPLE_BYTES: usize = 32_000;

#[derive(Debug)]
pub struct NotText {
    pub line: usize,
}

impl fmt::Display for NotText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = "this is binary data, or text in an unknown encoding; save it as UTF-8 text";
        write!(formatter, "line {}: {cause}", self.line)
    }
}

/// The text has `\n` line ends and no control character but white space, so it is safe to show.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(bytes, likely_encoding(bytes, None)).map(|(text, _)| text)
}

/// Like [`decode`], and gives the encoding that was used: a byte-order mark overrules `encoding`.
pub fn decode_as(
    bytes: &[u8],
    encoding: &'static Encoding,
) -> Result<(String, &'static Encoding), NotText> {
    let (text, used, is_malformed) = encoding.decode(bytes);
    let text = LF::normalize_str(&text);
    let is_binary = |found: char| {
        is_malformed && found == char::REPLACEMENT_CHARACTER
            || found.is_control() && !found.is_whitespace()
    };
    match text.find(is_binary) {
        Some(offset) => Err(NotText {
            line: text[..offset].matches('\n').count() + 1,
        }),
        None => Ok((text, used)),
    }
}

/// For formats with parts that we skip, which may hold anything.
pub fn decode_leniently(bytes: &[u8]) -> String {
    LF::normalize_str(&likely_encoding(bytes, None).decode(bytes).0)
}

/// `language` is the reader's, as in `zh-Hans`. The detector takes it as a country's domain.
pub fn likely_encoding(bytes: &[u8], language: Option<&str>) -> &'static Encoding {
    let domain = language
        .filter(|it| it.starts_with("zh"))
        .map(|_| &b"cn"[..]);
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(domain, Utf8Detection::Allow)
}

/// A stream as UTF-8, in whole characters, with U+FFFD for whatever is not text.
///
/// A stream cannot wait for a detector: it is UTF-8, or marked UTF-16 as PowerShell writes it.
/// `encoding_rs_io` would hold back a prompt's first reply until it had three bytes.
pub(super) struct Decoded<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
}

impl<R> Decoded<R> {
    pub fn new(source: R) -> Self {
        let decoder = Some(UTF_8.new_decoder());
        Self { source, decoder }
    }
}

impl<R: BufRead> Read for Decoded<R> {
    /// `buffer` must have room for a character.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let bytes = self.source.fill_buf()?;
            let (_, used, written, _) = decoder.decode_to_utf8(bytes, buffer, bytes.is_empty());
            if bytes.is_empty() {
                self.decoder = None;
            }
            self.source.consume(used);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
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
            "\u{feff}a\r\n抢答\r\n".into(),
            "a\r抢答\r".into(),
            utf16("\u{feff}a\r\n抢答\r\n", u16::to_le_bytes),
            utf16("\u{feff}a\n抢答\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&saved).unwrap(), "a\n抢答\n");
        }
    }

    #[test]
    fn older_encodings_are_told_apart() {
        use encoding_rs::*;
        for (encoding, names) in [
            (GB18030, "张三\n李四\n王小明\n"),
            (GB18030, "姓名\n李雷\nZoë\n"),
            (BIG5, "林志豪\n張雅婷\n黃俊傑\n"),
            (SHIFT_JIS, "鈴木一郎\n高橋美咲\n"),
            (EUC_KR, "박지훈\n최수빈\n"),
            (WINDOWS_1251, "Мария\nДмитрий\n"),
            (WINDOWS_1252, "Hélène\nJürgen\n"),
            (WINDOWS_1252, "André\nBo\n"),
        ] {
            assert_eq!(decode(&encoding.encode(names).0).unwrap(), names);
        }
    }

    #[test]
    fn language_settles_a_short_text() {
        let saved = encoding_rs::GBK.encode("红队\r\n蓝队\r\n").0;
        let encoding = likely_encoding(&saved, Some("zh-Hans"));
        assert_eq!(decode_as(&saved, encoding).unwrap().0, "红队\n蓝队\n");
    }

    #[test]
    fn long_text_is_told_by_its_first_foreign_letters() {
        let text = "a".repeat(SAMPLE_BYTES * 2 + 1) + &"这是一道题。".repeat(SAMPLE_BYTES / 8);
        for encoding in [UTF_8, encoding_rs::GBK] {
            assert!(decode(&encoding.encode(&text).0).unwrap() == text);
        }
    }

    #[test]
    fn utf16_without_its_mark_is_refused() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&utf16("Ann\nBo\n", order)).unwrap_err().line, 1);
        }
    }

    #[test]
    fn what_is_not_text_is_refused_at_its_line() {
        for saved in [
            &b"one\r\ntwo\0"[..],
            b"\xef\xbb\xbfone\ncaf\xe9\n",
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
                prop_assert!(!text.contains('\r'));
                prop_assert!(!shown.contains(char::is_control));
            }
        }
    }
}
