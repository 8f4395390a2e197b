//! Whether an action is allowed, what it scores, and what the circuit must be told.

use parlor_hdl::spec::link::{Command, Phase};

use super::action::{Action, Record};
use super::fold::{Buzz, Match};
use super::ledger::{Entry, EntryKind};
use super::refusal::Refusal;
use super::setup::{check_names, check_points, check_rules};

/// Store the record and apply it, and only then send the commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub record: Record,
    pub commands: Vec<Command>,
}

impl Match {
    pub fn plan(&self, action: Action) -> Result<Plan, Refusal> {
        self.rule_on(&action)?;
        Ok(Plan {
            commands: self.command_for(&action).into_iter().collect(),
            record: Record::Action(action),
        })
    }

    /// Allows or refuses an action, and gives its entry if it scores.
    pub(super) fn rule_on(&self, action: &Action) -> Result<Option<Entry>, Refusal> {
        Refusal::MatchFinished.unless(!self.finished)?;
        match *action {
            Action::Right { buzz, power, value } => {
                return self.right(buzz, power, value).map(Some);
            }
            Action::Wrong { buzz, value } => return self.wrong(buzz, value).map(Some),
            Action::Foul { buzz } => return self.foul(buzz).map(Some),
            Action::Bonus { buzz, part, right } => return self.bonus(buzz, part, right).map(Some),
            Action::Adjust { side, points } => return self.adjust(side, points).map(Some),
            Action::Start => Refusal::CannotStart.unless(self.clock_can_start())?,
            Action::Pause => Refusal::CannotPause.unless(self.clock_is_running())?,
            Action::Undo { entry } => {
                let last = self.ledger.in_force().next_back();
                Refusal::NotLastEntry.unless(last.ok_or(Refusal::NothingToUndo)?.id == entry)?;
            }
            Action::Rename {
                ref title,
                ref players,
                ref teams,
            } => check_names(title, &**players, &**teams)?,
            Action::SetRules { rules, points } => {
                check_rules(rules)?;
                points.check()?;
                let unscored = self.ledger.in_force().next().is_none();
                Refusal::TeamsFixed.unless(unscored || rules.teams == self.setup.rules.teams)?;
            }
            Action::Clear | Action::Finish => {}
        }
        Ok(None)
    }

    pub(super) fn is_judged(&self, buzz: u32) -> bool {
        self.ledger.about(buzz).next().is_some()
    }

    /// The part of this buzz's bonus that is to be judged next.
    pub(super) fn bonus_part_due(&self, buzz: u32) -> Option<u8> {
        let mut entries = self.ledger.about(buzz);
        let earned = matches!(entries.next()?.kind, EntryKind::Right | EntryKind::Power);
        let part = u8::try_from(entries.count() + 1).ok()?;
        (earned && part <= self.setup.points.bonus_parts).then_some(part)
    }

    fn clock_can_start(&self) -> bool {
        match self.standing.phase {
            Phase::Cleared | Phase::Reading => true,
            Phase::Won if self.held.is_some_and(|buzz| self.is_judged(buzz)) => false,
            _ => self.standing.paused,
        }
    }

    fn clock_is_running(&self) -> bool {
        let timed = match self.standing.phase {
            Phase::Open | Phase::Bonus => true,
            Phase::Won => self.setup.rules.answer > 0,
            _ => false,
        };
        timed && !self.standing.paused && !self.standing.overtime
    }

    fn right(&self, buzz: u32, power: bool, value: Option<u32>) -> Result<Entry, Refusal> {
        let buzz = self.unjudged(buzz)?;
        Refusal::IsFoul.unless(!buzz.foul)?;
        let (points, value) = (self.setup.points, self.clue_value(value)?);
        Ok(if power {
            let worth = points.power.ok_or(Refusal::NoPowers)?;
            self.judgement(buzz, EntryKind::Power, worth)
        } else {
            self.judgement(buzz, EntryKind::Right, value.unwrap_or(points.right))
        })
    }

