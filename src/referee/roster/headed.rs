//! A table whose header says which column holds what.

use std::collections::{HashMap, HashSet};

use parlor_support::text::fold;

use super::error::{Fault, RosterError};
use super::header::{NameColumn, is_header, name_columns};
use super::headings::{
    CAPTAIN, COUNT, NAME, PLURAL, SCHOOL, SEAT, STAFF, TEAM, TICKS, TOTAL, columns_headed,
    heads_teams, is_one_of, reads_as_title,
};
use super::listing::Listing;
use super::name_lists::names_in;
use super::note::Remark;
use super::reshaping::stated_team;
use crate::LONGEST_NAME;
use crate::table::Row;

/// A table of teams that names none of their players.
pub fn read_teams_alone(rows: &[Row]) -> Option<Listing> {
    let place = (rows.iter()).position(|row| row.filled().any(|cell| heads_teams(cell)))?;
    let (header, body) = (&rows[place], &rows[place + 1..]);
    let is_known = |cell: &String| {
        cell == "#" || heads_teams(cell) || [COUNT, STAFF].iter().any(|it| is_one_of(it, cell))
    };
    let column = [TEAM, SCHOOL].map(|headings| columns_headed(&header.cells, headings));
    let column = *column.concat().first()?;
    if !header.filled().all(is_known) || body.iter().any(|it| it.cells.len() > header.cells.len()) {
        return None;
    }
    let mut listing = Listing::default();
    rows[..place].iter().for_each(|row| listing.pass_over(row));
    let body = without_footer(&mut listing, body.iter().collect());
    for row in &body {
        listing.team(row.cell(column));
    }
    note_unread(&mut listing, header, &[column], &body);
    Some(listing)
}

/// A total, or a line such as "Signed: Li", would otherwise be one more team or player.
fn without_footer<'a>(listing: &mut Listing, mut body: Vec<&'a Row>) -> Vec<&'a Row> {
    let is_footer = |row: &Row| {
        row.filled().take(1).any(|cell| is_one_of(TOTAL, cell))
            || row.filled().all(|cell| cell.contains([':', '：']))
    };
    let end = body.iter().rposition(|row| !is_footer(row));
    for row in body.split_off(end.map_or(body.len(), |last| last + 1)) {
        listing.pass_over(row);
    }
    body
}

pub fn read(rows: &[Row], first_header: usize) -> Result<Listing, RosterError> {
    let header = &rows[first_header];
    let (width, headings) = (header.filled().count(), fold(&header.text()));
    // Joined lists repeat the header, perhaps in another order.
    let is_another = |row: &Row| {
        let known = |cell: &&String| {
            [NAME, TEAM, SCHOOL, SEAT]
                .iter()
                .any(|it| is_one_of(it, cell))
        };
        fold(&row.text()) == headings || is_header(row) && row.filled().filter(known).count() > 1
    };
    let headers = Vec::from_iter((first_header..rows.len()).filter(|&it| is_another(&rows[it])));
    let captions = Vec::from_iter(headers.iter().map(|&place| {
        let (above, columns) = (rows[..place].last()?, name_columns(&rows[place]));
        let lacks_team = |column: &NameColumn| column.team.or(column.school).is_none();
        let is_one_of_several = columns.len() > 1 || headers.len() > 1 && first_header > 0;
        let fits = above.filled().count() == columns.len() && columns.iter().all(lacks_team);
        (is_one_of_several && fits).then_some(above)
    }));

    let mut listing = Listing::default();
    let mut early_players = Vec::new();
    let is_form = headers.len() == 1 && columns_headed(&header.cells, TEAM).is_empty();
    let mut stated = None;
    for row in &rows[..first_header - usize::from(captions[0].is_some())] {
        if is_form && stated.is_none() {
            stated = stated_team(row);
            if stated.is_some() {
                continue;
            }
        }
        match width > 1 && row.filled().count() == width && !reads_as_title(row) {
            true => early_players.push(row),
            false => listing.pass_over(row),
        }
    }
    for (table, &place) in headers.iter().enumerate() {
        let next_caption = captions.get(table + 1).is_some_and(Option::is_some);
        let end = headers
            .get(table + 1)
            .map_or(rows.len(), |next| next - usize::from(next_caption));
        let mut body = std::mem::take(&mut early_players);
        body.extend(rows.get(place + 1..end).unwrap_or_default());
        let body = without_footer(&mut listing, body);
        let named = match (&stated, captions[table]) {
            (Some(team), None) => vec![team; name_columns(header).len()],
            (_, caption) => caption.iter().flat_map(|row| row.filled()).collect(),
        };
        read_table(&mut listing, &rows[place], &named, &body)?;
    }
    Ok(listing)
}

