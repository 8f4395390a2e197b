//! The evaluation's network, in floating point and with its slopes.

use std::array;

use parlor_gomoku::engine::weights::{HIDDEN, TRAITS, VALUE_UNIT};
use rand::Rng;

use crate::parameters::{ByShape, Matrix, Model, add, dot};
use crate::sample::{FIRST_SHAPE_WITH_TRAITS, ValueSample};

/// Traits are summed over many cells, so they move in smaller steps.
const TRAIT_PACE: f32 = 0.15;

pub struct ValueModel {
    traits: ByShape<TRAITS>,
    trait_bias: Matrix<TRAITS>,
    to_hidden: Matrix<HIDDEN>,
    hidden_bias: Matrix<HIDDEN>,
    hidden_to_score: Matrix<HIDDEN>,
    traits_to_score: Matrix<TRAITS>,
    score_bias: Matrix<1>,
}

impl ValueModel {
    pub fn new(random: &mut impl Rng) -> Self {
        let mut noise = |size: f32| random.random_range(-size..size);
        Self {
            traits: ByShape::new(FIRST_SHAPE_WITH_TRAITS, || noise(0.005)),
            trait_bias: Matrix::new(2, || 0.5),
            to_hidden: Matrix::new(2 * TRAITS, || noise(0.3)),
            hidden_bias: Matrix::new(1, || 0.2),
            hidden_to_score: Matrix::new(1, || noise(0.3)),
            traits_to_score: Matrix::new(2, || noise(0.1)),
            score_bias: Matrix::new(1, || 0.0),
        }
    }

    pub fn weights(&self) -> Vec<i16> {
        [
            self.traits.rows.integers(VALUE_UNIT),
            self.trait_bias.integers(VALUE_UNIT),
            self.to_hidden.integers(VALUE_UNIT),
            self.hidden_bias.integers(VALUE_UNIT),
            self.hidden_to_score.integers(VALUE_UNIT),
            self.traits_to_score.integers(VALUE_UNIT),
            self.score_bias.integers(VALUE_UNIT),
        ]
        .concat()
    }

    fn inputs(&self, sample: &ValueSample, side: usize) -> [f32; TRAITS] {
        let mut sum = self.trait_bias.values[side];
        for &shape in &sample.shapes[side] {
            add(&mut sum, &self.traits.rows.values[usize::from(shape)], 1.0);
        }
        sum.map(|sum| sum.max(0.0))
    }

    fn learn(
        &mut self,
        sample: &ValueSample,
        inputs: &[[f32; TRAITS]; 2],
        hidden: &[f32; HIDDEN],
        error: f32,
    ) {
        self.score_bias.slopes[0][0] += error;
        add(&mut self.hidden_to_score.slopes[0], hidden, error);
        let hidden_slope = array::from_fn(|at| match hidden[at] > 0.0 {
            true => error * self.hidden_to_score.values[0][at],
            false => 0.0,
        });
        add(&mut self.hidden_bias.slopes[0], &hidden_slope, 1.0);
        for (side, inputs) in inputs.iter().enumerate() {
            add(&mut self.traits_to_score.slopes[side], inputs, error);
            let mut input_slope = [0.0; TRAITS];
            for at in (0..TRAITS).filter(|&at| inputs[at] > 0.0) {
                let row = side * TRAITS + at;
                add(&mut self.to_hidden.slopes[row], &hidden_slope, inputs[at]);
                input_slope[at] = dot(&self.to_hidden.values[row], &hidden_slope)
                    + error * self.traits_to_score.values[side][at];
            }
            add(&mut self.trait_bias.slopes[side], &input_slope, 1.0);
            for &shape in &sample.shapes[side] {
                add(
                    &mut self.traits.rows.slopes[usize::from(shape)],
                    &input_slope,
                    1.0,
                );
            }
        }
    }
}

impl Model for ValueModel {
    type Sample = ValueSample;

    fn loss(&mut self, sample: &ValueSample, learn: bool) -> f32 {
        let inputs = [0, 1].map(|side| self.inputs(sample, side));
        let mut hidden = self.hidden_bias.values[0];
        for (row, &input) in self.to_hidden.values.iter().zip(inputs.as_flattened()) {
            add(&mut hidden, row, input);
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let direct = [0, 1].map(|side| dot(&inputs[side], &self.traits_to_score.values[side]));
        let logit = self.score_bias.values[0][0]
            + direct[0]
            + direct[1]
            + dot(&hidden, &self.hidden_to_score.values[0]);
        if learn {
            let error = 1.0 / (1.0 + (-logit).exp()) - sample.chance;
            self.learn(sample, &inputs, &hidden, error);
        }
        // Cross-entropy, in the form that cannot overflow.
        logit.max(0.0) - logit * sample.chance + (-logit.abs()).exp().ln_1p()
    }

    fn descend(&mut self, rate: f32) {
        self.traits.descend(rate * TRAIT_PACE, 5.0);
        self.trait_bias.descend(rate, 0.0);
        self.to_hidden.descend(rate, 0.01);
        self.hidden_bias.descend(rate, 0.0);
        self.hidden_to_score.descend(rate, 0.01);
        self.traits_to_score.descend(rate, 0.01);
        self.score_bias.descend(rate, 0.0);
    }
}
