//! The scores as a host would keep them on paper.

use crate::terms::Points;

pub const HALF_TIME: usize = 3;
pub const FULL_TIME: usize = 7;

#[derive(Clone, Debug, Default)]
pub struct Asked {
    pub answers: Vec<Said>,
    pub parts: Vec<bool>,
    pub part_worth: Option<i32>,
    pub clue: Option<i32>,
    pub thrown_out: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub side: usize,
    pub interrupted: bool,
    pub foul: bool,
    pub right: Option<bool>,
}

pub struct Model {
    pub points: Points,
    /// The open one is last.
    pub questions: Vec<Asked>,
    pub begun: bool,
    pub read_on: bool,
    pub adjustments: [i32; 8],
    /// What a bonus part is worth in the packet that is being read, and in the next.
    pub part_worth: i32,
    pub next_part_worth: i32,
}

impl Asked {
    pub fn winner(&self) -> Option<&Said> {
        self.answers.iter().find(|it| it.right == Some(true))
    }
}

impl Model {
    pub fn new(points: Points) -> Self {
        Self {
            points,
            questions: vec![Asked::default()],
            begun: false,
            read_on: false,
            adjustments: [0; 8],
            part_worth: points.bonus,
            next_part_worth: points.bonus,
        }
    }

    pub fn open(&mut self) -> &mut Asked {
        self.questions.last_mut().unwrap()
    }

    pub fn begin(&mut self) {
        (self.begun, self.read_on) = (true, true);
    }

    pub fn next_question(&mut self) {
        self.questions.push(Asked::default());
        (self.begun, self.read_on, self.part_worth) = (false, false, self.next_part_worth);
    }

    pub fn is_on_break(&self) -> bool {
        let heard = self.questions.iter().filter(|it| !it.thrown_out).count() - 1;
        !self.read_on && (self.questions.len() == 1 || heard == HALF_TIME || heard >= FULL_TIME)
    }

    pub fn earn_bonus(&mut self, question: usize) {
        self.questions[question]
            .part_worth
            .get_or_insert(self.part_worth);
    }

    pub fn score(&self, side: usize) -> i64 {
        let counted = self.questions.iter().filter(|it| !it.thrown_out);
        i64::from(self.adjustments[side] + counted.map(|it| self.share(it, side)).sum::<i32>())
    }

    fn share(&self, asked: &Asked, side: usize) -> i32 {
        let points = self.points;
        let first = asked.answers.iter().position(|it| !it.foul);
        let answers = asked.answers.iter().enumerate().map(|(place, said)| {
            let is_neg =
                said.interrupted && (first == Some(place) || !points.first_interruption_only);
            let (own, others) = match (said.right, asked.clue) {
                (None, _) => (0, 0),
                _ if said.foul => (points.foul, 0),
                (Some(true), clue) => (clue.unwrap_or(points.right), 0),
                (Some(false), Some(clue)) => (-clue, 0),
                (Some(false), None) if is_neg => {
                    (points.interruption, points.interruption_to_others)
                }
                (Some(false), None) => (points.wrong, 0),
            };
            if said.side == side { own } else { others }
        });
        let has_bonus = asked.winner().is_some_and(|it| it.side == side);
        let parts = asked.parts.iter().filter(|&&right| right && has_bonus);
        answers.sum::<i32>() + parts.count() as i32 * asked.part_worth.unwrap_or(0)
    }
}
