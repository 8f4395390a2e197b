//! Numbers to be fitted, and gradient descent by Kingma and Ba's Adam.

use std::array;

use parlor_gomoku::engine::weights::{self, LAYER_UNIT};

/// Rows of `N` parameters.
pub struct Matrix<const N: usize> {
    pub values: Vec<[f32; N]>,
    pub slopes: Vec<[f32; N]>,
    /// The running means of the slope and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl<const N: usize> Matrix<N> {
    pub fn new(rows: usize, mut value: impl FnMut() -> f32) -> Self {
        Self {
            values: (0..rows).map(|_| array::from_fn(|_| value())).collect(),
            slopes: vec![[0.0; N]; rows],
            means: vec![0.0; rows * N],
            squares: vec![1.0; rows * N],
        }
    }

    /// `pull` draws each value towards zero.
    pub fn descend(&mut self, rate: f32, pull: f32) {
        /// Keeps a rare row from leaping at its first sample.
        const CALM: f32 = 0.01;
        /// Keeps the means from becoming denormal, which is slow.
        const SPECK: f32 = 1e-9;
        let values = self.values.as_flattened_mut().iter_mut();
        let pairs = values.zip(self.slopes.as_flattened_mut());
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, slope), (mean, square)) in pairs.zip(moments) {
            let slope = std::mem::take(slope) + pull * *value + SPECK;
            *mean += 0.1 * (slope - *mean) + SPECK;
            *square += 0.01 * (slope * slope - *square) + SPECK;
            *value -= rate * *mean / (square.sqrt() + CALM);
        }
    }

    /// As little-endian `i16`s, in which `unit` stands for 1.
    pub fn bytes(&self, unit: f32) -> Vec<u8> {
        let values = self.values.as_flattened().iter();
        values
            .flat_map(|value| ((value * unit).round() as i16).to_le_bytes())
            .collect()
    }
}

/// The shared parts of each row. A row with none stays zero.
pub type Factors = Vec<Option<[usize; 6]>>;

/// Rows that are each the sum of a part of their own and parts that they share with similar rows.
/// The shared parts give sensible values to rows that games seldom show.
pub struct Factored<const N: usize> {
    pub rows: Matrix<N>,
    /// What an earlier fit gave. A row that these games never show keeps it.
    start: Vec<[f32; N]>,
    own: Matrix<N>,
    shared: Matrix<N>,
    factors: Factors,
    /// What stands for 1 in the engine. Rows are rounded to that, so the fit allows for the rounding.
    unit: f32,
}

impl<const N: usize> Factored<N> {
    pub fn new(factors: Factors, unit: f32, value: impl FnMut() -> f32) -> Self {
        let last_shared = factors.iter().flatten().flatten().max();
        let mut table = Self {
            rows: Matrix::new(factors.len(), || 0.0),
            start: vec![[0.0; N]; factors.len()],
            own: Matrix::new(factors.len(), || 0.0),
            shared: Matrix::new(last_shared.map_or(0, |last| last + 1), value),
            factors,
            unit,
        };
        table.sum_rows();
        table
    }

    /// The rows are in the engine's units.
    pub fn start_from<T: Into<f32>>(&mut self, rows: impl Iterator<Item = [T; N]>) {
        for (start, row) in self.start.iter_mut().zip(rows) {
            *start = row.map(|value| value.into() / self.unit);
        }
        self.shared.values.fill([0.0; N]);
        self.sum_rows();
    }

    pub fn descend(&mut self, rate: f32, pull: f32) {
        for (row, parts) in self.factors.iter().enumerate() {
            let slope = std::mem::replace(&mut self.rows.slopes[row], [0.0; N]);
            self.own.slopes[row] = slope;
            for &part in parts.iter().flatten() {
                add(&mut self.shared.slopes[part], &slope, 1.0);
            }
        }
        self.own.descend(rate, pull);
        self.shared.descend(rate, pull / 10.0);
        self.sum_rows();
    }

    fn sum_rows(&mut self) {
        for (row, parts) in self.factors.iter().enumerate() {
            let mut sum = self.own.values[row];
            if let Some(parts) = parts {
                add(&mut sum, &self.start[row], 1.0);
                for &part in parts {
                    add(&mut sum, &self.shared.values[part], 1.0);
                }
                for (value, sum) in self.rows.values[row].iter_mut().zip(sum) {
                    *value = (sum * self.unit).round_ties_even() * self.unit.recip();
                }
            }
        }
    }
}

/// Every one of `I` inputs bears on each of `O` outputs.
pub struct Layer<const I: usize, const O: usize> {
    weights: Matrix<O>,
    bias: Matrix<O>,
}

impl<const I: usize, const O: usize> Layer<I, O> {
    pub fn new(weight: impl FnMut() -> f32, bias: f32) -> Self {
        Self {
            weights: Matrix::new(I, weight),
            bias: Matrix::new(1, || bias),
        }
    }

    pub fn start_from(&mut self, layer: &weights::Layer<I, O>) {
        (self.weights.values, self.bias.values) = (layer.weights.to_vec(), vec![layer.bias]);
    }

    pub fn outputs(&self, inputs: &[f32; I]) -> [f32; O] {
        let mut outputs = self.bias.values[0];
        for (row, &input) in self.weights.values.iter().zip(inputs) {
            add(&mut outputs, row, input);
        }
        outputs
    }

    /// From the slopes at the outputs, to those at the inputs.
    pub fn learn(&mut self, inputs: &[f32; I], slopes: &[f32; O]) -> [f32; I] {
        add(&mut self.bias.slopes[0], slopes, 1.0);
        array::from_fn(|at| {
            add(&mut self.weights.slopes[at], slopes, inputs[at]);
            dot(&self.weights.values[at], slopes)
        })
    }

    pub fn descend(&mut self, rate: f32) {
        self.weights.descend(rate, 0.01);
        self.bias.descend(rate, 0.0);
    }

    pub fn bytes(&self) -> Vec<u8> {
        [self.weights.bytes(LAYER_UNIT), self.bias.bytes(LAYER_UNIT)].concat()
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], more: &[f32; N], factor: f32) {
    let more = *more;
    for at in 0..N {
        sum[at] += more[at] * factor;
    }
}

/// Eight at a time, since the compiler may not reorder a sum itself.
#[inline(never)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.chunks(8).zip(right.chunks(8)) {
        for at in 0..left.len() {
            sums[at] += left[at] * right[at];
        }
    }
    sums.iter().sum()
}
