//! From a table whose columns are known to its questions.

use std::collections::BTreeMap;

use parlor_support::text::fold;

use super::board;
use super::columns::Table;
use super::grid::Grid;
use super::headings::{ROUND, Role, is_among};
use super::keys::Keys;
use super::kinds::{BowlRow, bowl_row};
use crate::packet::bank::Bank;
use crate::packet::notes::NoteKind;
use crate::packet::picture::Album;
use crate::packet::questions::check_length;
use crate::packet::{
    PacketError, PacketFault, Part, Place, Round, RoundKind, Tossup, pattern, plain, rounds,
};
use crate::table::Row;

/// What a cell says when it has nothing to say.
const NOTHING: [&str; 10] = ["", "-", "/", "none", "n/a", "无", "no", "n", "false", "否"];

/// Where pictures are found.
pub struct Albums<'a, 'b> {
    pub within: Option<Album<'a>>,
    pub beside: Option<Album<'b>>,
}

/// A sheet `has_siblings` if others have questions too, and its name is then that of a round.
pub fn read(
    grid: &Grid,
    table: &Table,
    has_siblings: bool,
    albums: &mut Albums,
    bank: &mut Bank,
) -> Result<(), PacketError> {
    if let Some(guess) = table.guess {
        bank.notes.add(guess, Place::Line(table.line), "");
    }
    let rows = body(grid, table, bank)?;
    let below = &rows[rows.partition_point(|row| row.line < table.line)..];
    for column in table.all(Role::Unread) {
        // Serial numbers are nothing to miss.
        let is_serial = below
            .iter()
            .zip(1..)
            .all(|(row, number)| row.number(column) == Some(number));
        if !is_serial && below.iter().any(|row| !row.cell(column).is_empty()) {
            let name = format!("{}. {}", column + 1, table.columns.cells[column]);
            bank.notes.add(NoteKind::UnreadColumn, None, &name);
        }
    }
    let is_board = board::is_board(table, below);
    let round_columns = table.all(Role::Round);
    let is_bowl = |row: &&Row| {
        round_columns
            .iter()
            .any(|&it| bowl_row(row.cell(it)).is_some())
    };
    let mut reader = RowReader {
        table,
        keys: Keys::survey(table, below, &mut bank.notes),
        is_bowl: below.iter().any(is_bowl),
        round_columns,
        section: own_round(grid, is_board, has_siblings),
        round: None,
        value: None,
        category: String::new(),
        in_bonus: false,
    };
    let (start, mut pictures) = (bank.packet.tossups.len(), anchored(grid, table, bank));
    for row in rows {
        let place = Place::Line(row.line);
        let is_question = !table.cell(row, Role::Question).is_empty()
            || !table.cell(row, Role::Answer).is_empty()
                && (pictures.contains_key(&row.line) || !table.cell(row, Role::Picture).is_empty());
        if reader.take_heading(row) {
            continue;
        } else if row.line < table.line || !is_question || is_remark(table, row) {
            // A template's unused rows have their numbers.
            if !row.filled().all(|cell| cell.parse::<f64>().is_ok()) {
                bank.notes.add(NoteKind::PassedOver, place, &row.text());
            }
        } else if let Some(mut tossup) = reader.question(row, bank)? {
            let named = Some(table.cell(row, Role::Picture)).filter(|it| !is_nothing(it));
            tossup.picture = albums.take(pictures.remove(&row.line), named, place, bank)?;
            bank.add(tossup, place)?;
        }
    }
    for (line, path) in pictures {
        bank.notes
            .add(NoteKind::StrayPicture, Place::Line(line), path);
    }
    if is_board && !table.has(Role::Value) {
        let clues = bank.packet.tossups[start..].iter_mut();
        board::give_values(
            clues.filter(|it| it.round.kind == RoundKind::Board),
            &mut bank.notes,
        );
    }
    Ok(())
}

