//! Which column of a table holds what. Whatever is not plain is left for the host to say.

use super::headings::{self, ANSWER, Columns, OTHERS, QUESTION, ROUND, Role, TYPE, keyword};
use super::kinds::names_a_kind;
use crate::packet::choices::Key;
use crate::packet::notes::NoteKind;
use crate::packet::{PacketError, PacketFault, Place, Reader, rounds};
use crate::table::Row;

/// The headings are among this many rows at the top, and as many are looked at below them.
pub const TOP_ROWS: usize = 20;
const MOST_COLUMNS: usize = 100;
/// In bytes. A cell this long is no heading.
const SENTENCE: usize = 24;

pub struct Table {
    /// That of `columns.cells`.
    pub line: usize,
    pub columns: Columns,
    /// What the host is told of a guess.
    pub guess: Option<NoteKind>,
    /// The headings' order of the choices, which need not be that of their columns.
    choices: Vec<usize>,
    doubt: PacketFault,
}

impl Table {
    /// There is at least one row.
    pub fn survey(rows: &[Row]) -> Self {
        Self::headed(rows).unwrap_or_else(|| {
            // A title has one cell.
            let first = rows
                .iter()
                .take(TOP_ROWS)
                .position(|row| row.filled().count() > 1);
            let first = first.filter(|&it| !rows[..it].iter().any(|row| asks(&row.text())));
            Self::unheaded(top(&rows[first.unwrap_or(0)..]))
        })
    }

    fn new(row: &Row, width: usize) -> Self {
        let cells = (0..width.min(MOST_COLUMNS)).map(|column| row.cell(column).to_owned());
        let cells = Vec::from_iter(cells);
        let roles = vec![Role::Unread; cells.len()];
        Self {
            line: row.line,
            columns: Columns {
                cells,
                roles,
                header: None,
            },
            guess: None,
            choices: Vec::new(),
            doubt: PacketFault::UnclearPacket,
        }
    }

    pub fn headed(rows: &[Row]) -> Option<Self> {
        // A question above the headings would be lost among the titles.
        let most = top(rows)
            .iter()
            .position(is_pair)
            .map_or(TOP_ROWS, |it| it + 1);
        (0..most.min(rows.len())).find_map(|place| Self::under(&rows[place], &rows[place + 1..]))
    }

