//! Matches as tables for a spreadsheet.

use anyhow::Result;
use parlor_hdl::spec::rules::Teams;
use parlor_support::text::fold;
use serde::Deserialize;

use crate::referee::{Player, Side};
use crate::store::StoredMatch;

/// Without it, Excel reads a CSV file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Programs rely on these, so they are what a sheet has unless a language is asked for.
const HEADINGS: &str =
    "seat player side score points buzzes right powers wrong interruptions fouls early presses";
const CHINESE_HEADINGS: &str = "座位 选手 所属 总分 得分 抢到 答对 快答 答错 打断 犯规 过早 按键";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

pub enum Cell {
    Text(String),
    Number(i64),
}

/// A table for people, in which seats count from 1.
pub struct Sheet {
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// A row for each match.
    pub fn of_matches(matches: &[StoredMatch]) -> Self {
        let row = |stored: &StoredMatch| {
            let (books, setup) = (&stored.books, stored.books.setup());
            vec![
                Cell::Number(stored.id.into()),
                text(&stored.started),
                text(&setup.title),
                text(setup.preset.name()),
                text(if books.is_finished() {
                    "finished"
                } else {
                    "open"
                }),
                count(books.questions_heard()),
                text(&score_line(stored)),
            ]
        };
        Self {
            headings: "match started title preset state questions scores"
                .split(' ')
                .collect(),
            rows: matches.iter().map(row).collect(),
        }
    }

    /// A row for each seat, and then for each player on the bench. With a language, it also says
    /// how many questions each heard.
    pub fn of_players(stored: &StoredMatch, language: Option<Language>) -> Self {
        let sides = stored.books.sides();
        let row = |player: &Player| {
            let mut cells = vec![
                if player.benched {
                    text("")
                } else {
                    count(player.seat + 1)
                },
                text(&player.name),
                text(&side_name(
                    stored,
                    player.side,
                    &sides[player.side],
                    language,
                )),
                Cell::Number(sides[player.side].score),
                Cell::Number(player.points),
                count(player.buzzes),
                count(player.right),
                count(player.powers),
                count(player.wrong),
                count(player.interruptions),
                count(player.fouls),
                Cell::Number(player.early.into()),
                Cell::Number(player.presses.into()),
            ];
            cells.extend(language.map(|_| count(player.heard)));
            cells
        };
        let (headings, heard) = match language {
            None => (HEADINGS, None),
            Some(Language::English) => (HEADINGS, Some("heard")),
            Some(Language::Chinese) => (CHINESE_HEADINGS, Some("上场题数")),
        };
        let counts =
            |player: &Player| player.benched && (!player.name.is_empty() || player.presses > 0);
        let mut players = stored.books.players();
        players.extend(stored.books.people().into_iter().filter(counts));
        Self {
            headings: headings.split(' ').chain(heard).collect(),
            rows: players.iter().map(row).collect(),
        }
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(&self.headings)?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| match cell {
                Cell::Text(text) => defused(text),
                Cell::Number(number) => number.to_string(),
            }))?;
        }
        Ok(writer.into_inner()?)
    }
}

/// Such as "Red: 45, Blue: 30". Under singles it leaves out the seats that nobody used.
pub fn score_line(stored: &StoredMatch) -> String {
    let (sides, players) = (stored.books.sides(), stored.books.players());
    let played = |side: &Side| match side.seats[..] {
        [seat] => !side.name.is_empty() || side.score != 0 || players[seat].presses > 0,
        _ => true,
    };
    let scores: Vec<String> = (sides.iter().enumerate())
        .filter(|(_, side)| played(side))
        .map(|(index, side)| format!("{}: {}", side_name(stored, index, side, None), side.score))
        .collect();
    scores.join(", ")
}

fn side_name(
    stored: &StoredMatch,
    index: usize,
    side: &Side,
    language: Option<Language>,
) -> String {
    let number = index + 1;
    match (stored.books.setup().rules.teams, language) {
        _ if !side.name.is_empty() => side.name.clone(),
        (Teams::Singles, Some(Language::Chinese)) => format!("{number} 号选手"),
        (Teams::Singles, Some(Language::English)) => format!("Player {number}"),
        (Teams::Singles, None) => format!("Seat {number}"),
        (_, Some(Language::Chinese)) => format!("{number} 队"),
        _ => format!("Team {number}"),
    }
}

fn text(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

fn count(count: usize) -> Cell {
    Cell::Number(count as i64)
}

/// Puts an apostrophe before whatever could start a formula. Excel splits at semicolons in much
/// of the world, so a cell may also begin after one.
fn defused(text: &str) -> String {
    let defuse = |piece: &str| {
        let is_formula =
            (fold(piece).trim_start_matches([' ', '"'])).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive(';').map(defuse).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_become_a_formula() {
        for (name, written) in [
            ("=1+1", "'=1+1"),
            ("+1", "'+1"),
            ("-A1", "'-A1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            (" \t=1", "' \t=1"),
            ("＝1", "'＝1"),
            ("a;=1", "a;'=1"),
            ("Jean-Luc", "Jean-Luc"),
            ("李雷", "李雷"),
        ] {
            assert_eq!(defused(name), written);
        }
    }

    #[test]
    fn csv_has_a_byte_order_mark_quotes_text_and_leaves_negative_numbers_alone() {
        let sheet = Sheet {
            headings: vec!["a", "b", "c"],
            rows: vec![vec![text("Lee, \"Ace\""), text("-5"), Cell::Number(-5)]],
        };
        let expected = "\u{feff}a,b,c\r\n\"Lee, \"\"Ace\"\"\",'-5,-5\r\n";
        assert_eq!(sheet.csv().unwrap(), expected.as_bytes());
    }
}
