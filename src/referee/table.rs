//! From text to rows of cells, for rosters and packets. Rows come one at a time, so memory does not
//! grow with the text.

use std::io::{Cursor, Read, Take};

use csv::{ByteRecord, Reader, ReaderBuilder};
use parlor_support::text::fold;

/// Of two that split equally many lines, the later is the likelier.
pub const SEPARATORS: [char; 6] = ['、', '，', ',', '；', ';', '\t'];
/// No decoded text has this in it.
const STAND_IN: char = '\u{1f}';
const LONGEST_ROW_BYTES: usize = 250_000;

/// A line that has something on it.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// A blank line comes before it.
    pub after_gap: bool,
    /// Trimmed, and up to the last that is filled.
    pub cells: Vec<String>,
}

/// Why the row that begins on a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRow {
    OpenQuote(usize),
    TooLong(usize),
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn number(&self, column: usize) -> Option<usize> {
        let text = fold(self.cell(column));
        let digits = text
            .trim_end_matches(".0")
            .trim_end_matches(['.', ')', '号']);
        digits.trim_start_matches(['#', 's']).parse().ok()
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.filled().map(String::as_str)).join(", ")
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// The rows of a text. Nothing after a bad one is worth reading.
pub struct Rows {
    separator: char,
    /// What the reader has in place of the separator, since it splits only at a single byte.
    delimiter: char,
    reader: Reader<Take<Cursor<String>>>,
    record: ByteRecord,
}

impl Rows {
    pub fn new(text: &str, separator: char) -> Self {
        let delimiter = Some(separator).filter(char::is_ascii).unwrap_or(STAND_IN);
        // The reader would skip a second byte-order mark, and be out of step with the text.
        let text = text.trim_start_matches('\u{feff}');
        let text = text.replace(separator, &delimiter.to_string());
        let reader = ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::new(text).take(0));
        Self {
            separator,
            delimiter,
            reader,
            record: ByteRecord::new(),
        }
    }

    fn text(&self) -> &str {
        self.reader.get_ref().get_ref().get_ref()
    }

    /// The next record, whose cells may all be blank.
    fn read(&mut self) -> Result<Option<Row>, BadRow> {
        let position = self.reader.position().clone();
        let rest = &self.text()[position.byte() as usize..];
        let gap = rest.bytes().take_while(|&byte| byte == b'\n').count();
        let (start, line) = (
            position.byte() as usize + gap,
            position.line() as usize + gap,
        );
        let most = gap + LONGEST_ROW_BYTES + 1;
        self.reader.get_mut().set_limit(most as u64);
        if !matches!(self.reader.read_byte_record(&mut self.record), Ok(true)) {
            return Ok(None);
        }
        let end = self.reader.position().byte() as usize;
        if end - start > LONGEST_ROW_BYTES {
            let has_lines = self.record.as_slice().contains(&b'\n');
            return Err(if has_lines {
                BadRow::OpenQuote(line)
            } else {
                BadRow::TooLong(line)
            });
        }
        let cells = self.cells(&self.text()[start..end]);
        let mut cells = cells.ok_or(BadRow::OpenQuote(line))?;
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(Some(Row {
            line,
            after_gap: gap > 0,
            cells,
        }))
    }

    /// The reader never complains: it drops the quotes of `"Ace" Lee`, and runs an open quote on
    /// through other rows. So its cells are held against the text that it read them from.
    fn cells(&self, written: &str) -> Option<Vec<String>> {
        // Excel may name the separator on a line of its own.
        if self.record.as_slice().is_empty() || written.starts_with("sep=") {
            return Some(Vec::new());
        }
        let (mut cells, mut rest) = (Vec::new(), written);
        for cell in &self.record {
            let cell = str::from_utf8(cell).ok()?;
            let (cell, length) = match rest.starts_with('"') {
                true => quoted(cell, rest, self.delimiter)?,
                false => (unpadded(cell)?, cell.len()),
            };
            cells.push(match self.delimiter == self.separator {
                true => cell.trim().to_owned(),
                false => cell
                    .trim()
                    .replace(self.delimiter, &self.separator.to_string()),
            });
            rest = rest.get(length + 1..).unwrap_or_default();
        }
        Some(cells)
    }
}

