//! The network's two heads. The cells' features, summed over the board, give a context. One head
//! turns that into who stands better. The other turns it into a taste in moves, and holds each
//! move's features, and those of its neighbours, against that.

use super::board::Board;
use super::cell::Cell;
use super::choice::Choice;
use super::features::Features;
use super::vectors::{Avx2, Plain, Vectors, Words};
use super::weights::{CHANNEL_UNIT, CHANNELS, CONTEXT, LANES, ORDER_UNIT, POOLING, Weights};
use crate::Score;

/// No estimate is larger, which keeps them apart from proven results.
pub const LARGEST_ESTIMATE: i32 = 3000;
/// What stands for 1 in a taste.
const TASTE_UNIT: i32 = 256;

/// For a cell's own channels, black's and white's, and then for the mixed ones.
type Taste = [Words; 4];

pub struct Evaluation {
    weights: &'static Weights,
    avx2: Option<Avx2>,
    features: Features,
}

impl Evaluation {
    pub fn new(board: &Board) -> Self {
        Self {
            weights: Weights::of(board.rules().rule),
            avx2: Avx2::detect(),
            features: Features::new(board),
        }
    }

    #[cfg(test)]
    pub fn plain(board: &Board) -> Self {
        Self {
            avx2: None,
            ..Self::new(board)
        }
    }

    /// To be called after each move that the board takes back.
    #[inline(always)]
    pub fn follow_undo(&mut self, board: &Board) {
        self.features.follow_undo(board);
    }

    /// For the side to move.
    pub fn score(&mut self, board: &Board) -> i32 {
        let logit = match self.avx2 {
            Some(avx2) => avx2.run(
                #[inline(always)]
                || self.logit(avx2, board),
            ),
            None => self.logit(Plain, board),
        };
        ((logit * Score::PER_LOGIT) as i32).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    /// Adds to each move's priority what the network sees in it.
    pub fn refine(&mut self, board: &Board, choices: &mut [Choice]) {
        match self.avx2 {
            Some(avx2) => avx2.run(
                #[inline(always)]
                || self.add_likings(avx2, board, choices),
            ),
            None => self.add_likings(Plain, board, choices),
        }
    }

    #[inline(always)]
    fn logit(&mut self, vectors: impl Vectors, board: &Board) -> f32 {
        let context = self.context(vectors, board);
        let heads = self.weights.heads(board.to_move());
        let hidden = rectify(heads.to_hidden.outputs(&context));
        heads.to_score.outputs(&hidden)[0]
    }

    #[inline(always)]
    fn context(&mut self, vectors: impl Vectors, board: &Board) -> [f32; CONTEXT] {
        const SCALE: f32 = POOLING / CHANNEL_UNIT as f32;
        let (sums, us) = (
            self.features.update(vectors, board),
            board.to_move() as usize,
        );
        let mut inputs = [0.0; LANES];
        for side in 0..2 {
            for at in 0..CHANNELS {
                inputs[side * CHANNELS + at] =
                    f32::from(sums[us ^ side].0[at].cast_unsigned()) * SCALE;
            }
        }
        rectify(
            self.weights
                .heads(board.to_move())
                .to_context
                .outputs(&inputs),
        )
    }

    #[inline(always)]
    fn add_likings(&mut self, vectors: impl Vectors, board: &Board, choices: &mut [Choice]) {
        let (context, us) = (self.context(vectors, board), board.to_move() as usize);
        let mut taste = Taste::default();
        let layers = &self.weights.heads(board.to_move()).to_taste;
        for (row, layer) in layers.as_flattened().iter().enumerate() {
            for (taste, output) in taste[row ^ us].0.iter_mut().zip(layer.outputs(&context)) {
                *taste = to_integer(output * TASTE_UNIT as f32);
            }
        }
        for choice in choices {
            let liking = self.liking(vectors, choice.cell(), &taste);
            *choice = Choice::new(choice.cell(), choice.priority() + liking);
        }
    }

    /// In [`ORDER_UNIT`]s.
    #[inline(always)]
    fn liking(&self, vectors: impl Vectors, cell: Cell, taste: &Taste) -> i32 {
        const FULL: i16 = i8::MAX as i16 * CHANNEL_UNIT;
        const UNIT: i32 = (CHANNEL_UNIT * CHANNEL_UNIT) as i32 * TASTE_UNIT / ORDER_UNIT;
        let [own, beside, corner, bias] = self.weights.kernel;
        let mut seen = [Words::default(); 4];
        for colour in 0..2 {
            let middle = vectors.widen(self.features.at(cell)[colour]);
            let mut mixed = vectors.add(bias, vectors.multiply(own, middle));
            for (weight, direction) in [(beside, 0), (corner, 2)] {
                let one_way = self.neighbours(vectors, cell, colour, direction);
                let both_ways = vectors.add(
                    one_way,
                    self.neighbours(vectors, cell, colour, direction + 1),
                );
                mixed = vectors.add(mixed, vectors.multiply(weight, both_ways));
            }
            seen[colour] = vectors.multiply(middle, Words([CHANNEL_UNIT; CHANNELS]));
            seen[2 + colour] = vectors.clip(mixed, FULL);
        }
        (vectors.dot(&seen, taste) / UNIT).clamp(-200 * ORDER_UNIT, 200 * ORDER_UNIT)
    }

    #[inline(always)]
    fn neighbours(
        &self,
        vectors: impl Vectors,
        cell: Cell,
        colour: usize,
        direction: usize,
    ) -> Words {
        let (before, after) = (cell.along(direction, -1), cell.along(direction, 1));
        vectors.widen_sum(
            self.features.at(before)[colour],
            self.features.at(after)[colour],
        )
    }
}

/// Adding 1.5 × 2²³ leaves the nearest integer in the low bits. Unlike `as`, it needs no branches.
#[inline(always)]
fn to_integer(value: f32) -> i16 {
    (value + 12_582_912.0).to_bits() as i16
}

/// Unlike `f32::max`, this is one instruction.
#[inline(always)]
fn rectify<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    values
}
