//! The score sheet. Entries are struck out, never removed.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Right,
    Power,
    Wrong,
    Foul,
    BonusRight,
    BonusWrong,
    Adjust,
    // The rest are notes: they have no side, and cannot be undone.
    TimedOut,
    BoardRestarted,
    EventsLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// Counts from 1.
    pub id: u32,
    pub question: u32,
    pub kind: EntryKind,
    /// The buzz that was judged, or that earned the bonus.
    pub buzz: Option<u32>,
    /// Who answered or fouled. Bonuses and adjustments belong to a side alone.
    pub seat: Option<usize>,
    pub side: Option<usize>,
    /// Added to that side's score.
    pub points: i32,
    /// Added to the score of each other side.
    pub to_others: i32,
    pub undone: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    entries: Vec<Entry>,
}

impl Ledger {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The next entry, with nothing on it yet.
    pub fn blank(&self, question: u32, kind: EntryKind) -> Entry {
        Entry {
            id: self.entries.len() as u32 + 1,
            question,
            kind,
            buzz: None,
            seat: None,
            side: None,
            points: 0,
            to_others: 0,
            undone: false,
        }
    }

    pub fn write(&mut self, entry: Entry) {
        self.entries.push(entry);
    }

    /// The scoring entries that have not been undone.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(|entry| entry.side.is_some() && !entry.undone)
    }

    /// The judgement of a buzz, and then those of its bonus parts.
    pub fn about(&self, buzz: u32) -> impl Iterator<Item = &Entry> {
        self.in_force()
            .filter(move |entry| entry.buzz == Some(buzz))
    }

    pub fn undo_last(&mut self) -> Option<Entry> {
        let last = *self.in_force().next_back()?;
        self.entries[last.id as usize - 1].undone = true;
        Some(last)
    }

    pub fn score(&self, side: usize) -> i64 {
        let share = |entry: &Entry| match entry.side == Some(side) {
            true => i64::from(entry.points),
            false => i64::from(entry.to_others),
        };
        self.in_force().map(share).sum()
    }
}
