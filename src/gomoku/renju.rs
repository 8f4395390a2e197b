//! The moves that renju forbids to black.

use std::fmt;
use std::ops::RangeInclusive;

use crate::point::DIRECTIONS;

/// A five reaches four points from a stone, and the next one could make it six.
const REACH: i64 = 5;
const MIDDLE: u16 = 1 << REACH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Foul {
    /// What the move makes, for those who don't know the terms.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Overline => "six or more in a row",
            Self::DoubleFour => "two fours at once",
            Self::DoubleThree => "two open threes at once",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        })
    }
}

/// What is at a column and a row, which may be off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    Black,
    /// By a white stone or the edge.
    Blocked,
}

type Place = (i64, i64);

/// What a black stone at `place`, which is empty, would be guilty of.
pub fn foul(board: &dyn Fn(Place) -> Content, place: Place) -> Option<Foul> {
    match judge(board, place) {
        Verdict::Foul(foul) => Some(foul),
        Verdict::Five | Verdict::Fair => None,
    }
}

#[derive(PartialEq, Eq)]
enum Verdict {
    Five,
    Foul(Foul),
    Fair,
}

fn judge(board: &dyn Fn(Place) -> Content, place: Place) -> Verdict {
    let lines = DIRECTIONS.map(|direction| Line::through(board, place, direction));
    if lines.iter().any(|line| line.run() == 5) {
        return Verdict::Five;
    }
    if lines.iter().any(|line| line.run() > 5) {
        return Verdict::Foul(Foul::Overline);
    }
    if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
        return Verdict::Foul(Foul::DoubleFour);
    }
    let seeming_threes = lines
        .iter()
        .filter(|line| line.to_straight_four().count() > 0);
    if seeming_threes.count() < 2 {
        return Verdict::Fair;
    }
    // A three is real only if black may go on to make its straight four.
    let with_stone = |at: Place| {
        if at == place {
            Content::Black
        } else {
            board(at)
        }
    };
    let is_three = |&(line, direction): &(Line, Place)| {
        let mut next_stones = line
            .to_straight_four()
            .map(|steps| along(place, direction, steps));
        next_stones.any(|next| judge(&with_stone, next) == Verdict::Fair)
    };
    match lines.into_iter().zip(DIRECTIONS).filter(is_three).nth(1) {
        Some(_) => Verdict::Foul(Foul::DoubleThree),
        None => Verdict::Fair,
    }
}

fn along((x, y): Place, (dx, dy): Place, steps: i64) -> Place {
    (x + dx * steps, y + dy * steps)
}

/// A bit for each point within reach of a black stone, which is the middle one.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Line {
    const STEPS: RangeInclusive<i64> = -REACH..=REACH;

    fn through(board: &dyn Fn(Place) -> Content, place: Place, direction: Place) -> Self {
        let (mut black, mut empty) = (MIDDLE, 0);
        for steps in Self::STEPS.filter(|&steps| steps != 0) {
            match board(along(place, direction, steps)) {
                Content::Black => black |= bit(steps),
                Content::Empty => empty |= bit(steps),
                Content::Blocked => {}
            }
        }
        Self { black, empty }
    }

    /// The unbroken row that the middle stone is in.
    fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// Each empty point, and the line with a black stone on it.
    fn grown(self) -> impl Iterator<Item = (i64, Self)> {
        let free = Self::STEPS.filter(move |&steps| self.empty & bit(steps) != 0);
        free.map(move |steps| {
            let (black, empty) = (self.black | bit(steps), self.empty ^ bit(steps));
            (steps, Self { black, empty })
        })
    }

    fn ways_to_five(self) -> usize {
        self.grown().filter(|(_, line)| line.run() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.ways_to_five() == 2
    }

    /// The two ways of a straight four use the same stones, so it counts once.
    fn fours(self) -> usize {
        self.ways_to_five() - usize::from(self.is_straight_four())
    }

    fn to_straight_four(self) -> impl Iterator<Item = i64> {
        let is_made = move |line: Self| self.run() < 4 && line.is_straight_four();
        self.grown()
            .filter_map(move |(steps, line)| is_made(line).then_some(steps))
    }
}

fn bit(steps: i64) -> u16 {
    1 << (steps + REACH)
}

#[cfg(test)]
pub(crate) mod tests;
