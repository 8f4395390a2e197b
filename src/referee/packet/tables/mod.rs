//! Questions in rows: a workbook's sheets, text with separators, or the tables of a Word file.

mod anchors;
mod board;
mod columns;
mod grid;
mod headings;
mod keys;
mod kinds;
mod rows;

use std::ops::Range;

use self::columns::{TOP_ROWS, Table};
pub use self::grid::{Anchor, Grid};
pub use self::headings::{Columns, Role};
use self::rows::Albums;
use super::bank::Bank;
use super::notes::NoteKind;
use super::picture::Album;
use super::{PacketError, PacketFault, Reader};
use crate::archive::Archive;
use crate::table::{Row, Rows, SEPARATORS};
use crate::workbook::{self, MOST_CELLS, MOST_ROWS};

/// The headings are within this many characters of the top.
const TOP_CHARACTERS: usize = 60_000;

/// The likeliest separator, and whether it finds headings.
pub fn separator(text: &str) -> (char, bool) {
    let top = &text[top(text)];
    let tops = SEPARATORS.map(|separator| {
        let rows = Rows::new(top, separator).map_while(Result::ok);
        (separator, Vec::from_iter(rows.take(TOP_ROWS)))
    });
    // Questions are full of commas, so the likeliest separator is the one that keeps to a width.
    let evenness = |rows: &[Row]| {
        let width = rows.first().map_or(0, |row| row.cells.len());
        let even = rows.iter().filter(|row| row.cells.len() == width).count();
        (even * usize::from(width > 1), rows.len())
    };
    let headed = tops.iter().find(|(_, rows)| is_headed(rows));
    let likeliest = headed.or(tops.iter().max_by_key(|(_, rows)| evenness(rows)));
    (likeliest.map_or(',', |it| it.0), headed.is_some())
}

fn top(text: &str) -> Range<usize> {
    let is_blank = |found: char| found.is_whitespace() || SEPARATORS.contains(&found);
    let first = text.find(|found| !is_blank(found)).unwrap_or(text.len());
    let end = text[first..].char_indices().nth(TOP_CHARACTERS);
    let start = text[..first].rfind('\n').map_or(0, |at| at + 1);
    start..end.map_or(text.len(), |(at, _)| first + at)
}

pub fn is_headed(rows: &[Row]) -> bool {
    Table::headed(rows).is_some()
}

pub fn read_text(
    text: &str,
    separator: char,
    reader: &Reader,
    beside: Option<Album>,
    bank: &mut Bank,
) -> Result<(), PacketError> {
    let (mut rows, mut cells) = (Vec::new(), 0);
    for row in Rows::new(text, separator) {
        let row = row?;
        cells += row.cells.len();
        if rows.len() == MOST_ROWS || cells > MOST_CELLS {
            return Err(PacketFault::TooManyQuestions.overall());
        }
        rows.push(row);
    }
    let grid = Grid {
        name: None,
        rows,
        anchors: Vec::new(),
    };
    read(vec![grid], reader, None, beside, bank)
}

pub fn read_workbook(
    archive: &Archive,
    reader: &Reader,
    beside: Option<Album>,
    bank: &mut Bank,
) -> Result<(), PacketError> {
    let grids = anchors::with_pictures(workbook::sheets(archive)?, archive)?;
    read(grids, reader, Some(Album::new(archive)), beside, bank)
}

/// A sheet with no questions is passed over, unless all are such.
pub fn read<'a, 'b>(
    mut grids: Vec<Grid>,
    reader: &Reader,
    within: Option<Album<'a>>,
    beside: Option<Album<'b>>,
    bank: &mut Bank,
) -> Result<(), PacketError> {
    grids.retain(|grid| !grid.rows.is_empty());
    let tables = grids.iter().enumerate().map(|(place, grid)| {
        let mut table = Table::survey(&grid.rows);
        table.choose(reader, place);
        bank.tables.push((grid.name.clone(), table.columns.clone()));
        (grid, table)
    });
    let tables = Vec::from_iter(tables);
    let is_settled = |table: &Table| table.settled().is_ok();
    let settled = tables.iter().filter(|it| is_settled(&it.1)).count();
    let mut albums = Albums { within, beside };
    for (grid, table) in &tables {
        bank.notes.sheet = grid.name.clone();
        if settled > 0 && !is_settled(table) {
            bank.notes.add(NoteKind::UnreadSheet, None, "");
            continue;
        }
        let outcome = table.settled();
        let outcome =
            outcome.and_then(|()| rows::read(grid, table, settled > 1, &mut albums, bank));
        outcome.map_err(|error| PacketError {
            sheet: grid.name.clone(),
            ..error
        })?;
    }
    bank.notes.sheet = None;
    Ok(())
}