    fn wrong(&self, buzz: u32, value: Option<u32>) -> Result<Entry, Refusal> {
        let buzz = self.unjudged(buzz)?;
        Refusal::IsFoul.unless(!buzz.foul)?;
        let points = self.setup.points;
        let first_answer = (self.buzzes.iter())
            .find(|other| other.question == buzz.question && !other.foul)
            .is_some_and(|first| first.id == buzz.id);
        let interruption = buzz.interrupted && (first_answer || !points.first_interruption_only);
        let (own, to_others) = match self.clue_value(value)? {
            Some(value) => (-value, 0),
            None if interruption => (points.interruption, points.interruption_to_others),
            None => (points.wrong, 0),
        };
        Ok(Entry {
            to_others,
            ..self.judgement(buzz, EntryKind::Wrong, own)
        })
    }

    fn foul(&self, buzz: u32) -> Result<Entry, Refusal> {
        let buzz = self.unjudged(buzz)?;
        Refusal::NotFoul.unless(buzz.foul)?;
        Ok(self.judgement(buzz, EntryKind::Foul, self.setup.points.foul))
    }

    fn bonus(&self, buzz: u32, part: u8, right: bool) -> Result<Entry, Refusal> {
        let buzz = self.buzz(buzz).ok_or(Refusal::NoSuchBuzz)?;
        let judged_parts = 1..self.ledger.about(buzz.id).count();
        Refusal::AlreadyJudged.unless(!judged_parts.contains(&usize::from(part)))?;
        Refusal::NoBonusDue.unless(self.bonus_part_due(buzz.id) == Some(part))?;
        let (kind, points) = match right {
            true => (EntryKind::BonusRight, self.setup.points.bonus),
            false => (EntryKind::BonusWrong, 0),
        };
        Ok(Entry {
            seat: None,
            ..self.judgement(buzz, kind, points)
        })
    }

    fn adjust(&self, side: usize, points: i32) -> Result<Entry, Refusal> {
        Refusal::NoSuchSide.unless(side < self.side_count())?;
        check_points(points)?;
        Ok(Entry {
            side: Some(side),
            points,
            ..self.ledger.blank(self.question(), EntryKind::Adjust)
        })
    }

    fn unjudged(&self, id: u32) -> Result<Buzz, Refusal> {
        Refusal::AlreadyJudged.unless(!self.is_judged(id))?;
        self.buzz(id).ok_or(Refusal::NoSuchBuzz)
    }

    fn clue_value(&self, value: Option<u32>) -> Result<Option<i32>, Refusal> {
        let Some(value) = value else {
            return Ok(None);
        };
        Refusal::NoClueValues.unless(self.setup.points.by_clue)?;
        let value = i32::try_from(value).map_err(|_| Refusal::BadPoints)?;
        check_points(value).map(|()| Some(value))
    }

    fn judgement(&self, buzz: Buzz, kind: EntryKind, points: i32) -> Entry {
        Entry {
            buzz: Some(buzz.id),
            seat: Some(buzz.seat),
            side: Some(self.side_of(buzz.seat)),
            points,
            ..self.ledger.blank(buzz.question, kind)
        }
    }

    /// A judgement reaches the circuit only while it holds that buzz, or it would hit another.
    fn command_for(&self, action: &Action) -> Option<Command> {
        let holds = |buzz: u32| self.held == Some(buzz);
        let stop_clock = self.clock_is_running().then_some(Command::Pause);
        let after_part = |part: u8| {
            let timed_part_follows =
                part < self.setup.points.bonus_parts && self.setup.rules.bonus > 0;
            timed_part_follows.then_some(Command::Bonus).or(stop_clock)
        };
        match *action {
            Action::Start => Some(Command::Start),
            Action::Pause => Some(Command::Pause),
            Action::Clear | Action::Finish => Some(Command::Clear),
            Action::SetRules { rules, .. } => Some(Command::SetRules(rules)),
            Action::Right { buzz, .. } if holds(buzz) => after_part(0),
            Action::Bonus { buzz, part, .. } if holds(buzz) => after_part(part),
            Action::Wrong { buzz, .. } | Action::Foul { buzz } if holds(buzz) => {
                // The circuit takes no rebound once a bonus has begun.
                match self.standing.phase {
                    Phase::Bonus => stop_clock,
                    _ => Some(Command::Rebound),
                }
            }
            _ => None,
        }
    }
}
