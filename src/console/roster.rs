//! Player and team names: typed, pasted from a spreadsheet, or in a CSV file.

mod cells;
mod columns;
mod error;
#[cfg(test)]
mod tests;

use serde::Serialize;

use self::cells::Row;
use self::columns::Columns;
pub use self::error::{Fault, RosterError};
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::Teams;
use parlor_support::text::fold;

use super::referee::{LONGEST_NAME, TEAMS, seats_per_side};

/// In bytes.
pub const LARGEST_ROSTER: usize = 64_000;

/// Names for a [`Setup`](super::referee::Setup). Those not given are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Roster {
    pub players: [String; SEATS],
    pub teams: [String; TEAMS],
}

impl Roster {
    /// Reads a file's bytes, or text as UTF-8, and seats its players for these `teams`.
    pub fn parse(bytes: &[u8], teams: Teams) -> Result<Self, RosterError> {
        if bytes.len() > LARGEST_ROSTER {
            return Err(Fault::TooLarge.overall());
        }
        let text =
            parlor_support::text::decode(bytes).map_err(|fault| Fault::NotText.at(fault.line))?;
        let mut rows = cells::rows(&text);
        let columns = Columns::take(&mut rows, teams)?;
        let mut seating = Seating::new(&rows, columns, teams);
        rows.iter().try_for_each(|row| seating.place(row))?;
        if seating.roster == Self::default() {
            return Err(Fault::NoNames.overall());
        }
        Ok(seating.roster)
    }
}

struct Seating {
    roster: Roster,
    columns: Columns,
    side_size: usize,
    /// 1, unless the roster has a seat 0.
    first_number: usize,
    /// A blank team cell, as merged cells leave, continues the team above.
    side_above: Option<usize>,
}

impl Seating {
    fn new(rows: &[Row], columns: Columns, teams: Teams) -> Self {
        let has_seat_zero = rows.iter().any(|row| row.number(columns.seat) == Some(0));
        Self {
            roster: Roster::default(),
            columns,
            side_size: seats_per_side(teams),
            first_number: usize::from(!has_seat_zero),
            side_above: None,
        }
    }

    fn place(&mut self, row: &Row) -> Result<(), RosterError> {
        self.try_place(row).map_err(|fault| fault.at(row.line))
    }

    fn try_place(&mut self, row: &Row) -> Result<(), Fault> {
        let name = checked(row.cell(Some(self.columns.name)))?;
        let team = checked(row.cell(self.columns.team))?;
        let seat = self.seat_asked_for(row)?;
        if !team.is_empty() && self.side_size > 1 {
            self.side_above = Some(self.side_for(team, seat)?);
        }
        if name.is_empty() {
            return Ok(());
        }
        let is_free = |seat: &usize| self.roster.players[*seat].is_empty();
        let seat = match (seat, self.side_above) {
            (Some(seat), _) => Some(seat).filter(is_free).ok_or(Fault::SeatTaken),
            (None, None) => (0..SEATS).find(is_free).ok_or(Fault::TooManyPlayers),
            (None, Some(side)) => (side * self.side_size..(side + 1) * self.side_size)
                .find(is_free)
                .ok_or(Fault::TeamFull),
        }?;
        self.roster.players[seat] = name.to_owned();
        Ok(())
    }

    fn seat_asked_for(&self, row: &Row) -> Result<Option<usize>, Fault> {
        if row.cell(self.columns.seat).is_empty() {
            return Ok(None);
        }
        let number = row.number(self.columns.seat).ok_or(Fault::BadSeat)?;
        let seat = number - self.first_number;
        (seat < SEATS).then_some(Some(seat)).ok_or(Fault::BadSeat)
    }

    /// Gives a new team the side of its seat, or else the first that has no name.
    fn side_for(&mut self, team: &str, seat: Option<usize>) -> Result<usize, Fault> {
        let names = &mut self.roster.teams[..SEATS / self.side_size];
        let known = names.iter().position(|name| fold(name) == fold(team));
        let side = match (known, seat.map(|seat| seat / self.side_size)) {
            (Some(side), None) => side,
            (Some(side), Some(of_seat)) if side == of_seat => side,
            (None, Some(of_seat)) if names[of_seat].is_empty() => of_seat,
            (_, Some(_)) => return Err(Fault::SeatOfOtherTeam),
            (None, None) => (names.iter().position(String::is_empty)).ok_or(Fault::TooManyTeams)?,
        };
        if known.is_none() {
            names[side] = team.to_owned();
        }
        Ok(side)
    }
}

fn checked(name: &str) -> Result<&str, Fault> {
    let fits = name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
    fits.then_some(name).ok_or(Fault::BadName)
}
