//! A record's lines, and the fields in them.

use parlor_support::text;

use super::error::Place;

/// Trimmed and not blank.
pub struct Line {
    pub number: usize,
    /// Folded.
    pub text: String,
    /// For names.
    pub as_written: String,
}

impl Line {
    pub fn place(&self) -> Place {
        Place::Line(self.number)
    }
}

pub fn lines(text: &str) -> Vec<Line> {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n");
    let numbered = (1..).zip(text.split(['\n', '\r']));
    let lines = numbered.map(|(number, line)| Line {
        number,
        text: text::fold(line).trim().to_owned(),
        as_written: line.trim().to_owned(),
    });
    lines.filter(|line| !line.text.is_empty()).collect()
}

/// As written.
pub fn joined(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(|line| line.as_written.as_str())).join(" ")
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|it| !it.is_empty())
}

/// `None` unless the text is all whole numbers. A gap between two commas is a lost number.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    let mut cells = text.trim_end_matches([',', ';', ' ']).split([',', ';']);
    let is_whole = cells.all(|cell| !cell.trim().is_empty());
    let numbers = fields(text).map(|field| field.parse::<i32>().ok().map(i64::from));
    is_whole.then(|| numbers.collect())?
}
