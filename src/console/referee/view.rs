//! A match as the pages show it. Seats and sides count from 0.

use parlor_hdl::spec::rules::Teams;
use serde::Serialize;

use super::action::Action;
use super::fold::{Buzz, Match};
use super::ledger::Entry;
use super::press_order::Press;
use super::setup::{Setup, seats_per_side};
use super::statistics::Player;

const RECENT_ENTRIES: usize = 30;
const RECENT_BUZZES: usize = 8;

/// The books alone. The phase and the clock come from the circuit's own state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match"))]
pub struct View {
    /// The title, names, rules and points now in force.
    pub setup: Setup,
    pub finished: bool,
    /// Counts from 1, and goes up when a question that was started or answered is cleared.
    pub question: u32,
    pub sides: Vec<Side>,
    /// All eight, by seat.
    pub players: Vec<Player>,
    /// The buzz awaiting judgement. After an undo, that is the undone one.
    pub buzz: Option<Buzz>,
    /// The bonus part awaiting judgement.
    pub bonus: Option<BonusPart>,
    /// Other recent buzzes that have had no judgement and can still get one, newest first.
    pub unjudged: Vec<Buzz>,
    pub can: Allowed,
    /// Those of this question, in order.
    pub presses: Vec<Press>,
    /// The end of the score sheet, newest first.
    pub history: Vec<Entry>,
}

/// A team, or under singles one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side {
    /// Empty if not named.
    pub name: String,
    pub seats: Vec<usize>,
    pub score: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BonusPart {
    /// The buzz that earned the bonus.
    pub buzz: u32,
    pub side: usize,
    /// From 1 to `setup.points.bonus_parts`.
    pub part: u8,
}

/// What the host may do now. The actions not listed are open until the match is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Allowed {
    pub start: bool,
    pub pause: bool,
    pub clear: bool,
    /// This and the next three are judgements of `View::buzz`.
    pub right: bool,
    pub power: bool,
    pub wrong: bool,
    pub foul: bool,
    /// The entry that an undo would take back.
    pub undo: Option<u32>,
}

impl Match {
    pub fn view(&self) -> View {
        let awaits = |buzz: &Buzz| !self.finished && !self.is_judged(buzz.id);
        let candidates = [self.in_hand, self.held].into_iter().flatten();
        let buzz = candidates.filter_map(|id| self.buzz(id)).find(awaits);
        let recent_buzzes = self.buzzes.iter().rev().take(RECENT_BUZZES).copied();
        let recent_entries = self.entries().iter().rev().take(RECENT_ENTRIES);
        View {
            setup: self.setup.clone(),
            finished: self.finished,
            question: self.question(),
            sides: self.sides(),
            players: self.players(),
            buzz,
            bonus: self.bonus_part(),
            unjudged: recent_buzzes
                .filter(|other| awaits(other) && Some(*other) != buzz)
                .collect(),
            can: self.allowed(buzz),
            presses: self.order.presses().to_vec(),
            history: recent_entries.copied().collect(),
        }
    }

    pub fn sides(&self) -> Vec<Side> {
        let size = seats_per_side(self.setup.rules.teams);
        let names: &[String] = match self.setup.rules.teams {
            Teams::Singles => &self.setup.players,
            Teams::TwoOfFour | Teams::FourOfTwo => &self.setup.teams,
        };
        let side = |side: usize| Side {
            name: names[side].clone(),
            seats: (side * size..(side + 1) * size).collect(),
            score: self.ledger.score(side),
        };
        (0..self.side_count()).map(side).collect()
    }

    fn bonus_part(&self) -> Option<BonusPart> {
        let buzz = self.buzz(self.in_hand.filter(|_| !self.finished)?)?;
        Some(BonusPart {
            buzz: buzz.id,
            side: self.side_of(buzz.seat),
            part: self.bonus_part_due(buzz.id)?,
        })
    }

    fn allowed(&self, awaiting: Option<Buzz>) -> Allowed {
        let allows = |action: Action| self.rule_on(&action).is_ok();
        // No buzz has the id 0.
        let (buzz, value) = (awaiting.map_or(0, |buzz| buzz.id), None);
        let right = |power: bool| allows(Action::Right { buzz, power, value });
        let last_entry = self.ledger.in_force().next_back().map(|entry| entry.id);
        Allowed {
            start: allows(Action::Start),
            pause: allows(Action::Pause),
            clear: allows(Action::Clear),
            right: right(false),
            power: right(true),
            wrong: allows(Action::Wrong { buzz, value }),
            foul: allows(Action::Foul { buzz }),
            undo: last_entry.filter(|&entry| allows(Action::Undo { entry })),
        }
    }
}
