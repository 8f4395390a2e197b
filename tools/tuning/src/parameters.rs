//! Numbers to be fitted, and gradient descent by Kingma and Ba's Adam.

use parlor_gomoku::engine::pattern::PATTERNS;
use parlor_gomoku::engine::shape::{SHAPES, all_shapes};
use rand::Rng;
use rand::seq::SliceRandom;

const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.004;
/// One sample in this many is kept back, to show whether the fit holds for games it never saw.
const KEPT_BACK: usize = 25;

pub trait Model {
    type Sample;

    /// The loss on a sample. With `learn`, its slope is added to each parameter's.
    fn loss(&mut self, sample: &Self::Sample, learn: bool) -> f32;
    fn descend(&mut self, rate: f32);
}

pub fn fit<M: Model>(
    name: &str,
    model: &mut M,
    samples: &mut [M::Sample],
    passes: usize,
    random: &mut impl Rng,
) {
    let (training, kept_back) = samples.split_at_mut(samples.len() - samples.len() / KEPT_BACK);
    let steps = (passes * training.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for pass in 1..=passes {
        training.shuffle(random);
        let mut loss = 0.0;
        for batch in training.chunks(BATCH) {
            loss += batch
                .iter()
                .map(|sample| model.loss(sample, true))
                .sum::<f32>();
            model.descend(FIRST_RATE * (1.0 - step / steps));
            step += 1.0;
        }
        let unseen: f32 = kept_back
            .iter()
            .map(|sample| model.loss(sample, false))
            .sum();
        eprintln!(
            "{name}, pass {pass}: loss {:.4} on {} positions, {:.4} on those kept back",
            loss / training.len() as f32,
            training.len(),
            unseen / kept_back.len() as f32
        );
    }
}

/// Rows of `N` parameters.
pub struct Matrix<const N: usize> {
    pub values: Vec<[f32; N]>,
    pub slopes: Vec<[f32; N]>,
    /// The running means of the slope and of its square.
    moments: Vec<[f32; 2]>,
}

impl<const N: usize> Matrix<N> {
    pub fn new(rows: usize, mut value: impl FnMut() -> f32) -> Self {
        Self {
            values: (0..rows)
                .map(|_| std::array::from_fn(|_| value()))
                .collect(),
            slopes: vec![[0.0; N]; rows],
            moments: vec![[0.0, 1.0]; rows * N],
        }
    }

    /// `pull` draws each value towards zero.
    pub fn descend(&mut self, rate: f32, pull: f32) {
        /// Keeps a rare shape from leaping at its first sample, and means from becoming denormal.
        const CALM: f32 = 0.01;
        let values = self.values.as_flattened_mut().iter_mut();
        let pairs = values.zip(self.slopes.as_flattened_mut());
        for ((value, slope), [mean, square]) in pairs.zip(&mut self.moments) {
            let slope = std::mem::take(slope) + pull * *value + 1e-9;
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *value -= rate * *mean / (square.sqrt() + CALM);
        }
    }

    pub fn integers(&self, unit: f32) -> Vec<i16> {
        let values = self.values.as_flattened().iter();
        values.map(|value| (value * unit).round() as i16).collect()
    }
}

/// A row for each shape: a part of its own, and a part for each pair of its patterns. The pairs
/// are shared, which gives sensible rows to shapes that games seldom show.
pub struct ByShape<const N: usize> {
    pub rows: Matrix<N>,
    own: Matrix<N>,
    pairs: Matrix<N>,
    pairs_of_shape: Vec<[usize; 6]>,
    /// The rows before this stay zero.
    first: usize,
}

impl<const N: usize> ByShape<N> {
    pub fn new(first: usize, value: impl FnMut() -> f32) -> Self {
        let pairs = |[a, b, c, d]: [usize; 4]| {
            [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)]
                .map(|(high, low)| high * PATTERNS + low)
        };
        let mut table = Self {
            rows: Matrix::new(SHAPES, || 0.0),
            own: Matrix::new(SHAPES, || 0.0),
            pairs: Matrix::new(PATTERNS * PATTERNS, value),
            pairs_of_shape: all_shapes().map(pairs).collect(),
            first,
        };
        table.sum_rows();
        table
    }

    pub fn descend(&mut self, rate: f32, pull: f32) {
        for (shape, pairs) in self.pairs_of_shape.iter().enumerate() {
            let slope = std::mem::replace(&mut self.rows.slopes[shape], [0.0; N]);
            self.own.slopes[shape] = slope;
            for &pair in pairs {
                add(&mut self.pairs.slopes[pair], &slope, 1.0);
            }
        }
        self.own.descend(rate, pull);
        self.pairs.descend(rate, pull / 100.0);
        self.sum_rows();
    }

    fn sum_rows(&mut self) {
        for (shape, pairs) in self.pairs_of_shape.iter().enumerate().skip(self.first) {
            let row = &mut self.rows.values[shape];
            *row = self.own.values[shape];
            for &pair in pairs {
                add(row, &self.pairs.values[pair], 1.0);
            }
        }
    }
}

pub fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], factor: f32) {
    *sum = std::array::from_fn(|at| sum[at] + more[at] * factor);
}

pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}
