//! Which cells have lately refuted other moves in this search. They often will again.

use super::cell::{CELLS, Cell};
use crate::Colour;

/// The credit that a cell tends to, and how fast.
const REWARD: (f32, f32) = (182.0, 0.052);
const PENALTY: (f32, f32) = (-143.0, 0.027);

/// For each colour and cell, an amount to add to the move's priority.
pub struct History([[f32; CELLS]; 2]);

impl History {
    pub fn new() -> Self {
        Self([[0.0; CELLS]; 2])
    }

    pub fn of(&self, colour: Colour) -> &[f32; CELLS] {
        &self.0[colour as usize]
    }

    /// A deeper search counts for more.
    pub fn note(&mut self, colour: Colour, cell: Cell, refuted: bool, depth: f32) {
        let (goal, pace) = if refuted { REWARD } else { PENALTY };
        let credit = &mut self.0[colour as usize][cell.index()];
        *credit += (goal - *credit) * (pace * (depth + 1.0)).min(1.0);
    }
}