    fn under(row: &Row, body: &[Row]) -> Option<Self> {
        let mut table = Self::new(row, row.cells.len());
        let keywords = Vec::from_iter(table.columns.cells.iter().map(|cell| keyword(cell)));
        table.choices = headings::choices(&keywords);
        let others = Vec::from_iter((0..keywords.len()).filter(|it| !table.choices.contains(it)));
        let headed = |headings: &'static str| {
            let columns =
                |word| Vec::from_iter(others.iter().copied().filter(|&it| keywords[it] == word));
            Vec::from_iter(headings.split(' ').map(columns).filter(|it| !it.is_empty()))
        };
        let (mut questions, answers) = (headed(QUESTION), headed(ANSWER));
        if questions.is_empty() || answers.is_empty() && table.choices.is_empty() {
            return None;
        }
        table.columns.header = Some(true);
        let roles = &mut table.columns.roles;
        for (role, headings) in OTHERS {
            if let Some(columns) = headed(headings).first() {
                roles[columns[0]] = role;
            }
        }
        for (column, keyword) in keywords.iter().enumerate() {
            let names_kinds = || body.iter().any(|row| names_a_kind(row.cell(column)));
            if table.choices.contains(&column) {
                roles[column] = Role::Choice;
            } else if headings::is_wrong_choice(keyword) && table.choices.is_empty() {
                roles[column] = Role::Wrong;
            } else if headings::is_among(ROUND, keyword)
                || headings::is_among(TYPE, keyword) && names_kinds()
            {
                roles[column] = Role::Round;
            }
        }
        questions.retain(|columns| !are_counted(top(body), columns[0]));
        let only = |found: &[Vec<usize>]| found.first().filter(|it| it.len() == 1).map(|it| it[0]);
        let (question, answer) = (only(&questions), only(&answers));
        table.assign(question, Role::Question);
        table.assign(answer, Role::Answer);
        if let (Some(question), Some(answer)) = (question, answer)
            && [&keywords[question], &keywords[answer]] == ["question", "answer"]
        {
            table.weigh_order(question, answer, top(body));
        }
        Some(table)
    }

    /// Archives of Jeopardy call the clue the answer, as the show does.
    fn weigh_order(&mut self, question: usize, answer: usize, body: &[Row]) {
        let length = |column| body.iter().map(|row| row.cell(column).len()).sum::<usize>();
        let asking = body.iter().filter(|row| asks(row.cell(question))).count();
        let (of_questions, of_answers) = (length(question), length(answer));
        let is_show = self.has(Role::Category) && self.has(Role::Value) && !self.has(Role::Choice);
        let is_reversed = match answer < question {
            true => of_answers * 2 > of_questions,
            false => is_show && asking == 0 && of_answers > of_questions * 3 / 2,
        };
        if is_reversed && is_show {
            self.columns.roles.swap(question, answer);
            self.guess = Some(NoteKind::Reversed);
        } else if is_reversed && !self.has(Role::Choice) {
            (self.columns.roles[question], self.columns.roles[answer]) =
                (Role::Unread, Role::Unread);
            self.doubt = PacketFault::UnclearOrder;
        }
    }

    /// Only the look of its cells tells a first question from unknown headings, or from prose.
    fn unheaded(rows: &[Row]) -> Self {
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_filled = |&column: &usize| rows.iter().any(|row| !row.cell(column).is_empty());
        let width = if rows[0].cells.len() > 3 {
            widest
        } else {
            rows[0].cells.len()
        };
        let mut table = Self::new(&rows[0], width);
        let mut columns = Vec::from_iter((0..table.columns.cells.len()).filter(is_filled));
        if columns.len() > 2 && are_counted(rows, columns[0]) {
            columns.remove(0);
        }
        let are_questions = |column| {
            let is_whole =
                |row: &Row| row.cells.len() == width && !row.cell(width - 1).ends_with(['.', '。']);
            let first = rows[0].cell(column);
            asks(first) || first.len() >= SENTENCE && rows.len() > 1 && rows.iter().all(is_whole)
        };
        let are_values = |column| {
            rows.iter()
                .all(|row| rounds::value(row.cell(column)).is_some())
        };
        let are_keys = |key: usize, choices: &[usize]| {
            let fits = |style: Key, row: &Row| {
                let choices = Vec::from_iter(choices.iter().map(|&it| row.cell(it).to_owned()));
                style.read(row.cell(key), &choices).is_some()
            };
            let styles = [Key::Letters, Key::Words, Key::FromOne];
            choices.len() > 1
                && styles
                    .iter()
                    .any(|&it| rows.iter().all(|row| fits(it, row)))
        };
        use Role::{Answer, Category, Choice, Question, Value};
        let roles = match columns[..] {
            [question, _] if are_questions(question) => vec![Question, Answer],
            [_, ref choices @ .., key] if are_keys(key, choices) => {
                [&[Question], &vec![Choice; choices.len()][..], &[Answer]].concat()
            }
            [_, key, ref choices @ ..] if are_keys(key, choices) => {
                [&[Question, Answer], &vec![Choice; choices.len()][..]].concat()
            }
            [_, value, clue, _] if are_values(value) && !are_values(clue) => {
                vec![Category, Value, Question, Answer]
            }
            _ => return table,
        };
        for (column, role) in columns.into_iter().zip(roles) {
            table.columns.roles[column] = role;
        }
        (table.columns.header, table.guess) = (Some(false), Some(NoteKind::NoHeadings));
        table
    }

    fn assign(&mut self, column: Option<usize>, role: Role) {
        let Some(column) = column else { return };
        for (place, own) in self.columns.roles.iter_mut().enumerate() {
            if place == column {
                *own = role;
            } else if *own == role {
                *own = Role::Unread;
            }
        }
    }

    /// Takes what the host has said of the table at that place in the file.
    pub fn choose(&mut self, reader: &Reader, place: usize) {
        let own = |list: &Option<String>| {
            let item = list.as_ref()?.split(';').nth(place)?;
            (!item.is_empty()).then(|| item.to_owned())
        };
        let guessed = self.columns.clone();
        if let Some(names) = own(&reader.columns) {
            let mut names = names
                .split(',')
                .map(|name| serde_json::from_value(name.into()));
            (self.columns.roles)
                .fill_with(|| names.next().and_then(Result::ok).unwrap_or(Role::Unread));
        }
        if let Some(header) = own(&reader.header) {
            self.columns.header = header.parse().ok();
        }
        for (number, role) in [
            (reader.question, Role::Question),
            (reader.answer, Role::Answer),
        ] {
            let column = number.filter(|_| place == 0).map(|it| it.wrapping_sub(1));
            if column.is_some_and(|it| self.choices.contains(&it)) {
                self.assign(Some(usize::MAX), Role::Choice);
            }
            self.assign(column, role);
        }
        if self.columns != guessed {
            self.guess = None;
        }
    }

    pub fn settled(&self) -> Result<(), PacketError> {
        let is_single = |role| self.all(role).len() == 1;
        (is_single(Role::Question) && is_single(Role::Answer) && self.columns.header.is_some())
            .then_some(())
            .ok_or(self.doubt.at(Place::Line(self.line)))
    }

    pub fn has(&self, role: Role) -> bool {
        self.columns.roles.contains(&role)
    }

    pub fn all(&self, role: Role) -> Vec<usize> {
        let roles = &self.columns.roles;
        let mut columns = Vec::from_iter((0..roles.len()).filter(|&it| roles[it] == role));
        columns.sort_by_key(|column| self.choices.iter().position(|it| it == column).ok_or(()));
        columns
    }

    /// The first cell of `row` that has this role and is not blank.
    pub fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        let mut cells = row.cells.iter().zip(&self.columns.roles);
        let found = cells.find(|(cell, own)| **own == role && !cell.is_empty());
        found.map_or("", |(cell, _)| cell)
    }

    /// Empty if the table has none.
    pub fn heading(&self, column: usize) -> String {
        match self.columns.header {
            Some(true) => keyword(&self.columns.cells[column]),
            _ => String::new(),
        }
    }
}

fn top(rows: &[Row]) -> &[Row] {
    &rows[..rows.len().min(TOP_ROWS)]
}

fn asks(cell: &str) -> bool {
    cell.ends_with(['?', '？'])
}

fn is_pair(row: &Row) -> bool {
    let mut cells = row.filled();
    cells.any(|cell| asks(cell)) && cells.next().is_some()
}

fn are_counted(rows: &[Row], column: usize) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.number(column).is_some())
}
