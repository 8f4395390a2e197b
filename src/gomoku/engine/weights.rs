//! The numbers behind evaluation and move ordering. `tools/tuning` fits them to self-play.
//!
//! A file has them in the order in which `Weights::read` takes them: `i8`s for the channels of
//! the first layer, and little-endian `i16`s for the rest.

use std::array;
use std::sync::LazyLock;

use super::shape::{SHAPE_ROWS, SHAPES};
pub use super::vectors::CHANNELS;
use super::vectors::{Bytes, Words};
use super::window::CODEBOOK_ROWS;
use crate::{Colour, Rule};

/// Both sides' channels.
pub const LANES: usize = 2 * CHANNELS;
/// How many numbers describe the whole board.
pub const CONTEXT: usize = 32;
pub const HIDDEN: usize = 16;
/// See [`super::ordering::situation`].
pub const SITUATIONS: usize = 4;
/// The ways in which two cells can lie: see [`super::ordering::bearing`].
pub const BEARINGS: usize = 22;

/// What stands for 1 in a channel, and in the kernel.
pub const CHANNEL_UNIT: i16 = 32;
/// Four channels times a weight of the kernel must fit an `i16`.
pub const LARGEST_KERNEL_WEIGHT: f32 = 2.0;
/// The sums over the board are scaled by this.
pub const POOLING: f32 = 1.0 / 16.0;
/// What stands for 1 in a [`Layer`].
pub const LAYER_UNIT: f32 = 4096.0;
/// What stands for 1 in the ordering's weights, which are logarithms of odds.
pub const ORDER_UNIT: i32 = 64;

pub struct Weights {
    /// None is positive, so that a cell far from any stone has no features.
    pub bias: Bytes,
    /// By a window's row.
    pub codebook: Vec<Bytes>,
    /// By shape: as its owner sees it, and as the other side does.
    pub of_shape: Box<[[Bytes; 2]; SHAPE_ROWS]>,
    /// For a cell itself, those beside it and those at its corners, and then a bias.
    pub kernel: [Words; 4],
    /// For black's moves, then white's. They differ only in renju.
    heads: [Heads; 2],
}

/// Pairs are for the side to move, then the other side.
#[derive(Clone)]
pub struct Heads {
    pub to_context: Layer<LANES, CONTEXT>,
    pub to_hidden: Layer<CONTEXT, HIDDEN>,
    pub to_score: Layer<HIDDEN, 1>,
    /// How much each side's channels count towards a move: the cell's own, then the mixed ones.
    pub to_taste: [[Layer<CONTEXT, CHANNELS>; 2]; 2],
    pub policy: [Policy; SITUATIONS],
}

/// Every one of `I` inputs bears on each of `O` outputs.
#[derive(Clone)]
#[repr(align(32))]
pub struct Layer<const I: usize, const O: usize> {
    pub weights: [[f32; O]; I],
    pub bias: [f32; O],
}

impl<const I: usize, const O: usize> Layer<I, O> {
    #[inline(always)]
    pub fn outputs(&self, inputs: &[f32; I]) -> [f32; O] {
        // Two sums, so that one addition need not wait for the last.
        let (mut even, mut odd) = (self.bias, [0.0; O]);
        for pair in 0..I / 2 {
            for (sum, weight) in even.iter_mut().zip(&self.weights[2 * pair]) {
                *sum += inputs[2 * pair] * weight;
            }
            for (sum, weight) in odd.iter_mut().zip(&self.weights[2 * pair + 1]) {
                *sum += inputs[2 * pair + 1] * weight;
            }
        }
        for at in 0..O {
            even[at] += odd[at];
        }
        even
    }
}

#[derive(Clone)]
pub struct Policy {
    pub of_shape: [Box<[i16; SHAPE_ROWS]>; 2],
    /// From each side's latest stone.
    pub of_bearing: [[i16; BEARINGS]; 2],
}

impl Weights {
    pub fn of(rule: Rule) -> &'static Self {
        static FREESTYLE: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("freestyle.bin")));
        static RENJU: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("renju.bin")));
        if cfg!(feature = "renju-weights") && rule == Rule::Renju {
            &RENJU
        } else {
            &FREESTYLE
        }
    }

    #[inline(always)]
    pub fn heads(&self, mover: Colour) -> &Heads {
        &self.heads[mover as usize]
    }

    fn read(bytes: &[u8]) -> Self {
        let file = &mut Reader(bytes);
        let weights = Self {
            bias: file.channels(),
            codebook: (0..CODEBOOK_ROWS).map(|_| file.channels()).collect(),
            of_shape: file.by_shape(|file| [file.channels(), file.channels()]),
            kernel: array::from_fn(|_| Words(file.integers())),
            heads: match file.heads() {
                both if file.0.is_empty() => [both.clone(), both],
                black => [black, file.heads()],
            },
        };
        assert!(file.0.is_empty(), "the weights file is too long");
        weights
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self
            .0
            .split_first_chunk()
            .expect("the weights file is too short");
        self.0 = rest;
        *bytes
    }

    fn channels(&mut self) -> Bytes {
        Bytes(self.bytes().map(u8::cast_signed))
    }

    fn integers<const N: usize>(&mut self) -> [i16; N] {
        array::from_fn(|_| i16::from_le_bytes(self.bytes()))
    }

    fn layer<const I: usize, const O: usize>(&mut self) -> Layer<I, O> {
        let mut reals = || self.integers().map(|value| f32::from(value) / LAYER_UNIT);
        Layer {
            weights: array::from_fn(|_| reals()),
            bias: reals(),
        }
    }

    fn heads(&mut self) -> Heads {
        Heads {
            to_context: self.layer(),
            to_hidden: self.layer(),
            to_score: self.layer(),
            to_taste: array::from_fn(|_| array::from_fn(|_| self.layer())),
            policy: array::from_fn(|_| Policy {
                of_shape: array::from_fn(|_| self.by_shape(|file| file.integers::<1>()[0])),
                of_bearing: array::from_fn(|_| self.integers()),
            }),
        }
    }

    fn by_shape<T: Copy + Default>(&mut self, row: fn(&mut Self) -> T) -> Box<[T; SHAPE_ROWS]> {
        let mut table = Box::new([T::default(); SHAPE_ROWS]);
        table[..SHAPES].fill_with(|| row(self));
        table
    }
}
