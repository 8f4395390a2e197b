//! The score sheet. Entries are struck out, never removed.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Right,
    Power,
    Wrong,
    Foul,
    BonusRight,
    BonusWrong,
    /// Of a part that the other team missed.
    BounceRight,
    BounceWrong,
    Adjust,
    // The rest are notes: they have no side, and cannot be undone.
    TimedOut,
    BoardRestarted,
    EventsLost,
    ThrownOut,
}

impl EntryKind {
    pub fn is_bounceback(self) -> bool {
        matches!(self, Self::BounceRight | Self::BounceWrong)
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Power)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Entry {
    /// Counts from 1.
    pub id: u32,
    pub question: u32,
    pub kind: EntryKind,
    /// The buzz that was judged, or that earned the bonus.
    pub buzz: Option<u32>,
    /// Who answered or fouled. Bonuses and adjustments belong to a side alone.
    pub seat: Option<usize>,
    pub person: Option<usize>,
    /// Of a bonus, from 1.
    pub part: Option<u8>,
    pub side: Option<usize>,
    /// Added to that side's score.
    pub points: i32,
    /// Added to the score of each other side.
    pub to_others: i32,
    pub undone: bool,
}

impl Entry {
    /// What it adds to a side's score.
    pub fn share(&self, side: usize) -> i64 {
        i64::from(if self.side == Some(side) {
            self.points
        } else {
            self.to_others
        })
    }

    /// With nothing on it yet. It gets its id as it is written.
    pub fn blank(question: u32, kind: EntryKind) -> Self {
        Self {
            id: 0,
            question,
            kind,
            buzz: None,
            seat: None,
            person: None,
            part: None,
            side: None,
            points: 0,
            to_others: 0,
            undone: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    entries: Vec<Entry>,
}

impl Ledger {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn write(&mut self, entry: Entry) {
        let id = self.entries.len() as u32 + 1;
        self.entries.push(Entry { id, ..entry });
    }

    /// The scoring entries that have not been undone.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(|entry| entry.side.is_some() && !entry.undone)
    }

    pub fn judgement(&self, buzz: u32) -> Option<&Entry> {
        (self.in_force()).rfind(|entry| entry.buzz == Some(buzz) && entry.part.is_none())
    }

    /// The judged parts of the bonus that `buzz` earned, in order, each before its bounceback.
    pub fn bonus(&self, buzz: u32) -> Vec<&Entry> {
        let is_part = |entry: &&Entry| entry.buzz == Some(buzz) && entry.part.is_some();
        let mut parts = Vec::from_iter(self.in_force().filter(is_part));
        parts.sort_by_key(|entry| (entry.part, entry.kind.is_bounceback()));
        parts
    }

    /// Makes `wanted` the judgements of a question. Those that stay the same are not written again.
    pub fn replace(&mut self, question: u32, mut wanted: Vec<Entry>) {
        let is_judgement =
            |entry: &Entry| entry.buzz.is_some() || entry.kind == EntryKind::ThrownOut;
        for entry in &mut self.entries {
            if entry.question == question && !entry.undone && is_judgement(entry) {
                match wanted
                    .iter()
                    .position(|new| *new == Entry { id: 0, ..*entry })
                {
                    Some(same) => _ = wanted.remove(same),
                    None => entry.undone = true,
                }
            }
        }
        wanted.into_iter().for_each(|entry| self.write(entry));
    }

    pub fn strike(&mut self, is_void: impl Fn(&Entry) -> bool) {
        self.entries
            .iter_mut()
            .for_each(|entry| entry.undone |= is_void(entry));
    }

    pub fn undo_last(&mut self) -> Option<Entry> {
        let last = *self.in_force().next_back()?;
        self.entries[last.id as usize - 1].undone = true;
        Some(last)
    }

    pub fn score(&self, side: usize) -> i64 {
        self.in_force().map(|entry| entry.share(side)).sum()
    }
}
