//! The course of a tournament match: regulation, half time and overtime.

use serde::{Deserialize, Serialize};

use super::books::Books;
use super::ledger::{Entry, EntryKind};
use super::refusal::Refusal;

const MOST_QUESTIONS: u32 = 999;
const NAQT_OVERTIME: usize = 3;

/// The default is a match that goes on until the host finishes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Format {
    /// In regulation. Those thrown out do not count.
    pub questions: Option<u32>,
    /// It comes after this many.
    pub half_time: Option<u32>,
    /// What settles a match that is level after regulation. It has no bonuses.
    pub overtime: Option<Overtime>,
    /// Between two teams, a missed bonus part goes to the other.
    pub bouncebacks: bool,
    /// The wall shows a packet's question once it is read, and its answer once it is over.
    pub wall_shows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Overtime {
    /// The first change of score decides.
    Acf,
    /// Three toss-ups, and then the first change of score.
    Naqt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Regulation,
    HalfTime,
    Overtime,
    /// The match is decided. It is left to the host to finish it, since a protest may follow.
    FullTime,
}

impl Format {
    pub(super) fn check(self) -> Result<(), Refusal> {
        let counts = [self.questions, self.half_time].into_iter().flatten();
        Refusal::BadFormat.unless(
            counts
                .clone()
                .all(|count| (1..=MOST_QUESTIONS).contains(&count))
                && self
                    .half_time
                    .zip(self.questions)
                    .is_none_or(|(half, all)| half < all)
                && (self.overtime.is_none() || self.questions.is_some()),
        )
    }
}

impl Books {
    pub fn period(&self) -> Period {
        let format = self.setup.format;
        let is_done = |number: u32| number < self.number() || self.is_over();
        let Some(end) = self.last_of_regulation().filter(|&end| is_done(end)) else {
            let heard = self
                .past
                .iter()
                .filter(|question| question.was_heard())
                .count();
            return match format.half_time == Some(heard as u32) && self.is_untouched() {
                true => Period::HalfTime,
                false => Period::Regulation,
            };
        };
        let extra = self
            .questions()
            .filter(|&(number, it)| number > end && it.was_heard() && is_done(number));
        let must_go_on = format.overtime == Some(Overtime::Naqt) && extra.count() < NAQT_OVERTIME;
        match self.is_overtime(end + 1) && (must_go_on || self.is_level(|_| true)) {
            true => Period::Overtime,
            false => Period::FullTime,
        }
    }

    /// An adjustment that is made as regulation ends, as after a protest, belongs to regulation.
    pub fn is_overtime(&self, number: u32) -> bool {
        let in_regulation = |end: u32, entry: &Entry| {
            entry.question <= end + u32::from(entry.kind == EntryKind::Adjust)
        };
        self.setup.format.overtime.is_some()
            && (self.last_of_regulation())
                .is_some_and(|end| number > end && self.is_level(|entry| in_regulation(end, entry)))
    }

    fn last_of_regulation(&self) -> Option<u32> {
        let mut heard = self
            .questions()
            .filter(|(_, question)| question.was_heard());
        Some(heard.nth(self.setup.format.questions? as usize - 1)?.0)
    }

    fn is_level(&self, counts: impl Fn(&Entry) -> bool) -> bool {
        let seats = self.seats_playing();
        let playing = (0..self.side_count()).filter(|&side| seats & self.seats_of(side) != 0);
        let score = |side: usize| {
            self.ledger
                .in_force()
                .filter(|it| counts(it))
                .map(|it| it.share(side))
                .sum()
        };
        let mut scores: Vec<i64> = playing.map(score).collect();
        scores.sort_unstable();
        matches!(scores[..], [.., second, first] if second == first)
    }
}
