//! The commands that put a question to the Nim blocks, and their answers. They leave the quiz alone.

use std::array;

use rust_hdl::prelude::*;

use super::codes::Kind;
use super::layout::{self, AnswerData, Payload, SOLVER_HEAPS};
use super::wire::Wire;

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
    pub(super) fn encode(self) -> (Kind, Payload) {
        match self {
            Self::LoadX(value) => (Kind::LoadX, value.into()),
            Self::LoadY(value) => (Kind::LoadY, value.into()),
            Self::Solve { misere, max_take } => {
                let max_take = max_take.to_bits();
                (Kind::Solve, layout::Solve { max_take, misere }.recast())
            }
            Self::Stones { zeros } => (Kind::Stones, zeros.into()),
            Self::SwapStep => (Kind::SwapStep, Payload::default()),
            Self::Duplicate { first, value } => {
                let value = value.to_bits();
                (Kind::Duplicate, layout::Duplicate { value, first }.recast())
            }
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
    pub data: [u8; AnswerData::BYTES],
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

impl From<layout::Answer> for Answer {
    fn from(answer: layout::Answer) -> Self {
        Self {
            tag: answer.tag.to_u8(),
            first_wins: answer.first_wins,
            data: bytes_of(answer.data),
        }
    }
}

impl Answer {
    pub fn registers(self) -> (u64, u64) {
        let layout::Registers { x, y } = self.data_as();
        (x.to_u64(), y.to_u64())
    }

    pub fn solution(self) -> Solution {
        let solution: layout::Solution = self.data_as();
        Solution {
            takes: bytes_of(solution.takes),
            gates: bytes_of(solution.gates),
            chosen: (0..SOLVER_HEAPS).find(|&heap| solution.chosen.get_bit(heap)),
        }
    }

    /// The duplicate, if the values so far hold one.
    pub fn duplicate(self) -> u32 {
        self.data_as::<Bits<32>>().to_u32()
    }

    fn data_as<T: Wire>(self) -> T {
        T::from_bytes(&self.data).expect("the data's layouts fit it, and have no codes")
    }
}

fn bytes_of<const BITS: usize, const BYTES: usize>(bits: Bits<BITS>) -> [u8; BYTES] {
    array::from_fn(|byte| bits.get_bits::<8>(8 * byte).to_u8())
}
