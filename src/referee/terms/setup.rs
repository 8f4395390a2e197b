//! What is settled before the first question: names, rules and points.

use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::{Preset, Rules, Teams};
use serde::{Deserialize, Serialize};

use super::amendment::Judgement;
use super::format::Format;
use super::refusal::Refusal;
use crate::packet::MOST_POINTS;

/// The most teams that a match can have.
pub const TEAMS: usize = 4;
/// In characters.
pub const LONGEST_NAME: usize = 60;
/// For all sides together. They may have as many members.
pub const LONGEST_BENCH: usize = 64;
const LONGEST_TITLE: usize = 120;
const MOST_BONUS_PARTS: u8 = 10;
const LONGEST_CLOCK: u8 = 99;

/// An empty name means "not named": whoever shows it gives the number instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Setup {
    pub title: String,
    /// Where `rules` and `points` began. Either may have been edited since.
    pub preset: MatchPreset,
    pub rules: Rules,
    pub points: Points,
    #[serde(default)]
    pub format: Format,
    /// By seat.
    pub players: [String; SEATS],
    /// By side. Two teams use the first two, and singles none.
    pub teams: [String; TEAMS],
    #[serde(default)]
    pub bench: Vec<Reserve>,
    /// Under singles, those who share a seat. The seat's own name is then their team's.
    #[serde(default)]
    pub members: Vec<Reserve>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MatchPreset {
    Acf,
    /// One that the board's switches also offer.
    #[serde(untagged)]
    Board(Preset),
}

/// Someone on a team's bench, or a member of a seat's team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Reserve {
    pub name: String,
    pub side: usize,
    /// Their id, once they are in a match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "page-types", ts(optional))]
    pub person: Option<usize>,
}

/// What each judgement adds to a score, so penalties are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct Points {
    pub right: i32,
    /// For a right answer given early in the question, where there is such a thing.
    pub power: Option<i32>,
    /// For one that is earlier still.
    #[serde(default)]
    pub superpower: Option<i32>,
    /// For a wrong answer that was no interruption.
    pub wrong: i32,
    /// For a wrong answer to a question that was put to a side in turn.
    #[serde(default)]
    pub wrong_in_turn: i32,
    /// For a wrong interruption, to the side that made it.
    pub interruption: i32,
    /// For a wrong interruption, to each other side.
    pub interruption_to_others: i32,
    /// Only the first answer to a question can count as an interruption.
    pub first_interruption_only: bool,
    pub foul: i32,
    /// For each part of a bonus.
    pub bonus: i32,
    /// How many parts a right answer earns. With 0 there are no bonuses.
    pub bonus_parts: u8,
    /// Each judgement brings the clue's value, which is won or lost in place of the points above.
    pub by_clue: bool,
}

impl Setup {
    /// Singles have no bench, and only they have members.
    pub fn without_strays(mut self) -> Self {
        match self.rules.teams {
            Teams::Singles => self.bench.clear(),
            Teams::TwoOfFour | Teams::FourOfTwo => self.members.clear(),
        }
        self
    }

    /// Refuses what is out of range.
    pub fn check(&self) -> Result<(), Refusal> {
        check_names(&self.title, &self.players, &self.teams)?;
        let sides = SEATS / seats_per_side(self.rules.teams);
        Refusal::BenchFull.unless(self.bench.len().max(self.members.len()) <= LONGEST_BENCH)?;
        for reserve in self.bench.iter().chain(&self.members) {
            Refusal::BadName.unless(fits(&reserve.name, LONGEST_NAME))?;
            Refusal::NoSuchSide.unless(reserve.side < sides)?;
        }
        check_rules(self.rules)?;
        self.format.check()?;
        self.points.check()
    }
}

impl Points {
    /// What a right answer of that kind scores, if the match has that kind.
    pub fn for_right(self, judgement: Judgement) -> Option<i32> {
        match judgement {
            Judgement::Superpower => self.superpower,
            Judgement::Power => self.power,
            _ => Some(self.right),
        }
    }

    pub fn check(self) -> Result<(), Refusal> {
        if self.bonus_parts > MOST_BONUS_PARTS {
            return Err(Refusal::BadPoints);
        }
        [
            self.right,
            self.power.unwrap_or(0),
            self.superpower.unwrap_or(0),
            self.wrong,
            self.wrong_in_turn,
            self.interruption,
            self.interruption_to_others,
            self.foul,
            self.bonus,
        ]
        .into_iter()
        .try_for_each(check_points)
    }
}

/// A side is this many neighbouring seats.
pub const fn seats_per_side(teams: Teams) -> usize {
    match teams {
        Teams::Singles => 1,
        Teams::TwoOfFour => 4,
        Teams::FourOfTwo => 2,
    }
}

pub fn check_points(points: i32) -> Result<(), Refusal> {
    Refusal::BadPoints.unless(points.unsigned_abs() <= MOST_POINTS)
}

pub fn check_value(value: Option<u32>, has_value: bool) -> Result<(), Refusal> {
    Refusal::NoClueValues.unless(value.is_none() || has_value)?;
    Refusal::BadPoints.unless(value <= Some(MOST_POINTS))
}

pub fn check_rules(rules: Rules) -> Result<(), Refusal> {
    let needed = [rules.buzz, rules.rebound];
    let optional = [rules.answer, rules.bonus, rules.warning];
    Refusal::BadRules.unless(
        needed.iter().all(|time| (1..=LONGEST_CLOCK).contains(time))
            && optional.iter().all(|&time| time <= LONGEST_CLOCK),
    )
}

pub fn check_names(title: &str, players: &[String], teams: &[String]) -> Result<(), Refusal> {
    let mut names = players.iter().chain(teams);
    Refusal::BadName
        .unless(fits(title, LONGEST_TITLE) && names.all(|name| fits(name, LONGEST_NAME)))
}

pub fn fits(text: &str, longest: usize) -> bool {
    text.chars().count() <= longest && !text.contains(char::is_control)
}
