//! From a text or a sheet to a listing whose names and seats are fit to use.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;

use super::error::{Fault, RosterError};
use super::header::header_in;
use super::headings::is_marked_as_staff;
use super::layout::Layout;
use super::listing::{Entrant, Listing, is_name};
use super::note::Remark;
use super::reshaping::reshaped;
use super::{headed, numbering, qbj, unheaded};
use crate::table::{BadRow, Row, Rows, SEPARATORS, is_json, unfenced};

/// In bytes of UTF-8. A QBJ file may hold a tournament's results too, and has the server's limit.
pub const LARGEST_TABLE: usize = 64_000;
const MOST_ROWS: usize = 2000;
const MOST_COLUMNS: usize = 100;

/// The entrants' numbers are seats, from 0.
pub fn read(text: String, sides: Teams, layout: Option<Layout>) -> Result<Listing, RosterError> {
    let text = unfenced(text);
    checked(match is_json(&text) {
        true => qbj::read(&text)?,
        false => read_table(&text, sides, layout)?,
    })
}

/// As [`read`] does for the same table in a text.
pub fn read_sheet(
    rows: &[Row],
    sides: Teams,
    layout: Option<Layout>,
) -> Result<Listing, RosterError> {
    let cells = rows.iter().flat_map(|row| &row.cells);
    if cells.map(String::len).sum::<usize>() > LARGEST_TABLE {
        return Err(Fault::TooLarge.overall());
    }
    let rows = within_limits(rows.iter().cloned().map(Ok))?;
    let line = |row: &Row| Row {
        cells: vec![Vec::from_iter(row.filled().map(String::as_str)).join(" ")],
        ..*row
    };
    checked(read_rows(
        &Vec::from_iter(rows.iter().map(line)),
        rows,
        sides,
        layout,
    )?)
}

pub fn has_header(rows: &[Row]) -> bool {
    header_in(&rows[..rows.len().min(MOST_ROWS)]).is_some()
}

fn checked(mut listing: Listing) -> Result<Listing, RosterError> {
    check_names(&listing)?;
    let first_number = usize::from(!listing.entrants.iter().any(|it| it.number == Some(0)));
    for entrant in &mut listing.entrants {
        entrant.number = entrant.number.map(|number| number - first_number);
        if entrant.number >= Some(SEATS) {
            return Err(Fault::BadSeat.on(entrant.line));
        }
    }
    Ok(listing)
}

fn read_table(text: &str, sides: Teams, layout: Option<Layout>) -> Result<Listing, RosterError> {
    if text.len() > LARGEST_TABLE {
        return Err(Fault::TooLarge.overall());
    }
    let rows = within_limits(Rows::new(text, likeliest_separator(text)))?;
    read_rows(&lines(text, &rows), rows, sides, layout)
}

/// `lines` are the same as `rows`, with a cell to a line.
fn read_rows(
    lines: &[Row],
    rows: Vec<Row>,
    sides: Teams,
    layout: Option<Layout>,
) -> Result<Listing, RosterError> {
    let table = reshaped(rows.clone());
    let headed = match (layout, header_in(&table)) {
        (Some(_), _) => None,
        (None, Some(header)) => Some(headed::read(&table, header)?),
        (None, None) => headed::read_teams_alone(&table),
    };
    let mut listing = headed.map_or_else(|| unheaded::read(lines, rows, sides, layout), Ok)?;
    let staff = (listing.entrants).extract_if(.., |it| is_marked_as_staff(&it.name));
    for Entrant { name, line, .. } in Vec::from_iter(staff) {
        listing.note(Remark::PassedOver, line, name);
    }
    numbering::settle(&mut listing);
    Ok(listing)
}

/// Each row as one cell, as it is written.
fn lines(text: &str, rows: &[Row]) -> Vec<Row> {
    let written = Vec::from_iter(text.lines());
    let whole = |row: &Row| match row.cells.len() {
        1 => row.clone(),
        _ => Row {
            cells: vec![written[row.line - 1].trim().to_owned()],
            ..*row
        },
    };
    rows.iter().map(whole).collect()
}

fn likeliest_separator(text: &str) -> char {
    let merit = |&separator: &char| {
        let rows = Rows::new(text, separator).take(MOST_ROWS);
        let rows = Vec::from_iter(rows.filter_map(Result::ok));
        let lines_split = rows.iter().filter(|row| row.filled().count() > 1).count();
        (
            lines_split,
            // It parts the names in a cell as often as it parts cells.
            separator != '、',
            rows.iter().map(|row| row.cells.len()).sum::<usize>(),
        )
    };
    let present = SEPARATORS.into_iter().filter(|&it| text.contains(it));
    present.max_by_key(merit).unwrap_or(',')
}

fn within_limits(rows: impl Iterator<Item = Result<Row, BadRow>>) -> Result<Vec<Row>, RosterError> {
    let check = |(count, row): (usize, Result<Row, BadRow>)| match row? {
        row if count < MOST_ROWS && row.cells.len() <= MOST_COLUMNS => Ok(row),
        row => Err(Fault::TooLarge.at(row.line)),
    };
    rows.enumerate().map(check).collect()
}

fn check_names(listing: &Listing) -> Result<(), RosterError> {
    let unfit_team = listing.teams.iter().position(|team| !is_name(team));
    let is_at_fault =
        |it: &&Entrant| !is_name(&it.name) || it.team.is_some() && it.team == unfit_team;
    match listing.entrants.iter().find(is_at_fault) {
        Some(entrant) => Err(Fault::BadName.on(entrant.line)),
        None if unfit_team.is_some() => Err(Fault::BadName.overall()),
        None if listing.entrants.is_empty() && listing.teams.is_empty() => {
            Err(Fault::NoNames.overall())
        }
        None => Ok(()),
    }
}
