//! The numbers behind evaluation and move ordering. `tools/tuning` fits them to self-play.
//!
//! `weights.bin` is little-endian `i16`s in the order in which `Weights::read` takes them.

use std::array;
use std::sync::LazyLock;

use super::shape::{SHAPE_ROWS, SHAPES};

/// How many numbers describe a shape.
pub const TRAITS: usize = 16;
pub const HIDDEN: usize = 16;
/// See [`super::ordering::situation`].
pub const SITUATIONS: usize = 4;
/// The ways in which two cells can lie: see [`super::ordering::bearing`].
pub const BEARINGS: usize = 22;
/// What stands for 1 in the evaluation's weights.
pub const VALUE_UNIT: f32 = 1024.0;
/// What stands for 1 in the ordering's weights, which are logarithms of odds.
pub const ORDER_UNIT: i32 = 64;

/// Pairs are for the side to move, then the other side.
pub struct Weights {
    pub traits: Box<[[i16; TRAITS]; SHAPE_ROWS]>,
    pub trait_bias: [[f32; TRAITS]; 2],
    pub to_hidden: [[[f32; HIDDEN]; TRAITS]; 2],
    pub hidden_bias: [f32; HIDDEN],
    pub hidden_to_score: [f32; HIDDEN],
    pub traits_to_score: [[f32; TRAITS]; 2],
    pub score_bias: f32,
    pub policy: [Policy; SITUATIONS],
}

pub struct Policy {
    pub of_shape: [Box<[i16; SHAPE_ROWS]>; 2],
    /// From each side's latest stone.
    pub of_bearing: [[i16; BEARINGS]; 2],
}

impl Weights {
    pub fn get() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("weights.bin")));
        &WEIGHTS
    }

    fn read(bytes: &[u8]) -> Self {
        let file = &mut Reader(bytes.as_chunks().0.iter());
        let weights = Self {
            traits: file.by_shape([0; TRAITS], Reader::integers),
            trait_bias: array::from_fn(|_| file.reals()),
            to_hidden: array::from_fn(|_| array::from_fn(|_| file.reals())),
            hidden_bias: file.reals(),
            hidden_to_score: file.reals(),
            traits_to_score: array::from_fn(|_| file.reals()),
            score_bias: file.reals::<1>()[0],
            policy: array::from_fn(|_| Policy {
                of_shape: array::from_fn(|_| file.by_shape(0, |file| file.integers::<1>()[0])),
                of_bearing: array::from_fn(|_| file.integers()),
            }),
        };
        assert!(file.0.next().is_none(), "weights.bin is too long");
        weights
    }
}

struct Reader<'a>(std::slice::Iter<'a, [u8; 2]>);

impl Reader<'_> {
    fn integers<const N: usize>(&mut self) -> [i16; N] {
        array::from_fn(|_| i16::from_le_bytes(*self.0.next().expect("weights.bin is too short")))
    }

    fn reals<const N: usize>(&mut self) -> [f32; N] {
        self.integers().map(|value| f32::from(value) / VALUE_UNIT)
    }

    fn by_shape<T: Copy>(&mut self, blank: T, row: fn(&mut Self) -> T) -> Box<[T; SHAPE_ROWS]> {
        let mut table = Box::new([blank; SHAPE_ROWS]);
        table[..SHAPES].fill_with(|| row(self));
        table
    }
}