/// All but the headings. Joined files repeat those, which must keep their order.
fn body<'a>(grid: &'a Grid, table: &Table, bank: &mut Bank) -> Result<Vec<&'a Row>, PacketError> {
    let (first, mut rows) = (&table.columns.cells, Vec::new());
    let is_same = |(cell, heading): (&String, &String)| cell.eq_ignore_ascii_case(heading);
    let is_heading = |cell: &String| first.iter().any(|heading| is_same((cell, heading)));
    for row in &grid.rows {
        let place = Place::Line(row.line);
        if row.line >= table.line && row.cells.len() > first.len() {
            if grid.name.is_none() {
                return Err(PacketFault::ExtraCells.at(place));
            } else if row.cells[..first.len()].iter().any(|it| !it.is_empty()) {
                let stray = row.cells[first.len()..].join(" ");
                bank.notes.add(NoteKind::PassedOver, place, stray.trim());
            }
        }
        let may_be_headings = table.columns.header == Some(true)
            && row.cells.len() >= first.len()
            && row.cells[..first.len()].iter().any(|it| !it.is_empty());
        if !may_be_headings || !row.cells[..first.len()].iter().all(is_heading) {
            rows.push(row);
        } else if !row.cells.iter().zip(first).all(is_same) {
            return Err(PacketFault::UnclearPacket.at(place));
        }
    }
    Ok(rows)
}

/// The round that a table is, where its rows do not say.
fn own_round(grid: &Grid, is_board: bool, has_siblings: bool) -> Round {
    let name = grid.name.as_deref().unwrap_or_default();
    let is_given = has_siblings && !pattern!(r"^(Sheet|Table|工作表) ?[0-9]+$").is_match(name);
    rounds::named(name).unwrap_or(Round {
        kind: if is_board {
            RoundKind::Board
        } else {
            RoundKind::Race
        },
        name: if is_given {
            name.to_owned()
        } else {
            String::new()
        },
    })
}

/// The path of each row's picture. One that lies on an answer might give it away.
fn anchored<'a>(grid: &'a Grid, table: &Table, bank: &mut Bank) -> BTreeMap<usize, &'a str> {
    let mut paths = BTreeMap::new();
    for anchor in &grid.anchors {
        let role = table.columns.roles.get(anchor.column);
        let is_of_answer = matches!(role, Some(Role::Answer | Role::Explanation | Role::Choice));
        if is_of_answer || paths.contains_key(&anchor.line) {
            (bank.notes).add(
                NoteKind::StrayPicture,
                Place::Line(anchor.line),
                &anchor.path,
            );
        } else {
            paths.insert(anchor.line, &*anchor.path);
        }
    }
    paths
}

/// A row of sums, or the one under the headings with which Quizizz's template explains them.
fn is_remark(table: &Table, row: &Row) -> bool {
    let question = table.cell(row, Role::Question);
    question.ends_with("(required)")
        || pattern!("^(?i:total|合计|总计|总分)[:：]?$").is_match(question)
}

fn is_nothing(cell: &str) -> bool {
    NOTHING.contains(&&*fold(cell))
}

impl Albums<'_, '_> {
    fn take(
        &mut self,
        anchored: Option<&str>,
        named: Option<&str>,
        place: Place,
        bank: &mut Bank,
    ) -> Result<Option<String>, PacketError> {
        let Bank {
            pictures, notes, ..
        } = bank;
        match (anchored.zip(self.within.as_mut()), named, &mut self.beside) {
            (Some((path, album)), ..) => album.take(path, place, pictures, notes),
            (None, Some(name), Some(album)) => album.take(name, place, pictures, notes),
            (None, Some(name), None) => {
                notes.add(NoteKind::MissingPicture, place, name);
                Ok(None)
            }
            (None, None, _) => Ok(None),
        }
    }
}

/// What a row takes from those above it.
struct RowReader<'a> {
    table: &'a Table,
    keys: Keys,
    round_columns: Vec<usize>,
    /// Its rows say whether they are toss-ups or bonuses, so any other word is a slip.
    is_bowl: bool,
    /// That of the sheet or the last heading, and that which a row last named.
    section: Round,
    round: Option<Round>,
    /// That of the last heading.
    value: Option<u32>,
    category: String,
    in_bonus: bool,
}

