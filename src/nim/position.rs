//! Who wins a position of several heaps, and by which moves.
//!
//! Under misère rules the Grundy values are played as misère Nim. That is exact for subtraction
//! games, though not for games at large: T. S. Ferguson, "On sums of graph games with last player
//! losing", 1974.

use anyhow::Result;
use serde::Serialize;

use super::grundy::{Grundy, Takes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Move {
    /// Counted from 0.
    pub heap: usize,
    pub take: u64,
}

pub fn nim_sum(values: &[u64]) -> u64 {
    values.iter().fold(0, |sum, value| sum ^ value)
}

/// The verdict alone, from the heaps' Grundy values.
pub fn first_wins(values: impl Iterator<Item = u64>, misere: bool) -> bool {
    let (nim_sum, all_bits) = values.fold((0, 0), |(sum, all), value| (sum ^ value, all | value));
    nim_sum != u64::from(misere && all_bits <= 1)
}

pub struct Position<'a> {
    pub heaps: &'a [u64],
    /// Whoever makes the last move loses.
    pub misere: bool,
    pub grundy: Grundy,
    pub nim_sum: u64,
    values_above_one: usize,
}

impl<'a> Position<'a> {
    /// Fails if there is no exact method at this size.
    pub fn new(heaps: &'a [u64], takes: &Takes, misere: bool) -> Result<Self> {
        let grundy = Grundy::new(takes, heaps.iter().copied().max().unwrap_or(0))?;
        let values = heaps.iter().map(|&heap| grundy.value(heap));
        Ok(Self {
            heaps,
            misere,
            nim_sum: values.clone().fold(0, |sum, value| sum ^ value),
            values_above_one: values.filter(|&value| value > 1).count(),
            grundy,
        })
    }

    /// Misère play with no value above 1, where the usual verdict turns round.
    pub fn is_misere_ending(&self) -> bool {
        self.misere && self.values_above_one == 0
    }

    pub fn first_wins(&self) -> bool {
        self.nim_sum != u64::from(self.is_misere_ending())
    }

    /// Every one, by heap and then by take.
    pub fn winning_moves(&self) -> impl Iterator<Item = Move> {
        self.heaps.iter().enumerate().flat_map(|(heap, &stones)| {
            let value = self.grundy.value(stones);
            let others_are_small = self.values_above_one == usize::from(value > 1);
            let target = self.nim_sum ^ value ^ u64::from(self.misere && others_are_small);
            let takes = self.grundy.takes_to(stones, target);
            takes.map(move |take| Move { heap, take })
        })
    }
}
