//! Compares a student's output with ours, line by line.

use std::io::{self, Read};

use parlor_support::text::Lines;
use serde::Serialize;

use super::event::time_of;
use super::explanation::{Expected, Explanation, explain};
use super::printer::heading;
use super::{Case, Printer, Ties, War};

/// In bytes, with any spaces at its end. The longest true line has about 100.
const LONGEST_LINE: usize = 100_000;
/// In characters.
const LONGEST_SHOWN: usize = 1000;

#[derive(Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Comparison {
    Same {
        lines: u64,
    },
    Different {
        case: usize,
        line: u64,
        /// `None` past the end.
        expected: Option<String>,
        found: Option<String>,
        #[serde(flatten)]
        explanation: Explanation,
    },
}

/// Reads `theirs` as far as the first difference.
pub fn check(cases: &[Case], ties: Ties, theirs: impl Read) -> io::Result<Comparison> {
    let mut theirs = Lines::new(theirs);
    let mut printer = Printer::new(ties);
    let mut line = 0;
    let differ =
        |case: usize, line: u64, ours: Option<(&str, Option<Expected>)>, found: Option<String>| {
            let setup = case.checked_sub(1).map(|index| cases[index]);
            Comparison::Different {
                case,
                line,
                expected: ours.map(|(text, _)| text.to_owned()),
                explanation: explain(setup, ours.and_then(|ours| ours.1), found.as_deref()),
                found,
            }
        };
    for (number, &case) in (1..).zip(cases) {
        let events = War::new(case).events().map(Some);
        for event in [None].into_iter().chain(events) {
            let text = match event {
                None => heading(number).into(),
                Some((time, place, event)) => printer.lines_of(time, place, event),
            };
            for ours in text.lines() {
                line += 1;
                let found = next_line(&mut theirs)?;
                if found.as_deref() == Some(ours) {
                    continue;
                }
                // An event in place of a heading belongs to the case before.
                let runs_on = event.is_none() && found.as_deref().and_then(time_of).is_some();
                let case = if runs_on { (number - 1).max(1) } else { number };
                return Ok(differ(case, line, Some((ours, event)), found));
            }
        }
    }
    let lines = line;
    while let Some(found) = next_line(&mut theirs)? {
        line += 1;
        if !found.is_empty() {
            return Ok(differ(cases.len(), line, None, Some(found)));
        }
    }
    Ok(Comparison::Same { lines })
}

/// A line without its trailing spaces. One that is too long to be right is cut short.
fn next_line(theirs: &mut Lines) -> io::Result<Option<String>> {
    let is_blank = |found: char| found.is_whitespace() || found == '\u{1a}';
    Ok(theirs.line(LONGEST_LINE)?.map(|line| {
        let text = line.text.trim_end_matches(is_blank);
        text.chars().take(LONGEST_SHOWN).collect()
    }))
}
