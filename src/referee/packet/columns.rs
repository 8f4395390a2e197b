//! Which column of a table holds what. Whatever is not plain is left for the host to say.

use parlor_support::text::fold;
use serde::Serialize;

use super::error::{PacketError, PacketFault, Place};
use crate::table::{Row, Rows, SEPARATORS};

// As `keyword` gives them. Where several match, the earliest counts.
const QUESTION: &str =
    "questiontext question questions tossup clue prompt q 题目 问题 题干 题目内容 題目 問題 題幹";
const ANSWER: &str = "correctanswer correctoption rightanswer answer answers answerline \
                      correctresponse response correct a 正确答案 参考答案 标准答案 答案 正確答案";
const KIND: &str = "type kind 类型 類型";
const POINTS: &str = "value cluevalue points score 分值 分数 分數";
const OPTIONS: &str = "options choices 选项 選項";
/// These, and then a letter or a digit, head a question's choices.
const OPTION: [&str; 6] = ["", "option", "choice", "answer", "选项", "選項"];

/// The headings are among this many rows at the top, and this many characters.
const TOP_ROWS: usize = 20;
const TOP_CHARACTERS: usize = 60_000;
const MOST_COLUMNS: usize = 100;

/// What the host may choose. Columns count from 1, and `None` is yet to be said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Columns {
    /// The headings, or else the first row.
    pub cells: Vec<String>,
    pub question: Option<usize>,
    pub answer: Option<usize>,
    /// Whether `cells` are headings.
    pub header: Option<bool>,
}

pub struct Table {
    pub separator: char,
    /// That of `columns.cells`.
    pub line: usize,
    pub columns: Columns,
    /// From 0, as are `options`.
    pub kind: Option<usize>,
    /// The columns of a question's choices: A, B and so on, or one that holds them all.
    pub options: Vec<usize>,
    pub has_points: bool,
    titles: Vec<String>,
    doubt: PacketFault,
}

impl Table {
    pub fn survey(text: &str) -> Result<Self, PacketError> {
        let is_blank = |found: char| found.is_whitespace() || SEPARATORS.contains(&found);
        let start = text.find(|found| !is_blank(found));
        let start = start.ok_or(PacketFault::NoTossups.overall())?;
        let end = text[start..].char_indices().nth(TOP_CHARACTERS);
        let blanks = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let top = &text[blanks..end.map_or(text.len(), |(at, _)| start + at)];
        let lines_above = text[..blanks].matches('\n').count();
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
        let headed = (tops.iter()).find_map(|(separator, rows)| Self::headed(*separator, rows));
        let unheaded = || {
            let (separator, rows) = tops.iter().max_by_key(|(_, rows)| evenness(rows))?;
            Self::unheaded(*separator, rows)
        };
        let Some(mut table) = headed.or_else(unheaded) else {
            let bad_row = Rows::new(text, ',').next().and_then(Result::err);
            return Err(bad_row.map_or(PacketFault::UnclearPacket.overall(), Into::into));
        };
        table.line += lines_above;
        match table.columns.cells.len() {
            2..=MOST_COLUMNS => Ok(table),
            _ => Err(PacketFault::UnclearPacket.at(Place::Line(table.line))),
        }
    }

    fn new(separator: char, row: &Row) -> Self {
        Self {
            separator,
            line: row.line,
            columns: Columns {
                cells: row.cells.clone(),
                ..Columns::default()
            },
            kind: None,
            options: Vec::new(),
            has_points: false,
            titles: Vec::new(),
            doubt: PacketFault::UnclearPacket,
        }
    }

