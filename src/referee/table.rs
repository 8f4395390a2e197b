//! From text to rows of cells, for rosters and packets.
//!
//! A CSV reader would not do: it takes no full-width comma, and drops the quotes of `"Ace" Lee`.

use parlor_support::text::fold;

/// Of two that split equally many lines, the later is the likelier.
pub const SEPARATORS: [char; 6] = ['、', '，', ',', '；', ';', '\t'];

/// A line that has something on it.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// A blank line comes before it.
    pub after_gap: bool,
    pub cells: Vec<String>,
}

/// A cell as headings are compared: folded, and with nothing but its letters.
fn letters(cell: &str) -> String {
    fold(cell).replace(|found: char| !found.is_alphabetic(), "")
}

/// The columns that have the first of `headings` that any has. Spaces part the headings.
pub fn columns_headed(cells: &[String], headings: &str) -> Vec<usize> {
    let bare = Vec::from_iter(cells.iter().map(|cell| letters(cell)));
    let columns = |heading: &str| Vec::from_iter((0..bare.len()).filter(|&it| bare[it] == heading));
    let mut found = headings.split(' ').map(columns);
    found
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}

/// "Player 2" is one of the headings that "Player" is.
pub fn is_one_of(headings: &str, cell: &str) -> bool {
    let bare = letters(cell);
    headings.split(' ').any(|heading| heading == bare)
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

    /// It has a date, a colon, or more words than a name.
    pub fn reads_as_title(&self) -> bool {
        self.filled().map(|cell| fold(cell)).any(|cell| {
            let ideographs = cell.chars().filter(|found| ('一'..='鿿').contains(found));
            cell.contains(':')
                || cell.chars().filter(char::is_ascii_digit).count() >= 4
                || cell.split(' ').count() > 3
                || ideographs.count() > 5
        })
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

pub fn rows(text: &str) -> Vec<Row> {
    let split_by = SEPARATORS.map(|separator| split(text, separator));
    let lines_split = |rows: &Vec<Row>| rows.iter().filter(|row| row.filled().count() > 1).count();
    let cells = |rows: &Vec<Row>| rows.iter().map(|row| row.cells.len()).sum::<usize>();
    (split_by.into_iter())
        .max_by_key(|rows| (lines_split(rows), cells(rows)))
        .unwrap_or_default()
}

pub fn split(mut text: &str, separator: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let (mut line, mut after_gap) = (1, false);
    while !text.is_empty() {
        let (cells, rest) = first_row(text, separator);
        let row = Row {
            line,
            after_gap,
            cells,
        };
        after_gap = row.filled().next().is_none();
        // Excel may name the separator on a line of its own.
        if !after_gap && !text.starts_with("sep=") {
            rows.push(row);
        }
        line += text[..text.len() - rest.len()].matches('\n').count();
        text = rest;
    }
    rows
}

fn first_row(mut text: &str, separator: char) -> (Vec<String>, &str) {
    let mut cells = Vec::new();
    loop {
        let (cell, rest) = quoted_cell(text, separator).unwrap_or_else(|| {
            let (cell, rest) = text.split_at(text.find([separator, '\n']).unwrap_or(text.len()));
            (cell.to_owned(), rest)
        });
        cells.push(cell.trim().to_owned());
        match rest.strip_prefix(separator) {
            Some(next) => text = next,
            None => return (cells, rest.strip_prefix('\n').unwrap_or(rest)),
        }
    }
}

/// Quotes are syntax only where they enclose the whole cell.
fn quoted_cell(text: &str, separator: char) -> Option<(String, &str)> {
    let mut rest = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        cell.push_str(piece);
        let Some(after_doubled) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            let ends_cell = after.is_empty() || after.starts_with([separator, '\n']);
            return ends_cell.then_some((cell, after));
        };
        cell.push('"');
        rest = after_doubled;
    }
}

/// Blanks the lines that fence a block of code, which come along when it is copied from a chat.
pub fn unfenced(text: &str) -> String {
    let lines = text
        .split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line });
    Vec::from_iter(lines).join("\n")
}
