//! From an `.xlsx` file to sheets of rows, with each cell as a spreadsheet would show it.
//!
//! Cells are read one at a time, so blank rows and the way to a stray cell cost no memory.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::panic::catch_unwind;

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

pub use crate::archive::BadFile;
use crate::archive::{Archive, is_old_office, is_zip};
use crate::table::Row;

/// The part of the zip that lists the sheets.
pub const WORKBOOK: &str = "xl/workbook.xml";
const MOST_SHEETS: usize = 100;
/// These are of all the sheets together. A blank cell counts if a filled one is to its right.
pub const MOST_ROWS: usize = 100_000;
pub const MOST_CELLS: usize = 2_000_000;
const MOST_TEXT_BYTES: usize = 64 << 20;
/// Excel's own limit.
const LONGEST_FORMAT: usize = 255;

pub struct Sheet {
    pub name: String,
    /// Those with something in them. A row's `line` is its number in the sheet.
    pub rows: Vec<Row>,
}

/// Whether the file is for [`sheets`] to read or refuse, and so is no text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    is_zip(bytes) || is_old_office(bytes)
}

/// The sheets that are not hidden. A merged cell repeats down its first column, in the rows that
/// have anything else.
pub fn sheets(archive: &Archive) -> Result<Vec<Sheet>, BadFile> {
    if !archive.has(WORKBOOK) {
        return Err(BadFile::OtherFormat);
    }
    let bytes = archive.bytes();
    catch_unwind(|| read(bytes)).unwrap_or(Err(BadFile::Damaged))
}

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;
/// By their numbers, from 0.
type Grid = BTreeMap<u32, Vec<String>>;

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadFile> {
    let mut book = Book::new(Cursor::new(bytes)).or(Err(BadFile::Damaged))?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    if listed.len() > MOST_SHEETS {
        return Err(BadFile::TooLarge);
    }
    let mut used = Used::default();
    let sheet = |calamine::Sheet { name, .. }| {
        let mut grid = cells(&mut book, &name, &mut used)?;
        let merged = book.merge_cells_by_sheet_name(&name);
        for area in merged.or(Err(BadFile::Damaged))? {
            repeat_down(&mut grid, area, &mut used)?;
        }
        let rows = rows(grid);
        Ok(Sheet { name, rows })
    };
    listed.into_iter().map(sheet).collect()
}

#[derive(Default)]
struct Used {
    rows: usize,
    cells: usize,
    text_bytes: usize,
}

impl Used {
    fn put(&mut self, row: &mut Vec<String>, column: usize, text: &str) -> Result<(), BadFile> {
        self.rows += usize::from(row.is_empty());
        self.cells += column.saturating_sub(row.len()) + 1;
        self.text_bytes += text.len();
        if self.rows > MOST_ROWS || self.cells > MOST_CELLS || self.text_bytes > MOST_TEXT_BYTES {
            return Err(BadFile::TooLarge);
        }
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), "");
        Ok(())
    }
}

fn cells(book: &mut Book, sheet: &str, used: &mut Used) -> Result<Grid, BadFile> {
    let mut options = FormatOptions::default();
    if book.has_1904_epoch() {
        options.date_system = DateSystem::Date1904;
    }
    let mut reader = (book.worksheet_cells_reader(sheet)).or(Err(BadFile::Damaged))?;
    let mut grid = Grid::new();
    while let Some((cell, style)) = (reader.next_cell_with_style_id()).or(Err(BadFile::Damaged))? {
        let text = shown(cell.get_value(), reader.styles().get(style), &options);
        let (row, column) = cell.get_position();
        if !text.trim().is_empty() {
            used.put(grid.entry(row).or_default(), column as usize, text.trim())?;
        }
    }
    Ok(grid)
}

fn shown(value: &DataRef, style: Option<&Style>, options: &FormatOptions) -> String {
    let number = |number: f64| {
        let format = style.and_then(|it| it.number_format.as_ref());
        let code = format.map_or("General", |format| match format.format_id {
            // These follow the reader's country, which the file does not name.
            Some(32 | 33 | 55 | 56) if number < 1.0 => "h:mm:ss",
            Some(14 | 27..=36 | 50..=58) => "yyyy-mm-dd",
            _ if (1..=LONGEST_FORMAT).contains(&format.format_code.len()) => &format.format_code,
            _ => "General",
        });
        ssfmt::format(number, code, options).unwrap_or_else(|_| number.to_string())
    };
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::Int(whole) => number(*whole as f64),
        DataRef::Float(float) => number(*float),
        DataRef::DateTime(date) => number(date.as_f64()),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
    }
}