    fn headed(separator: char, rows: &[Row]) -> Option<Self> {
        // A question above the headings would be lost among the titles.
        let most = rows
            .iter()
            .position(is_pair)
            .map_or(rows.len(), |it| it + 1);
        rows[..most].iter().enumerate().find_map(|(place, row)| {
            let keywords = Vec::from_iter(row.cells.iter().map(|cell| keyword(cell)));
            let options = options(&keywords);
            let headed = |headings: &str| {
                let others = || (0..keywords.len()).filter(|it| !options.contains(it));
                let columns = |word| Vec::from_iter(others().filter(|&it| keywords[it] == word));
                let mut found = headings.split(' ').map(columns);
                found.find(|it| !it.is_empty()).unwrap_or_default()
            };
            let (questions, answers) = (headed(QUESTION), headed(ANSWER));
            if questions.is_empty() || answers.is_empty() && options.is_empty() {
                return None;
            }
            let mut table = Self {
                kind: headed(KIND).first().copied(),
                has_points: !headed(POINTS).is_empty(),
                titles: rows[..place].iter().map(Row::text).collect(),
                ..Self::new(separator, row)
            };
            table.columns.header = Some(true);
            if let (&[question], &[answer]) = (&questions[..], &answers[..]) {
                let is_reversed = answer < question && keywords[question] == "question";
                if is_reversed && keywords[answer] == "answer" {
                    table.doubt = PacketFault::UnclearOrder;
                } else if !are_counted(&rows[place + 1..], question) {
                    table.choose(Some(question + 1), Some(answer + 1), None);
                }
            }
            Some(Self { options, ..table })
        })
    }

    /// Only question marks tell questions from unknown headings, or from prose with commas in it.
    fn unheaded(separator: char, rows: &[Row]) -> Option<Self> {
        let mut table = Self::new(separator, rows.first()?);
        let width = table.columns.cells.len();
        let is_narrow = width == 2 || width == 3 && are_counted(rows, 0);
        if is_narrow && rows.iter().all(|row| asks(row.cell(width - 2))) {
            table.choose(Some(width - 1), Some(width), Some(false));
        }
        Some(table)
    }

    pub fn choose(&mut self, question: Option<usize>, answer: Option<usize>, header: Option<bool>) {
        let columns = &mut self.columns;
        columns.question = question.or(columns.question);
        columns.answer = answer.or(columns.answer);
        columns.header = header.or(columns.header);
        if [question, answer]
            .iter()
            .flatten()
            .any(|it| self.options.contains(&it.wrapping_sub(1)))
        {
            self.options.clear();
        }
    }

    /// The question's column and the answer's, from 0, and whether the first row is headings.
    pub fn settled(&self) -> Result<(usize, usize, bool), PacketError> {
        let columns = &self.columns;
        let from_0 = |it: Option<usize>| it?.checked_sub(1).filter(|&it| it < columns.cells.len());
        match (
            from_0(columns.question),
            from_0(columns.answer),
            columns.header,
        ) {
            (Some(question), Some(answer), Some(header)) if question != answer => {
                Ok((question, answer, header))
            }
            _ => Err(self.doubt.at(Place::Line(self.line))),
        }
    }

    pub fn unread(&self) -> Vec<String> {
        let Columns {
            cells,
            question,
            answer,
            ..
        } = &self.columns;
        let is_read = |column: usize| {
            [*question, *answer].contains(&Some(column + 1))
                || self.kind == Some(column)
                || self.options.contains(&column)
        };
        let columns = (0..cells.len()).filter(|&it| !is_read(it) && !cells[it].is_empty());
        let headings = columns.map(|column| &cells[column]);
        self.titles.iter().chain(headings).cloned().collect()
    }
}

/// A cell as headings are compared, less a note such as `（必填）` or `- max 120 characters`. Digits
/// and `#` stay, since "Question #" and "Answer 1" are other columns than "Question" and "Answer".
pub fn keyword(cell: &str) -> String {
    let folded = fold(cell);
    let heading = folded.split(['(', '[']).next().unwrap_or_default();
    let heading = heading.split(" - ").next().unwrap_or_default();
    heading.replace(|found: char| !found.is_alphanumeric() && found != '#', "")
}

fn options(keywords: &[String]) -> Vec<usize> {
    let series = |prefix: &str, marks: &str| {
        let headings = marks.chars().map(|mark| format!("{prefix}{mark}"));
        Vec::from_iter(headings.map_while(|heading| keywords.iter().position(|it| *it == heading)))
    };
    let mut all = (OPTION.iter()).flat_map(|it| [series(it, "abcdefgh"), series(it, "12345678")]);
    all.find(|columns| columns.len() > 1).unwrap_or_else(|| {
        let holds_all = |keyword: &String| OPTIONS.split(' ').any(|it| it == keyword);
        Vec::from_iter(keywords.iter().position(holds_all))
    })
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
