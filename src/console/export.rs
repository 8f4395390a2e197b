//! Matches as JSON and as tables for a spreadsheet.

use anyhow::Result;
use parlor_hdl::spec::rules::{Preset, Teams};
use parlor_support::text::fold;
use serde::Serialize;

use super::referee::{Entry, Player, Press, Setup, Side, preset_name};
use super::store::{MatchId, StoredMatch};

/// Without it, Excel reads a CSV file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A match in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary<'a> {
    id: MatchId,
    started: &'a str,
    title: &'a str,
    preset: Preset,
    finished: bool,
    /// How many were played.
    questions: usize,
    sides: Vec<Side>,
}

/// A match in full. Seats and sides count from 0.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    setup: &'a Setup,
    players: Vec<Player>,
    entries: &'a [Entry],
    /// A list for each question.
    presses: Vec<&'a [Press]>,
}

impl<'a> Summary<'a> {
    pub fn of(stored: &'a StoredMatch) -> Self {
        let books = &stored.books;
        Self {
            id: stored.id,
            started: &stored.started,
            title: &books.setup().title,
            preset: books.setup().preset,
            finished: books.is_finished(),
            questions: books.questions().count(),
            sides: books.sides(),
        }
    }
}

impl<'a> Report<'a> {
    pub fn of(stored: &'a StoredMatch) -> Self {
        Self {
            summary: Summary::of(stored),
            setup: stored.books.setup(),
            players: stored.books.players(),
            entries: stored.books.entries(),
            presses: stored.books.questions().collect(),
        }
    }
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
            let summary = Summary::of(stored);
            vec![
                Cell::Number(summary.id.into()),
                text(summary.started),
                text(summary.title),
                text(preset_name(summary.preset)),
                text(if summary.finished { "finished" } else { "open" }),
                count(summary.questions),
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

    /// A row for each seat.
    pub fn of_players(stored: &StoredMatch) -> Self {
        let sides = stored.books.sides();
        let row = |player: &Player| {
            vec![
                count(player.seat + 1),
                text(&player.name),
                text(&side_name(stored, player.side, &sides[player.side])),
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
            ]
        };
        let headings = "seat player side score points buzzes right powers wrong interruptions \
                        fouls early presses";
        Self {
            headings: headings.split(' ').collect(),
            rows: stored.books.players().iter().map(row).collect(),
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
        .map(|(index, side)| format!("{}: {}", side_name(stored, index, side), side.score))
        .collect();
    scores.join(", ")
}

fn side_name(stored: &StoredMatch, index: usize, side: &Side) -> String {
    match stored.books.setup().rules.teams {
        _ if !side.name.is_empty() => side.name.clone(),
        Teams::Singles => format!("Seat {}", index + 1),
        Teams::TwoOfFour | Teams::FourOfTwo => format!("Team {}", index + 1),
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
