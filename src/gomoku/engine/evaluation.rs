//! Who stands better. A table gives each shape a few traits; each side's traits are summed over
//! the board, move by move; and a small network weighs the two sums against each other.

use std::array;

use super::board::Board;
use super::weights::{HIDDEN, TRAITS, VALUE_UNIT, Weights};
use crate::Score;

/// No estimate is larger, which keeps them apart from proven results.
pub const LARGEST_ESTIMATE: i32 = 3000;

/// Black's, then white's.
pub type Sums = [[i16; TRAITS]; 2];

pub struct Evaluation {
    weights: &'static Weights,
    /// By the number of stones. They are brought up to date only when asked for, since forced
    /// lines never ask. Shapes on an empty board have no traits.
    sums: Vec<Sums>,
}

impl Evaluation {
    pub fn new() -> Self {
        Self {
            weights: Weights::get(),
            sums: vec![Sums::default()],
        }
    }

    /// To be called after each move that the board takes back.
    pub fn follow_undo(&mut self, board: &Board) {
        self.sums.truncate(board.stone_count() + 1);
    }

    /// For the side to move.
    pub fn score(&mut self, board: &Board) -> i32 {
        let sums = self.sums(board);
        let us = board.to_move() as usize;
        let score = (self.weigh([&sums[us], &sums[1 - us]]) * Score::PER_LOGIT) as i32;
        score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    pub fn sums(&mut self, board: &Board) -> Sums {
        let known = self.sums.len() - 1;
        let mut sums = self.sums[known];
        for stone in known..board.stone_count() {
            for change in board.changes_by(stone) {
                for (colour, sum) in sums.iter_mut().enumerate() {
                    let old = &self.weights.traits[change.before.shapes[colour].number()];
                    let new = &self.weights.traits[change.after[colour].number()];
                    *sum = array::from_fn(|at| sum[at].wrapping_add(new[at]).wrapping_sub(old[at]));
                }
            }
            self.sums.push(sums);
        }
        sums
    }

    fn weigh(&self, sums: [&[i16; TRAITS]; 2]) -> f32 {
        let weights = self.weights;
        let mut hidden = [weights.hidden_bias, Default::default()];
        let mut direct = [0.0; TRAITS];
        for (side, hidden) in hidden.iter_mut().enumerate() {
            let inputs: [f32; TRAITS] = array::from_fn(|at| {
                rectify(f32::from(sums[side][at]) / VALUE_UNIT + weights.trait_bias[side][at])
            });
            for (input, row) in inputs.iter().zip(&weights.to_hidden[side]) {
                *hidden = array::from_fn(|at| hidden[at] + input * row[at]);
            }
            direct =
                array::from_fn(|at| direct[at] + inputs[at] * weights.traits_to_score[side][at]);
        }
        let through_hidden: [f32; HIDDEN] = array::from_fn(|at| {
            rectify(hidden[0][at] + hidden[1][at]) * weights.hidden_to_score[at]
        });
        weights.score_bias + total(&direct) + total(&through_hidden)
    }
}

/// Unlike `f32::max`, this is one instruction.
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// Four at a time, since the compiler may not reorder a sum itself.
fn total(terms: &[f32]) -> f32 {
    let add = |sum: [f32; 4], more: &[f32; 4]| array::from_fn(|at| sum[at] + more[at]);
    terms.as_chunks().0.iter().fold([0.0; 4], add).iter().sum()
}