impl Iterator for Rows {
    type Item = Result<Row, BadRow>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut after_gap = false;
        loop {
            match self.read().transpose()? {
                Ok(row) if row.cells.is_empty() => after_gap = true,
                Ok(row) if after_gap => return Some(Ok(Row { after_gap, ..row })),
                other => return Some(other),
            }
        }
    }
}

/// The cell that `written` begins with, and its length there. Quotes are syntax only where they
/// enclose the whole of it.
fn quoted<'a>(cell: &'a str, written: &'a str, delimiter: char) -> Option<(&'a str, usize)> {
    let encloses =
        |inside: &str| written.starts_with(&format!("\"{}\"", inside.replace('"', "\"\"")));
    let length = cell.len() + 2;
    if encloses(cell) || encloses(cell.trim_end()) {
        return Some((cell, length + cell.matches('"').count()));
    }
    let literal = written.get(..length)?;
    let ends_cell = written[length..].starts_with([delimiter, '\n']) || written.len() == length;
    (ends_cell && !literal.contains('\n')).then_some((literal, length))
}

/// To the reader, a quote after a space is text: `, "Lee, Bo"` comes in halves.
fn unpadded(cell: &str) -> Option<&str> {
    let Some(opened) = cell.trim().strip_prefix('"') else {
        return Some(cell);
    };
    let (inside, after) = opened.split_once('"')?;
    Some(if after.is_empty() { inside } else { cell })
}

/// Blanks the lines that fence a block of code, which come along when it is copied from a chat.
pub fn unfenced(text: String) -> String {
    match text.contains("```") {
        true => (text.split_inclusive('\n'))
            .map(|line| if line.starts_with("```") { "\n" } else { line })
            .collect(),
        false => text,
    }
}

/// A table may begin with a bracket too, as in `[Red] Ann`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.strip_prefix('[').map_or(text, str::trim_start);
    inside.starts_with('{')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, separator: char) -> Result<String, BadRow> {
        let shown = |row: Row| format!("{}:{} ", row.line, row.cells.join("|"));
        Rows::new(text, separator)
            .map(|row| row.map(shown))
            .collect()
    }

    #[test]
    fn quotes_are_syntax_only_around_a_whole_cell() {
        for (text, expected) in [
            (
                "\n\"a\nb\",\"c,\"\"d\"\"\"\n,,\n\ne,",
                "2:a\nb|c,\"d\" 6:e ",
            ),
            ("\"Ace\" Lee,\"Red, A\"", "1:\"Ace\" Lee|Red, A "),
            (
                "\"Up\" or \"Down\"?,\"To be, or\" not",
                "1:\"Up\" or \"Down\"?|\"To be, or\" not ",
            ),
            ("0, \"Ann\",\"Bo\" ,6\" nail", "1:0|Ann|Bo|6\" nail "),
        ] {
            assert_eq!(read(text, ',').unwrap(), expected);
        }
        assert_eq!(read("甲，\"乙，丙\"，丁", '，').unwrap(), "1:甲|乙，丙|丁 ");
    }

    #[test]
    fn open_quote_and_endless_row_are_refused_at_their_line() {
        let endless = "字,".repeat(LONGEST_ROW_BYTES);
        for (text, fault) in [
            ("a\n\"b,c\nd,e", BadRow::OpenQuote(2)),
            ("a\n\"b,c\n\"d\",e", BadRow::OpenQuote(2)),
            ("1, \"Lee, Bo\"", BadRow::OpenQuote(1)),
            (&format!("a\n\"b\n{endless}"), BadRow::OpenQuote(2)),
            (&format!("a\n\n{endless}"), BadRow::TooLong(3)),
        ] {
            assert_eq!(read(text, ','), Err(fault));
        }
        let after_blanks = "\n".repeat(LONGEST_ROW_BYTES * 2) + "a";
        assert_eq!(read(&after_blanks, ',').unwrap(), "500001:a ");
    }
}