/// `captions` are the teams that are named over the columns of players, if any are.
fn read_table(
    listing: &mut Listing,
    header: &Row,
    captions: &[&String],
    body: &[&Row],
) -> Result<(), RosterError> {
    let mut columns = name_columns(header);
    let is_mark = |cell: &str| {
        let marks = [CAPTAIN, "no false"].iter().any(|it| is_one_of(it, cell));
        marks || cell.chars().count() < 2 || TICKS.contains(&&*fold(cell))
    };
    columns.retain(|it| !it.is_captain || !body.iter().all(|row| is_mark(row.cell(it.name))));
    let captain = columns.iter().find(|it| it.is_captain).map(|it| it.name);
    for column in &mut columns {
        column.school = column.school.filter(|_| captions.is_empty());
        // A team with no name goes by its captain's.
        if column.school.is_none() && captions.is_empty() {
            column.team = column.team.or(captain);
        }
    }
    listing.teams_are_schools = columns
        .iter()
        .all(|it| it.team.is_none() && it.school.is_some());
    for column in &mut columns {
        // "A" and "B" are teams only within a school.
        let is_letter = |team: usize| body.iter().all(|row| row.cell(team).chars().count() <= 1);
        column.school = column.school.filter(|_| column.team.is_none_or(is_letter));
    }
    let width = header.cells.len();
    let teams =
        (columns.iter().map(|column| team_names(column, body))).collect::<Result<Vec<_>, _>>()?;
    let captions = Vec::from_iter(captions.iter().map(|team| listing.team(team)));
    let is_new_each_row = |teams: &Vec<String>| !teams.windows(2).any(|it| it[0] == it[1]);
    let are_new_each_row = Vec::from_iter(teams.iter().map(is_new_each_row));
    let are_plural = Vec::from_iter(
        columns
            .iter()
            .map(|it| is_one_of(PLURAL, header.cell(it.name))),
    );
    // Folding a team's name again for each of its cells would be slow.
    let mut known = HashMap::new();
    // A captain is often listed again among the players, or on each of the team's rows.
    let (mut captains, mut players) = (HashSet::new(), HashSet::new());
    for (index, row) in body.iter().enumerate() {
        let mut beyond: Vec<&str> =
            Vec::from_iter(row.cells.iter().skip(width).map(String::as_str));
        for (place, column) in columns.iter().enumerate() {
            if column
                .role
                .is_some_and(|role| is_one_of(STAFF, row.cell(role)))
            {
                listing.pass_over(row);
                continue;
            }
            let caption = captions.get(place).copied();
            let name = &*teams[place][index];
            let team =
                caption.unwrap_or_else(|| *known.entry(name).or_insert_with(|| listing.team(name)));
            let cell = row.cell(column.name);
            let last_name = column.last_name.map_or("", |it| row.cell(it));
            let whole = [cell, last_name].join(" ");
            let has_row_to_itself = team.is_some() && are_new_each_row[place];
            let mut names = names_in(&whole, has_row_to_itself && are_plural[place]);
            if has_row_to_itself && column.name + 1 == width {
                names.extend(std::mem::take(&mut beyond));
            }
            let seat = column.seat.filter(|&seat| !row.cell(seat).is_empty());
            let is_benched = column.is_benched(row);
            let number = seat
                .filter(|_| !is_benched)
                .map(|seat| row.number(seat).ok_or(Fault::BadSeat.at(row.line)));
            for name in names {
                let person = (team, name.to_owned());
                if captains.contains(&person) || column.is_captain && players.contains(&person) {
                    continue;
                }
                match column.is_captain {
                    true => captains.insert(person),
                    false => players.insert(person),
                };
                if let Some(entrant) = listing.add(name, team, Some(row.line)) {
                    entrant.number = number.transpose()?;
                    entrant.is_reserve = is_benched;
                }
            }
            listing.numbers_are_seats |= seat.is_some();
        }
        beyond.retain(|cell| !cell.is_empty());
        if !beyond.is_empty() {
            listing.note(Remark::PassedOver, Some(row.line), beyond.join(", "));
        }
    }
    note_unread(listing, header, &columns_read(&columns, body), body);
    Ok(())
}

/// For each row. A blank cell, as merged cells leave, continues the one above.
fn team_names(column: &NameColumn, body: &[&Row]) -> Result<Vec<String>, RosterError> {
    let is_long = |row: &Row, column: usize| row.cell(column).chars().count() > LONGEST_NAME;
    let columns = [column.team, column.school].into_iter().flatten();
    if let Some(row) = body
        .iter()
        .find(|row| columns.clone().any(|it| is_long(row, it)))
    {
        return Err(Fault::BadName.at(row.line));
    }
    let filled_down = |column: Option<usize>| {
        let mut above = "";
        Vec::from_iter(body.iter().map(|row| {
            above = column
                .map(|it| row.cell(it))
                .filter(|cell| !cell.is_empty())
                .unwrap_or(above);
            above
        }))
    };
    let (teams, schools) = (filled_down(column.team), filled_down(column.school));
    let name = |(team, school): (&&str, &&str)| format!("{school} {team}").trim().to_owned();
    Ok(teams.iter().zip(&schools).map(name).collect())
}

fn columns_read(columns: &[NameColumn], body: &[&Row]) -> Vec<usize> {
    let read = |it: &NameColumn| {
        let has_subs = body.iter().any(|row| it.is_benched(row));
        let [role, tick] = [it.role, it.tick].map(|column| column.filter(|_| has_subs));
        [
            Some(it.name),
            it.last_name,
            it.team,
            it.school,
            it.seat,
            role,
            tick,
        ]
    };
    columns.iter().flat_map(read).flatten().collect()
}

/// Quotes the words in each other column, since they could be names.
fn note_unread(listing: &mut Listing, header: &Row, read: &[usize], body: &[&Row]) {
    for column in (0..header.cells.len()).filter(|column| !read.contains(column)) {
        let cells = body.iter().map(|row| row.cell(column));
        let words = Vec::from_iter(cells.filter(|cell| cell.contains(char::is_alphabetic)));
        let text = match words.join(", ") {
            words if words.is_empty() && is_one_of(COUNT, header.cell(column)) => continue,
            words if words.is_empty() => header.cell(column).to_owned(),
            words => format!("{} ({words})", header.cell(column)),
        };
        if text.contains(char::is_alphabetic) {
            listing.note(Remark::ColumnPassedOver, Some(header.line), text.trim());
        }
    }
}
