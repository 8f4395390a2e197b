//! Finds a table's header, and its columns of players.

use parlor_support::text::fold;

use super::headings::{
    CAPTAIN, FIRST_NAME, LAST_NAME, NAME, PLURAL, RESERVE, ROLE, SCHOOL, SEAT, TEAM, TICKS,
    columns_headed, is_one_of, reads_as_title,
};
use crate::table::Row;

/// A column of players, and the columns that say more about them.
pub struct NameColumn {
    pub name: usize,
    pub last_name: Option<usize>,
    pub team: Option<usize>,
    pub school: Option<usize>,
    pub seat: Option<usize>,
    pub role: Option<usize>,
    /// A column that is ticked for a substitute.
    pub tick: Option<usize>,
    pub is_reserve: bool,
    pub is_captain: bool,
}

impl NameColumn {
    pub fn is_benched(&self, row: &Row) -> bool {
        let says_so = |column: usize| {
            fold(row.cell(column))
                .split([' ', '/'])
                .any(|word| is_one_of(RESERVE, word))
        };
        let is_ticked =
            |column: usize| TICKS.contains(&&*fold(row.cell(column))) || says_so(column);
        self.is_reserve
            || self.seat.is_some_and(says_so)
            || self.role.is_some_and(says_so)
            || self.tick.is_some_and(is_ticked)
    }
}

/// The place of the first header among the rows.
pub fn header_in(rows: &[Row]) -> Option<usize> {
    if let [first, second, ..] = rows
        && name_columns(first).len() > 1
        && name_columns(second).is_empty()
    {
        return Some(0);
    }
    let place = rows.iter().position(is_header)?;
    let (above, header) = (&rows[..place], &rows[place]);
    // A lone heading under several plain names is in mid-list.
    let is_in_list = header.filled().count() == 1
        && above.len() > 1
        && !header.after_gap
        && !above.iter().any(reads_as_title);
    // "Player" under "Role" is a role.
    let is_role = |column: &NameColumn| {
        let heads_roles = |row: &Row| is_one_of(ROLE, row.cell(column.name));
        above.iter().any(heads_roles)
    };
    (!is_in_list && !name_columns(header).iter().any(is_role)).then_some(place)
}

/// A player may be called "Player 2", so that is a heading only beside a team's.
pub fn is_header(row: &Row) -> bool {
    let columns = name_columns(row);
    let is_plain =
        |column: &NameColumn| !fold(row.cell(column.name)).contains(|it: char| it.is_ascii_digit());
    let has_team = columns.iter().any(|column| {
        column
            .team
            .or(column.school)
            .is_some_and(|it| !fold(row.cell(it)).contains(|it: char| it.is_ascii_digit()))
    });
    columns.iter().any(is_plain) || has_team
}

pub fn name_columns(header: &Row) -> Vec<NameColumn> {
    let headed = |headings: &str| columns_headed(&header.cells, headings);
    let (mut names, mut last_names) = (headed(NAME), Vec::new());
    if names.is_empty() && headed(FIRST_NAME).len() == headed(LAST_NAME).len() {
        (names, last_names) = (headed(FIRST_NAME), headed(LAST_NAME));
    }
    let (teams, schools, seats) = (headed(TEAM), headed(SCHOOL), headed(SEAT));
    let (roles, count) = (headed(ROLE), names.len());
    let is_plural = |&name: &usize| is_one_of(PLURAL, header.cell(name));
    // With a team to a row, a captain's or a substitute's column has names. Otherwise it has ticks.
    let has_team_to_a_row = count > 1 || names.iter().any(is_plural);
    let tick = headed(RESERVE)
        .first()
        .copied()
        .filter(|_| !has_team_to_a_row);
    // Tables side by side have a column each. Otherwise all share one.
    let own = |columns: &[usize], place: usize| columns.get(place * columns.len() / count).copied();
    let column = |(place, &name): (usize, &usize)| NameColumn {
        name,
        last_name: own(&last_names, place),
        team: own(&teams, place),
        school: own(&schools, place),
        seat: own(&seats, place).filter(|_| seats.len() == count),
        role: own(&roles, place).filter(|_| roles.len() == count),
        tick,
        is_reserve: false,
        is_captain: false,
    };
    let mut columns = Vec::from_iter(names.iter().enumerate().map(column));
    let has_teams = count > 0 && teams.len() + schools.len() > 0;
    let extras = [
        (CAPTAIN, has_team_to_a_row || has_teams),
        (RESERVE, has_team_to_a_row),
    ];
    for (headings, _) in extras.into_iter().filter(|&(_, has_names)| has_names) {
        columns.extend(headed(headings).into_iter().map(|name| NameColumn {
            name,
            last_name: None,
            seat: None,
            role: None,
            tick: None,
            is_reserve: headings == RESERVE,
            is_captain: headings == CAPTAIN,
            ..column((0, &name))
        }));
    }
    columns.sort_by_key(|column| column.name);
    columns
}
