//! A question's record as the host edits it.

use parlor_hdl::spec::panel::{SEATS, seats_in};
use serde::{Deserialize, Serialize};

use super::books::Books;
use super::ledger::{Entry, EntryKind};
use super::question::{Buzz, Question};
use super::refusal::Refusal;
use super::ruling::Judgement;
use super::setup::{Points, check_value};

const MOST_ANSWERS: usize = 64;

/// All that scores in one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub question: u32,
    /// The clue's value, only under `points.by_clue`.
    pub value: Option<u32>,
    /// In order. Only the last can be right.
    pub answers: Vec<Answer>,
    /// Whether each part of the bonus was right.
    #[serde(default)]
    pub bonus: Vec<bool>,
    /// The missed parts, from 1, that the other team won.
    #[serde(default)]
    pub bounced: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// `None` for an answer that the circuit did not see.
    pub buzz: Option<u32>,
    pub person: usize,
    #[serde(default)]
    pub interrupted: bool,
    /// `None` if it is not judged.
    pub judgement: Option<Judgement>,
    /// The marked word. It is dropped if it belies the judgement.
    pub word: Option<u32>,
}

/// A question that was played. Its `record` can be changed, and sent back as an amendment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct QuestionSheet {
    pub record: Amendment,
    pub thrown_out: bool,
    /// The person in each seat.
    pub lineup: [usize; SEATS],
    pub points: Points,
    pub overtime: bool,
    /// What each part of its bonus is worth.
    pub part_values: Vec<i32>,
    pub bouncebacks: bool,
    pub tossup: Option<FromPacket>,
    pub bonus: Option<FromPacket>,
}

/// Numbers in the packet, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page-types", derive(ts_rs::TS))]
pub struct FromPacket {
    pub number: usize,
    pub replaces: Option<usize>,
}

impl FromPacket {
    fn new(place: usize, replaces: Option<usize>) -> Self {
        Self {
            number: place + 1,
            replaces: replaces.map(|place| place + 1),
        }
    }
}

impl Books {
    pub fn sheet(&self) -> Vec<QuestionSheet> {
        let played = self.questions().filter(|(_, question)| question.begun);
        let sheet = |(number, question): (u32, &Question)| QuestionSheet {
            record: self.record_of(number, question),
            thrown_out: question.thrown_out,
            lineup: question.lineup,
            points: question.points,
            overtime: self.is_overtime(number),
            part_values: self.part_values(number, question.points),
            bouncebacks: self.has_bouncebacks(),
            tossup: question
                .tossup
                .map(|read| FromPacket::new(read.place, read.replaces)),
            bonus: question
                .bonus
                .as_ref()
                .map(|read| FromPacket::new(read.place, read.replaces)),
        };
        played.map(sheet).collect()
    }

    fn record_of(&self, number: u32, question: &Question) -> Amendment {
        let judged = |buzz: &u32| self.ledger.judgement(*buzz);
        let answer = |buzz: Buzz| Answer {
            buzz: Some(buzz.id),
            person: buzz.person,
            interrupted: buzz.interrupted,
            word: buzz.word,
            judgement: judged(&buzz.id).map(|entry| match entry.kind {
                EntryKind::Right => Judgement::Right,
                EntryKind::Power => Judgement::Power,
                EntryKind::Foul => Judgement::Foul,
                _ => Judgement::Wrong,
            }),
        };
        let is_valued = |entry: &&Entry| matches!(entry.kind, EntryKind::Right | EntryKind::Wrong);
        let scored = question.buzzes.iter().filter_map(judged).rfind(is_valued);
        let value = scored.map(|entry| entry.points.unsigned_abs());
        let parts = (question.buzzes.iter()).flat_map(|&buzz| self.ledger.bonus(buzz));
        let (bounces, own): (Vec<&Entry>, Vec<_>) = parts.partition(|it| it.kind.is_bounceback());
        let won = bounces
            .into_iter()
            .filter(|it| it.kind == EntryKind::BounceRight);
        Amendment {
            question: number,
            value: (value.or(self.clue_values.get(&number).copied()))
                .filter(|_| question.points.by_clue),
            answers: self.buzzes_in(question).map(answer).collect(),
            bounced: won.filter_map(|entry| entry.part).collect(),
            bonus: own
                .iter()
                .map(|part| part.kind == EntryKind::BonusRight)
                .collect(),
        }
    }