impl RowReader<'_> {
    /// Whether the row does nothing but begin a round.
    fn take_heading(&mut self, row: &Row) -> bool {
        let mut cells = row.filled();
        let only = cells.next().filter(|_| cells.next().is_none());
        let Some(round) = only.and_then(|cell| rounds::heading(cell)) else {
            return false;
        };
        (self.section, self.round) = (round, None);
        self.value = rounds::value_in_heading(&row.text());
        true
    }

    /// `None` if the row is part of a bonus.
    fn question(&mut self, row: &Row, bank: &mut Bank) -> Result<Option<Tossup>, PacketError> {
        let (table, place) = (self.table, Place::Line(row.line));
        let cell = |role| table.cell(row, role);
        (row.cells.iter().zip(&table.columns.roles))
            .filter(|it| *it.1 != Role::Unread)
            .try_for_each(|it| check_length(it.0))
            .map_err(|fault| fault.at(place))?;
        let mut tossup = Tossup::new(cell(Role::Question), cell(Role::Answer));
        self.keys.offer(row, &mut tossup, &mut bank.notes);
        tossup.value = rounds::value(cell(Role::Value)).or(self.value);
        if rounds::value(cell(Role::Value)).is_none() && !is_nothing(cell(Role::Value)) {
            bank.notes
                .add(NoteKind::UnreadValue, place, cell(Role::Value));
        }
        let kind = self
            .round_columns
            .iter()
            .find_map(|&it| bowl_row(row.cell(it)));
        if let Some(kind @ (BowlRow::Leadin | BowlRow::Part)) = kind {
            return self.add_to_bonus(kind, tossup, place, bank).map(|()| None);
        }
        self.in_bonus = false;
        tossup.round = self.round_of(row, bank)?;
        // A board's category is often written once, beside its first clue.
        if tossup.round.kind != RoundKind::Board || !cell(Role::Category).is_empty() {
            self.category = plain(cell(Role::Category));
        }
        let double = cell(Role::DailyDouble);
        Ok(Some(Tossup {
            // Archives give a final clue the value 0.
            value: tossup
                .value
                .filter(|&it| it > 0 || !tossup.round.kind.is_picked()),
            explanation: cell(Role::Explanation).to_owned(),
            category: self.category.clone(),
            daily_double: !is_nothing(double) && rounds::value(double) != Some(0),
            ..tossup
        }))
    }

    /// A bonus begins at a lead-in, or at a part that follows a toss-up.
    fn add_to_bonus(
        &mut self,
        kind: BowlRow,
        row: Tossup,
        place: Place,
        bank: &mut Bank,
    ) -> Result<(), PacketError> {
        let was_in_bonus = std::mem::replace(&mut self.in_bonus, true);
        if kind == BowlRow::Leadin {
            return bank.begin_bonus(row.question);
        } else if !was_in_bonus {
            bank.begin_bonus(String::new())?;
        }
        bank.add_part(Part::of(row), place)
    }

    /// One column may give the kind and another the name. Blank cells repeat those above.
    fn round_of(&mut self, row: &Row, bank: &mut Bank) -> Result<Round, PacketError> {
        let (mut kind, mut names, place) = (None, Vec::new(), Place::Line(row.line));
        let mut unknown = None;
        for &column in self
            .round_columns
            .iter()
            .filter(|&&it| !row.cell(it).is_empty())
        {
            let (cell, heading) = (row.cell(column), self.table.heading(column));
            if bowl_row(cell).is_some() {
                kind = Some(RoundKind::Race);
            } else if let Some(round) = rounds::named(cell) {
                kind = Some(round.kind);
                names.extend(Some(round.name).filter(|it| !it.is_empty()));
            } else if let Some(number) = row.number(column) {
                names.push(match heading.is_ascii() {
                    true => format!("Round {number}"),
                    false => format!("第{number}轮"),
                });
            } else {
                unknown = Some(cell).filter(|_| !is_among(ROUND, &heading));
                names.push(cell.to_owned());
            }
        }
        if kind.is_some() || !names.is_empty() {
            let mut round = Round {
                kind: kind.unwrap_or(self.section.kind),
                name: names.join(" "),
            };
            if round.name.is_empty() && round.kind == self.section.kind {
                round.name.clone_from(&self.section.name);
            }
            match unknown.filter(|_| kind.is_none() && round.kind == RoundKind::Race) {
                Some(_) if self.is_bowl => return Err(PacketFault::BadKind.at(place)),
                Some(cell) if self.round.as_ref() != Some(&round) => {
                    bank.notes.add(NoteKind::UnknownRound, place, cell);
                }
                _ => {}
            }
            self.round = Some(round);
        }
        Ok(self.round.as_ref().unwrap_or(&self.section).clone())
    }
}
