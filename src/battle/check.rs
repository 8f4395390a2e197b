//! Compares a student's output with ours, line by line.

use std::io::{self, Read};

use parlor_support::text::Lines;
use serde::Serialize;

use super::case::Case;
use super::event::{Event, time_of};
use super::explanation::{Expected, Explanation, explain};
use super::printer::{Printer, Ties, heading};
use super::war::War;

/// In bytes, with any spaces at its end. The longest true line has about 100.
const LONGEST_LINE: usize = 100_000;
/// In characters.
const LONGEST_SHOWN: usize = 1000;
const MORALE: &str = "Its morale is ";

#[derive(Debug, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Comparison {
    Same {
        lines: u64,
        /// How it rounds a morale that lies exactly between two hundredths, if it has one.
        ties: Option<Ties>,
    },
    Different(Box<Difference>),
}

#[derive(Debug, Serialize)]
pub struct Difference {
    pub case: usize,
    pub line: u64,
    /// `None` past the end.
    pub expected: Option<String>,
    pub found: Option<String>,
    #[serde(flatten)]
    pub explanation: Explanation,
    /// The first morale that is rounded another way, up to this line.
    pub rounding: Option<Rounding>,
    /// In the case: the earlier of the two lines' minutes.
    #[serde(skip)]
    pub minute: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Rounding {
    pub case: usize,
    pub line: u64,
    pub expected: String,
    pub found: String,
}

impl Difference {
    /// Whether the outputs differ in nothing but the last digits of morales.
    pub fn is_only_rounding(&self) -> bool {
        self.rounding
            .as_ref()
            .is_some_and(|rounding| rounding.line == self.line)
    }
}

/// Reads `theirs` as far as the first difference that is more than a rounding.
///
/// Judges differ on exact ties, so either way is right. Its first tie tells which it keeps to.
pub fn check(cases: &[Case], ties: Ties, theirs: impl Read) -> io::Result<Comparison> {
    let mut theirs = Lines::new(theirs);
    let mut printer = Printer::new(ties);
    let (mut line, mut rounded) = (0, None::<Difference>);
    let mut their_ties = None;
    let differ =
        |case: usize, line: u64, ours: Option<(&str, Option<Expected>)>, found: Option<String>| {
            let (setup, event) = (
                case.checked_sub(1).map(|index| cases[index]),
                ours.and_then(|ours| ours.1),
            );
            let times = event
                .map(|event| event.0)
                .into_iter()
                .chain(found.as_deref().and_then(time_of));
            Difference {
                case,
                line,
                expected: ours.map(|(text, _)| text.to_owned()),
                explanation: explain(setup, event, found.as_deref()),
                rounding: None,
                minute: times.min().map(|time| time.0),
                found,
            }
        };
    let after = |rounded: Option<Difference>, difference: Difference| {
        Ok(Comparison::Different(Box::new(Difference {
            rounding: rounded.and_then(|it| it.rounding),
            ..difference
        })))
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
                let tied = tied_morale(event).filter(|_| ours.starts_with(MORALE));
                let tied = tied.map(|morale| {
                    let rounded = |ties: Ties| format!("{MORALE}{}", ties.round(morale));
                    let is_other = found == Some(rounded(ties.other()));
                    rounded(*their_ties.get_or_insert(if is_other { ties.other() } else { ties }))
                });
                let ours = tied.as_deref().unwrap_or(ours);
                let found = match found {
                    Some(found) if found == ours => continue,
                    Some(found) if is_rounding(ours, &found) => {
                        rounded.get_or_insert_with(|| Difference {
                            rounding: Some(Rounding {
                                case: number,
                                line,
                                expected: ours.to_owned(),
                                found: found.clone(),
                            }),
                            ..differ(number, line, Some((ours, event)), Some(found))
                        });
                        continue;
                    }
                    found => found,
                };
                // An event in place of a heading belongs to the case before.
                let runs_on = event.is_none() && found.as_deref().and_then(time_of).is_some();
                let case = if runs_on { (number - 1).max(1) } else { number };
                return after(rounded, differ(case, line, Some((ours, event)), found));
            }
        }
    }
    let lines = line;
    while let Some(found) = next_line(&mut theirs)? {
        line += 1;
        if !found.is_empty() {
            return after(rounded, differ(cases.len(), line, None, Some(found)));
        }
    }
    let ties = their_ties;
    Ok(rounded
        .map(Box::new)
        .map_or(Comparison::Same { lines, ties }, Comparison::Different))
}

/// A newborn dragon's morale, if the two ways of rounding differ on it.
fn tied_morale(event: Option<Expected>) -> Option<f64> {
    let (.., Event::Born { warrior }) = event? else {
        return None;
    };
    (warrior.morale).filter(|&morale| Ties::Up.round(morale) != Ties::ToEven.round(morale))
}

/// Whether both give a morale to two decimals, and those are a hundredth apart.
fn is_rounding(ours: &str, theirs: &str) -> bool {
    let hundredths = |line: &str| {
        let (whole, decimals) = line.strip_prefix(MORALE)?.split_once('.')?;
        format!("{whole}{decimals}")
            .parse::<u64>()
            .ok()
            .filter(|_| decimals.len() == 2)
    };
    hundredths(ours)
        .zip(hundredths(theirs))
        .is_some_and(|(ours, theirs)| ours.abs_diff(theirs) == 1)
}

/// A line without its trailing spaces. One that is too long to be right is cut short.
fn next_line(theirs: &mut Lines) -> io::Result<Option<String>> {
    let is_blank = |found: char| found.is_whitespace() || found == '\u{1a}';
    Ok(theirs.line(LONGEST_LINE)?.map(|line| {
        let text = line.text.trim_end_matches(is_blank);
        text.chars().take(LONGEST_SHOWN).collect()
    }))
}
