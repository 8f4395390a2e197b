//! The commands that put a question to the Nim blocks, and their answers. They leave the quiz alone.

use super::kind::Kind;
use super::{ANSWER_DATA_BYTES, SOLVER_HEAPS};

/// X and Y are two 64-bit registers on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Answered with the [registers](Answer::registers), like `LoadY` and `SwapStep`.
    LoadX(u64),
    LoadY(u64),
    /// Solves the eight heaps that are the bytes of X, the lowest first. A `max_take` of 0 is no limit.
    Solve {
        misere: bool,
        max_take: u8,
    },
    /// Judges the stones game with X ones and Y twos.
    Stones {
        zeros: u64,
    },
    /// Does the next of the three XORs that swap X and Y.
    SwapStep,
    /// Gives the duplicate finder its next value, or the `first` of a new stream.
    Duplicate {
        first: bool,
        value: u32,
    },
}

impl Query {
    pub(super) fn encode(self) -> (Kind, u64) {
        let flagged = |flag: bool, number: u32| u64::from(flag) << 32 | u64::from(number);
        match self {
            Self::LoadX(value) => (Kind::LoadX, value),
            Self::LoadY(value) => (Kind::LoadY, value),
            Self::Solve { misere, max_take } => (Kind::Solve, flagged(misere, max_take.into())),
            Self::Stones { zeros } => (Kind::Stones, zeros),
            Self::SwapStep => (Kind::SwapStep, 0),
            Self::Duplicate { first, value } => (Kind::Duplicate, flagged(first, value)),
        }
    }
}

/// It comes just before the state, each time that a query's frame arrives, repeats included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The tag of the last command taken.
    pub tag: u8,
    /// After `Solve` or `Stones`: the player to move wins.
    pub first_wins: bool,
    pub data: [u8; ANSWER_DATA_BYTES],
}

/// What `Solve` found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// For each heap, the one take from it that wins, or 0.
    pub takes: [u8; SOLVER_HEAPS],
    /// The XOR tree's gates: four of pairs, two of fours, and the nim-sum.
    pub gates: [u8; SOLVER_HEAPS - 1],
    /// The heap that the machine would take from: its winning take, or else one stone.
    pub chosen: Option<usize>,
}

impl Answer {
    pub fn registers(self) -> (u64, u64) {
        let both = u128::from_le_bytes(self.data);
        (both as u64, (both >> 64) as u64)
    }

    pub fn solution(self) -> Solution {
        let chosen = self.data[ANSWER_DATA_BYTES - 1];
        Solution {
            takes: std::array::from_fn(|heap| self.data[heap]),
            gates: std::array::from_fn(|gate| self.data[SOLVER_HEAPS + gate]),
            chosen: (chosen != 0).then(|| chosen.trailing_zeros() as usize),
        }
    }

    /// The duplicate, if the values so far hold one.
    pub fn duplicate(self) -> u32 {
        self.registers().0 as u32
    }
}
