//! Whether an action is allowed, and what it scores.

use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::rules::{Rules, Teams};
use serde::{Deserialize, Serialize};

use super::books::Books;
use super::ledger::{Entry, EntryKind};
use super::question::Buzz;
use super::record::Deed;
use super::refusal::Refusal;
use super::setup::{Points, check_names, check_points, check_rules, check_value};

/// What the host made of a buzz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Right,
    Power,
    Wrong,
    Foul,
}

impl Judgement {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Power)
    }
}

impl Books {
    /// Allows or refuses an action, and gives its entry if it scores.
    pub fn rule_on(&self, deed: &Deed) -> Result<Option<Entry>, Refusal> {
        match *deed {
            Deed::Amend(ref amendment) => self.check_amendment(amendment)?,
            Deed::ThrowOut { question } => {
                let found = self.question(question);
                Refusal::NoSuchQuestion
                    .unless(found.is_some_and(|it| it.begun || !self.finished))?;
            }
            Deed::Reopen => Refusal::NotFinished.unless(self.finished)?,
            _ if self.finished => return Err(Refusal::MatchFinished),
            Deed::Right { buzz, power, value } => {
                let judgement = if power {
                    Judgement::Power
                } else {
                    Judgement::Right
                };
                return self.judge(buzz, judgement, value).map(Some);
            }
            Deed::Wrong { buzz, value } => {
                return self.judge(buzz, Judgement::Wrong, value).map(Some);
            }
            Deed::Foul { buzz } => return self.judge(buzz, Judgement::Foul, None).map(Some),
            Deed::Bonus {
                buzz,
                part,
                right,
                bounced,
            } => return self.judge_part(buzz, part, bounced, right).map(Some),
            Deed::Adjust { side, points } => return self.adjust(side, points).map(Some),
            Deed::Start => Refusal::CannotStart.unless(self.clock_can_start())?,
            Deed::Pause => Refusal::CannotPause.unless(self.clock_is_running())?,
            Deed::ClueValue { question, value } => {
                Refusal::NoSuchQuestion
                    .unless(matches!(question.checked_sub(self.number()), Some(0 | 1)))?;
                check_value(value, self.setup.points)?;
            }
            Deed::Undo { entry } => {
                let last = self.ledger.in_force().next_back();
                Refusal::NothingToUndo.unless(last.is_some_and(|last| last.id == entry))?;
            }
            Deed::Packet { ref packet } => Refusal::BadPacket.unless(packet.check().is_ok())?,
            Deed::Mark { buzz, word } => self.check_mark(buzz, word)?,
            Deed::ReplaceTossup => self.check_tossup_replacement()?,
            Deed::ReplaceBonus => self.check_bonus_replacement()?,
            Deed::Substitute { seat, person } => self.check_substitution(seat, person)?,
            Deed::Revise { ref setup } => {
                setup.check()?;
                self.check_teams(setup.rules)?;
            }
            Deed::Rename {
                ref title,
                ref players,
                ref teams,
            } => check_names(title, &**players, &**teams)?,
            Deed::SetRules { rules, points } => {
                check_rules(rules)?;
                points.check()?;
                self.check_teams(rules)?;
            }
            Deed::Clear | Deed::Finish => {}
            // These are the timeline's to rule on.
            Deed::TakeBack { .. } | Deed::Redo { .. } | Deed::Practice { .. } => {}
        }
        Ok(None)
    }

    pub fn is_judged(&self, buzz: u32) -> bool {
        self.ledger.judgement(buzz).is_some()
    }

    /// Substitutions wait for this.
    pub fn is_between_questions(&self) -> bool {
        self.is_untouched() || self.is_over()
    }

    fn clock_can_start(&self) -> bool {
        let is_judged = self.floor.held.is_some_and(|buzz| self.is_judged(buzz));
        match self.floor.standing.phase {
            Phase::Cleared | Phase::Reading => true,
            Phase::Won if is_judged => false,
            _ => self.floor.standing.paused,
        }
    }

    pub fn clock_is_running(&self) -> bool {
        let standing = self.floor.standing;
        let timed = match standing.phase {
            Phase::Open | Phase::Bonus => true,
            Phase::Won => self.setup.rules.answer > 0,
            _ => false,
        };
        timed && !standing.paused && !standing.overtime
    }

    fn check_teams(&self, rules: Rules) -> Result<(), Refusal> {
        let unscored = self.ledger.in_force().next().is_none();
        Refusal::TeamsFixed.unless(unscored || rules.teams == self.setup.rules.teams)
    }

    fn check_substitution(&self, seat: usize, person: usize) -> Result<(), Refusal> {
        Refusal::NoSuchPerson.unless(seat < SEATS && person < self.people.all.len())?;
        Refusal::NotOnBench.unless(
            self.setup.rules.teams != Teams::Singles
                && self.people.is_benched(person)
                && self.side_of(self.people.all[person].seat) == self.side_of(seat),
        )?;
        Refusal::QuestionInPlay.unless(self.is_between_questions())
    }

    fn judge(&self, id: u32, judgement: Judgement, value: Option<u32>) -> Result<Entry, Refusal> {
        Refusal::AlreadyJudged.unless(!self.is_judged(id))?;
        let buzz = self.buzz(id).ok_or(Refusal::NoSuchBuzz)?;
        match judgement {
            Judgement::Foul => Refusal::NotFoul.unless(buzz.foul)?,
            _ => Refusal::IsFoul.unless(!buzz.foul)?,
        }
        let points = self.setup.points;
        check_value(value, points)?;
        Refusal::NoPowers.unless(judgement != Judgement::Power || points.power.is_some())?;
        let judgement = self.as_marked(buzz, judgement, points);
        let given = self.clue_values.get(&buzz.question).copied();
        let value = value.or(given.filter(|_| points.by_clue));
        Ok(self.judgement_entry(buzz, judgement, value, points))
    }

    /// A `value` is within the limit on points.
    pub fn judgement_entry(
        &self,
        buzz: Buzz,
        judgement: Judgement,
        value: Option<u32>,
        points: Points,
    ) -> Entry {
        let first_answer = (self.question(buzz.question))
            .and_then(|question| self.buzzes_in(question).find(|other| !other.foul))
            .is_some_and(|first| first.id == buzz.id);
        let interruption = buzz.interrupted && (first_answer || !points.first_interruption_only);
        let (kind, own, to_others) = match (judgement, value.map(|value| value as i32)) {
            (Judgement::Right, value) => (EntryKind::Right, value.unwrap_or(points.right), 0),
            (Judgement::Power, _) => (EntryKind::Power, points.power.unwrap_or(points.right), 0),
            (Judgement::Foul, _) => (EntryKind::Foul, points.foul, 0),
            (Judgement::Wrong, Some(value)) => (EntryKind::Wrong, -value, 0),
            (Judgement::Wrong, None) if interruption => (
                EntryKind::Wrong,
                points.interruption,
                points.interruption_to_others,
            ),
            (Judgement::Wrong, None) => (EntryKind::Wrong, points.wrong, 0),
        };
        Entry {
            buzz: Some(buzz.id),
            seat: Some(buzz.seat),
            person: Some(buzz.person),
            side: Some(self.side_of(buzz.seat)),
            points: own,
            to_others,
            ..Entry::blank(buzz.question, kind)
        }
    }

    fn adjust(&self, side: usize, points: i32) -> Result<Entry, Refusal> {
        Refusal::NoSuchSide.unless(side < self.side_count())?;
        check_points(points)?;
        Ok(Entry {
            side: Some(side),
            points,
            ..Entry::blank(self.number(), EntryKind::Adjust)
        })
    }
}