    pub fn check_amendment(&self, amendment: &Amendment) -> Result<(), Refusal> {
        let (number, answers) = (amendment.question, &amendment.answers);
        let question = self.question(number).ok_or(Refusal::NoSuchQuestion)?;
        Refusal::QuestionInPlay.unless(number < self.number() || self.finished)?;
        Refusal::NoSuchQuestion.unless(question.begun)?;
        Refusal::BadAnswers.unless(answers.len() <= MOST_ANSWERS)?;
        check_value(amendment.value, question.points)?;
        for (place, answer) in answers.iter().enumerate() {
            Refusal::NoSuchPerson.unless(answer.person < self.people.all.len())?;
            let is_new = |buzz: u32| !answers[..place].iter().any(|it| it.buzz == Some(buzz));
            let is_known = |buzz: u32| question.buzzes.contains(&buzz) && is_new(buzz);
            Refusal::NoSuchBuzz.unless(answer.buzz.is_none_or(is_known))?;
            let is_power = answer.judgement == Some(Judgement::Power);
            Refusal::NoPowers.unless(!is_power || question.points.power.is_some())?;
            Refusal::BadAnswers.unless(!answer.is_right() || place + 1 == answers.len())?;
        }
        let earned = answers.last().is_some_and(Answer::is_right);
        let parts = if earned {
            self.part_values(number, question.points).len()
        } else {
            0
        };
        let was_missed =
            |part: &u8| amendment.bonus.get(usize::from(*part).wrapping_sub(1)) == Some(&false);
        let may_bounce = |part: &u8| self.has_bouncebacks() && was_missed(part);
        Refusal::BadAnswers
            .unless(amendment.bonus.len() <= parts && amendment.bounced.iter().all(may_bounce))
    }

    pub fn amend(&mut self, amendment: &Amendment) {
        let number = amendment.question;
        let index = self.close_up_to(number);
        let buzzes = Vec::from_iter(
            amendment
                .answers
                .iter()
                .map(|it| self.reassign(it, amendment)),
        );
        let question = &mut self.past[index];
        question.buzzes = buzzes.iter().map(|buzz| buzz.id).collect();
        question.thrown_out = false;
        let points = question.points;

        let judged = buzzes
            .iter()
            .zip(&amendment.answers)
            .filter_map(|(&buzz, answer)| {
                Some(self.judgement_entry(buzz, answer.judgement?, amendment.value, points))
            });
        let parts = buzzes.last().into_iter().flat_map(|&buzz| {
            let books = &*self;
            (1..).zip(&amendment.bonus).flat_map(move |(part, &right)| {
                let entry = |bounced: bool, right: bool| {
                    books.part_entry(buzz, part, bounced, right, points)
                };
                let bounce = (!right && books.has_bouncebacks())
                    .then(|| entry(true, amendment.bounced.contains(&part)));
                [Some(entry(false, right)), bounce].into_iter().flatten()
            })
        });
        let entries = judged.chain(parts).collect();
        self.ledger.replace(number, entries);
        self.clue_values
            .extend(amendment.value.map(|value| (number, value)));
    }

    pub fn throw_out(&mut self, number: u32) {
        let note = Entry::blank(number, EntryKind::ThrownOut);
        self.ledger.replace(number, vec![note]);
        if number == self.number() && !self.finished {
            self.open.begun = false;
            self.open.buzzes.clear();
            self.clear_question();
            return self.deal_tossup();
        }
        let index = self.close_up_to(number);
        self.past[index].buzzes.clear();
        self.past[index].thrown_out = true;
    }

    /// Gives the place of a question among the past ones. A finished match's last is moved there.
    fn close_up_to(&mut self, number: u32) -> usize {
        if number == self.number() {
            self.clear_question();
        }
        self.in_hand = self
            .in_hand
            .filter(|&id| self.buzzes[id as usize - 1].question != number);
        number as usize - 1
    }

    /// Makes an answer's buzz what the amendment says.
    fn reassign(&mut self, answer: &Answer, amendment: &Amendment) -> Buzz {
        let before = answer.buzz.and_then(|id| self.buzz(id));
        let mut buzz = Buzz {
            id: answer.buzz.unwrap_or(self.buzzes.len() as u32 + 1),
            question: amendment.question,
            seat: self.seat_for(answer.person, before, amendment),
            person: answer.person,
            interrupted: answer.interrupted,
            foul: match answer.judgement {
                Some(judgement) => judgement == Judgement::Foul,
                None => before.is_some_and(|buzz| buzz.foul),
            },
            tie: before.is_some_and(|buzz| buzz.tie),
            word: answer.word,
        };
        let points = self.past[amendment.question as usize - 1].points;
        if answer
            .judgement
            .is_some_and(|it| self.as_marked(buzz, it, points) != it)
        {
            buzz.word = None;
        }
        match before {
            Some(_) => self.buzzes[buzz.id as usize - 1] = buzz,
            None => self.buzzes.push(buzz),
        }
        buzz
    }

    /// Whoever answered also heard the question. If the books had them on the bench, they take the
    /// seat that buzzed, or else that of a teammate who did not answer.
    fn seat_for(&mut self, person: usize, before: Option<Buzz>, amendment: &Amendment) -> usize {
        let home = self.people.all[person].seat;
        let side = self.seats_of(self.side_of(home));
        let lineup = &mut self.past[amendment.question as usize - 1].lineup;
        if let Some(seat) = lineup.iter().position(|&seated| seated == person) {
            return seat;
        }
        let is_free = |&seat: &usize| {
            side >> seat & 1 == 1 && !amendment.answers.iter().any(|it| it.person == lineup[seat])
        };
        let mut choices = before
            .map(|buzz| buzz.seat)
            .into_iter()
            .chain(seats_in(side));
        let seat = choices.find(is_free).unwrap_or(home);
        lineup[seat] = person;
        self.people.all[person].has_sat = true;
        seat
    }
}

impl Answer {
    fn is_right(&self) -> bool {
        self.judgement.is_some_and(Judgement::is_right)
    }
}
