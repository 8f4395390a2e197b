//! The head that corrects each move's priority, from its cell's features and its neighbours'.

use std::array;

use parlor_gomoku::Colour;
use parlor_gomoku::engine::vectors::Words;
use parlor_gomoku::engine::weights::{CHANNELS, CONTEXT, LANES, LARGEST_KERNEL_WEIGHT};
use rand::Rng;

use crate::parameters::{Layer, Matrix, add, dot};
use crate::trunk::{
    Grid, Lanes, STRIDE, UNIT, add_both_views, clip, seen_by, through_clip, twice, views,
};

/// The steps to the cells beside a place, and to those at its corners, each way.
const NEIGHBOURS: [[usize; 2]; 2] = [[1, STRIDE], [STRIDE - 1, STRIDE + 1]];

pub struct Taste {
    /// For the cell itself, those beside it, and those at its corners.
    kernel: Matrix<CHANNELS>,
    bias: Matrix<CHANNELS>,
}

/// For the cell's own features, then the mixed ones; in each, for one side, then the other.
pub type Layers = [[Layer<CONTEXT, CHANNELS>; 2]; 2];

/// What one position makes of the head.
pub struct Liking {
    kernel: [Lanes; 3],
    bias: Lanes,
    tastes: [Lanes; 2],
    mover: Colour,
}

impl Taste {
    pub fn new(random: &mut impl Rng) -> Self {
        let mut noise = |size: f32| random.random_range(-size..size);
        let mut kernel = Matrix::new(3, || noise(0.3));
        kernel.values[0] = [0.5; CHANNELS];
        Self {
            kernel,
            bias: Matrix::new(1, || 0.0),
        }
    }

    pub fn start_from(&mut self, [own, beside, corner, bias]: [Words; 4]) {
        let reals = |row: Words, unit: f32| row.0.map(|value| f32::from(value) / unit);
        self.kernel.values = [own, beside, corner].map(|row| reals(row, UNIT)).to_vec();
        self.bias.values = vec![reals(bias, UNIT * UNIT)];
    }

    pub fn in_context(&self, layers: &Layers, context: &[f32; CONTEXT], mover: Colour) -> Liking {
        let mut tastes = [[0.0; LANES]; 2];
        for (taste, layers) in tastes.iter_mut().zip(layers) {
            for (view, layer) in views(taste).iter_mut().zip(layers) {
                *view = layer.outputs(context);
            }
            *taste = seen_by(mover, *taste);
        }
        Liking {
            kernel: array::from_fn(|at| twice(&self.kernel.values[at])),
            bias: twice(&self.bias.values[0]),
            tastes,
            mover,
        }
    }

    /// `moves` has places, and the slope of the loss by each one's priority. Adds to the slopes of
    /// the features, and gives those of the context.
    pub fn learn(
        &mut self,
        (layers, context, liking): (&mut Layers, &[f32; CONTEXT], &Liking),
        moves: &[(usize, f32)],
        features: &Grid,
        slopes: &mut Grid,
    ) -> [f32; CONTEXT] {
        let (mut of_tastes, mut of_kernel, mut of_bias) =
            ([[0.0; LANES]; 2], [[0.0; LANES]; 3], [0.0; LANES]);
        for &(place, slope) in moves {
            let inputs = inputs(features, place);
            let mixed = liking.mix(&inputs);
            add(&mut of_tastes[0], &inputs[0], slope);
            add(&mut of_tastes[1], &mixed, slope);
            let mut of_mixed = [0.0; LANES];
            for at in 0..LANES {
                of_mixed[at] = through_clip(mixed[at], slope * liking.tastes[1][at]);
            }
            add(&mut of_bias, &of_mixed, 1.0);
            let mut of_inputs = [[0.0; LANES]; 3];
            for part in 0..3 {
                for at in 0..LANES {
                    of_kernel[part][at] += of_mixed[at] * inputs[part][at];
                    of_inputs[part][at] = of_mixed[at] * liking.kernel[part][at];
                }
            }
            add(&mut of_inputs[0], &liking.tastes[0], slope);
            add(&mut slopes[place], &of_inputs[0], 1.0);
            for (steps, of_input) in NEIGHBOURS.iter().zip(&of_inputs[1..]) {
                for step in steps {
                    add(&mut slopes[place - step], of_input, 1.0);
                    add(&mut slopes[place + step], of_input, 1.0);
                }
            }
        }
        add_both_views(&mut self.bias.slopes[0], of_bias);
        for (slopes, lanes) in self.kernel.slopes.iter_mut().zip(of_kernel) {
            add_both_views(slopes, lanes);
        }
        let mut of_context = [0.0; CONTEXT];
        for (of_taste, layers) in of_tastes.iter_mut().zip(layers) {
            for (view, layer) in views(&mut seen_by(liking.mover, *of_taste))
                .iter()
                .zip(layers)
            {
                add(&mut of_context, &layer.learn(context, view), 1.0);
            }
        }
        of_context
    }

    pub fn descend(&mut self, rate: f32) {
        self.kernel.descend(rate, 0.0);
        for weight in self.kernel.values.as_flattened_mut() {
            *weight = weight.clamp(-LARGEST_KERNEL_WEIGHT, LARGEST_KERNEL_WEIGHT);
        }
        self.bias.descend(rate, 0.0);
    }

    pub fn bytes(&self) -> Vec<u8> {
        [self.kernel.bytes(UNIT), self.bias.bytes(UNIT * UNIT)].concat()
    }
}

impl Liking {
    pub fn of(&self, features: &Grid, place: usize) -> f32 {
        let inputs = inputs(features, place);
        dot(&self.tastes[0], &inputs[0]) + dot(&self.tastes[1], &self.mix(&inputs))
    }

    #[inline(always)]
    fn mix(&self, inputs: &[Lanes; 3]) -> Lanes {
        let ([own, beside, corner], [middle, sides, corners]) = (&self.kernel, inputs);
        let mut mixed = self.bias;
        for at in 0..LANES {
            let sum = own[at] * middle[at] + beside[at] * sides[at] + corner[at] * corners[at];
            mixed[at] = clip(mixed[at] + sum);
        }
        mixed
    }
}

/// A place's features, and the sums of each kind of neighbour's.
#[inline(always)]
fn inputs(features: &Grid, place: usize) -> [Lanes; 3] {
    let mut inputs = [features[place], [0.0; LANES], [0.0; LANES]];
    for (steps, sum) in NEIGHBOURS.iter().zip(&mut inputs[1..]) {
        for step in steps {
            add(sum, &features[place - step], 1.0);
            add(sum, &features[place + step], 1.0);
        }
    }
    inputs
}
