//! The part of a move's priority that comes straight from its shapes and the latest stones.

use std::array;

use parlor_gomoku::engine::weights::{self, BEARINGS, ORDER_UNIT};

use crate::factors;
use crate::parameters::{Factored, Matrix};
use crate::sample::Candidate;

/// These weights are several times larger than the network's, so they take larger steps.
const PACE: f32 = 4.0;

/// For one situation. Pairs are for the side to move, then the other side.
pub struct Policy {
    of_shape: [Factored<1>; 2],
    of_bearing: Matrix<BEARINGS>,
}

impl Policy {
    pub fn new() -> Self {
        Self {
            of_shape: array::from_fn(|_| {
                Factored::new(factors::of_shapes(0), ORDER_UNIT as f32, || 0.0)
            }),
            of_bearing: Matrix::new(2, || 0.0),
        }
    }

    pub fn start_from(&mut self, policy: &weights::Policy) {
        for (table, rows) in self.of_shape.iter_mut().zip(&policy.of_shape) {
            table.start_from(rows.iter().map(|&row| [row]));
        }
        let in_logarithms = |row: [i16; BEARINGS]| row.map(|it| f32::from(it) / ORDER_UNIT as f32);
        self.of_bearing.values = policy.of_bearing.map(in_logarithms).to_vec();
    }

    pub fn priority(&self, candidate: &Candidate) -> f32 {
        let part = |side: usize| {
            self.of_shape[side].rows.values[usize::from(candidate.shapes[side])][0]
                + self.of_bearing.values[side][usize::from(candidate.bearings[side])]
        };
        part(0) + part(1)
    }

    pub fn learn(&mut self, candidate: &Candidate, slope: f32) {
        for side in 0..2 {
            self.of_shape[side].rows.slopes[usize::from(candidate.shapes[side])][0] += slope;
            self.of_bearing.slopes[side][usize::from(candidate.bearings[side])] += slope;
        }
    }

    pub fn descend(&mut self, rate: f32) {
        for table in &mut self.of_shape {
            table.descend(rate * PACE, 0.01);
        }
        self.of_bearing.descend(rate * PACE, 0.0);
    }

    pub fn bytes(&self) -> Vec<u8> {
        let unit = ORDER_UNIT as f32;
        let [ours, theirs] = self.of_shape.each_ref().map(|it| it.rows.bytes(unit));
        [ours, theirs, self.of_bearing.bytes(unit)].concat()
    }
}
