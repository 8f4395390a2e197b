//! Compares a student's output with ours, line by line.

use std::io::{self, BufReader, Bytes, Read};
use std::iter::Peekable;

use parlor_support::text::decode_stream;
use serde::Serialize;

use super::event::time_of;
use super::explanation::{Expected, Explanation, explain};
use super::printer::heading;
use super::{Case, Printer, Ties, War};

/// The longest true line has about 100.
const LONGEST_LINE: usize = 1000;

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
    let mut theirs = Lines(BufReader::new(decode_stream(theirs)).bytes().peekable());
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
                let found = theirs.next()?;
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
    while let Some(found) = theirs.next()? {
        line += 1;
        if !found.is_empty() {
            return Ok(differ(cases.len(), line, None, Some(found)));
        }
    }
    Ok(Comparison::Same { lines })
}

struct Lines<R: Read>(Peekable<Bytes<BufReader<R>>>);

impl<R: Read> Lines<R> {
    /// Without its end and trailing spaces. One that is too long to be right is cut short.
    fn next(&mut self) -> io::Result<Option<String>> {
        if self.0.peek().is_none() {
            return Ok(None);
        }
        let mut line = Vec::new();
        while let Some(byte) = self.0.next().transpose()? {
            match byte {
                b'\n' => break,
                b'\r' => {
                    // Converting a Windows file once more leaves CR CR LF.
                    while self.skip(b'\r') {}
                    self.skip(b'\n');
                    break;
                }
                _ if line.len() < LONGEST_LINE => line.push(byte),
                b' ' | b'\t' => {}
                _ => {
                    line.push(byte);
                    break;
                }
            }
        }
        let line = String::from_utf8_lossy(&line);
        let is_blank = |found: char| found.is_whitespace() || found == '\u{1a}';
        Ok(Some(line.trim_end_matches(is_blank).to_owned()))
    }

    fn skip(&mut self, wanted: u8) -> bool {
        let is_wanted = |next: &io::Result<u8>| next.as_ref().is_ok_and(|&byte| byte == wanted);
        self.0.next_if(is_wanted).is_some()
    }
}