fn repeat_down(grid: &mut Grid, area: Dimensions, used: &mut Used) -> Result<(), BadFile> {
    let (top, column) = (area.start.0, area.start.1 as usize);
    let Some(text) = grid.get(&top).and_then(|row| row.get(column)).cloned() else {
        return Ok(());
    };
    let mut below = grid.range_mut(top..=area.end.0.max(top)).skip(1);
    below.try_for_each(|(_, row)| used.put(row, column, &text))
}

fn rows(grid: Grid) -> Vec<Row> {
    let mut next = 0;
    let row = |(place, mut cells): (u32, Vec<String>)| {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let (line, after_gap) = (place as usize + 1, place as usize > next);
        next = line;
        Row {
            line,
            after_gap,
            cells,
        }
    };
    grid.into_iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use rust_xlsxwriter::{Format, Workbook};
    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;

    fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadFile> {
        super::sheets(&Archive::open(bytes)?)
    }

    fn lines(book: &mut Workbook) -> Vec<String> {
        let sheets = sheets(&book.save_to_buffer().unwrap()).unwrap();
        let line = |row: &Row| format!("{}:{}", row.line, row.cells.join("|"));
        Vec::from_iter(sheets.iter().flat_map(|it| &it.rows).map(line))
    }

    #[test]
    fn cells_read_as_they_are_shown() {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        let formats = [
            (0.1 + 0.2, Format::new()),
            (13_800_138_000.0, Format::new()),
            (0.5, Format::new().set_num_format_index(9)),
            (7.0, Format::new().set_num_format("000")),
            (18172.0, Format::new().set_num_format_index(14)),
            (18172.0, Format::new().set_num_format_index(31)),
            (18172.0, Format::new().set_num_format("m\"月\"d\"日\"")),
        ];
        for (column, (number, format)) in (1..).zip(&formats) {
            sheet.write_with_format(2, column, *number, format).unwrap();
        }
        sheet.write(3, 0, true).unwrap();
        assert_eq!(
            lines(&mut book),
            [
                "3:|0.3|13800138000|50%|007|1949-10-01|1949-10-01|10月1日",
                "4:TRUE"
            ]
        );
    }

    #[test]
    fn merged_cell_repeats_down_and_hidden_sheet_is_left_out() {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet();
        (sheet.merge_range(0, 0, 0, 1, "Title", &Format::new())).unwrap();
        (sheet.merge_range(1, 0, 9, 0, "Red", &Format::new())).unwrap();
        sheet.write_column(1, 1, ["Ann", "Bo"]).unwrap();
        (book.add_worksheet().set_hidden(true).write(0, 0, "x")).unwrap();
        assert_eq!(lines(&mut book), ["1:Title", "2:Red|Ann", "3:Red|Bo"]);
    }

    #[test]
    fn one_far_cell_is_read_and_a_column_of_them_is_refused() {
        let mut book = Workbook::new();
        book.add_worksheet().write(1_048_575, 16_383, "x").unwrap();
        assert!(lines(&mut book)[0].starts_with("1048576:||"));
        (book.add_worksheet().write_column(0, 16_383, ["x"; 200])).unwrap();
        let refusal = sheets(&book.save_to_buffer().unwrap()).err();
        assert_eq!(refusal, Some(BadFile::TooLarge));
    }

    #[test]
    fn what_is_no_sound_workbook_is_refused_with_its_cause() {
        let zipped = |name: &str, bytes: &[u8]| {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
            zip.finish().unwrap().into_inner()
        };
        let bomb = zipped("xl/workbook.xml", &vec![b' '; 9 << 20]);
        for (bytes, fault) in [
            (&bomb[..], BadFile::TooLarge),
            (&bomb[..100], BadFile::Damaged),
            (&zipped("xl/workbook.xml", b"<a"), BadFile::Damaged),
            (&zipped("word/document.xml", b""), BadFile::OtherFormat),
            (b"\xd0\xcf\x11\xe0", BadFile::OtherFormat),
        ] {
            assert!(is_workbook(bytes));
            assert_eq!(sheets(bytes).err(), Some(fault));
        }
    }
}
