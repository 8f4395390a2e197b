//! The ordering's weights: a softmax over a position's moves, fitted to the search's choices.

use std::array;

use parlor_gomoku::engine::weights::{BEARINGS, ORDER_UNIT, SITUATIONS};

use crate::parameters::{ByShape, Matrix, Model};
use crate::sample::{Candidate, PolicySample};

/// These weights are several times larger than the evaluation's, so they take larger steps.
const PACE: f32 = 8.0;

pub struct PolicyModel {
    situations: [Situation; SITUATIONS],
    odds: Vec<f32>,
}

/// Pairs are for the side to move, then the other side.
struct Situation {
    of_shape: [ByShape<1>; 2],
    of_bearing: Matrix<BEARINGS>,
}

impl Situation {
    fn policy(&self, candidate: &Candidate) -> f32 {
        let part = |side: usize| {
            self.of_shape[side].rows.values[usize::from(candidate.shapes[side])][0]
                + self.of_bearing.values[side][usize::from(candidate.bearings[side])]
        };
        part(0) + part(1)
    }

    fn learn(&mut self, candidate: &Candidate, slope: f32) {
        for side in 0..2 {
            self.of_shape[side].rows.slopes[usize::from(candidate.shapes[side])][0] += slope;
            self.of_bearing.slopes[side][usize::from(candidate.bearings[side])] += slope;
        }
    }
}

impl PolicyModel {
    pub fn new() -> Self {
        let situation = |_| Situation {
            of_shape: array::from_fn(|_| ByShape::new(0, || 0.0)),
            of_bearing: Matrix::new(2, || 0.0),
        };
        Self {
            situations: array::from_fn(situation),
            odds: Vec::new(),
        }
    }

    pub fn weights(&self) -> Vec<i16> {
        let unit = ORDER_UNIT as f32;
        let parts = self.situations.iter().flat_map(|situation| {
            let [ours, theirs] = &situation.of_shape;
            [
                ours.rows.integers(unit),
                theirs.rows.integers(unit),
                situation.of_bearing.integers(unit),
            ]
        });
        parts.flatten().collect()
    }
}

impl Model for PolicyModel {
    type Sample = PolicySample;

    fn loss(&mut self, sample: &PolicySample, learn: bool) -> f32 {
        let situation = &mut self.situations[sample.situation];
        let candidates = sample.candidates.iter();
        self.odds.clear();
        self.odds
            .extend(candidates.map(|candidate| situation.policy(candidate).exp()));
        let total: f32 = self.odds.iter().sum();
        if learn {
            for (candidate, odds) in sample.candidates.iter().zip(&self.odds) {
                situation.learn(candidate, odds / total);
            }
            situation.learn(&sample.candidates[sample.best], -1.0);
        }
        (total / self.odds[sample.best]).ln()
    }

    fn descend(&mut self, rate: f32) {
        for situation in &mut self.situations {
            for table in &mut situation.of_shape {
                table.descend(rate * PACE, 0.03);
            }
            situation.of_bearing.descend(rate * PACE, 0.0);
        }
    }
}
