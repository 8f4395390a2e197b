//! The network's first layer, in floating point and with its slopes. It follows a game move by move,
//! as the engine does, and hands a cell's slopes on to its rows only when those are about to change.

use std::array;

use parlor_gomoku::engine::board::Board;
use parlor_gomoku::engine::cell::{Cell, STAR};
use parlor_gomoku::engine::weights::{CHANNEL_UNIT, CHANNELS, LANES, Weights};
use parlor_gomoku::engine::window::{Window, Windows};
use parlor_gomoku::{Colour, Size};
use rand::Rng;

use crate::factors;
use crate::parameters::{Factored, Matrix, add};

/// The shapes before it have no second stone on any line. Leaving them out makes the network the
/// same on boards of every size.
const FIRST_TELLING_SHAPE: usize = 35;
/// A row is a sum of several parts, so each takes smaller steps.
const PACE: f32 = 0.5;
const PULL: f32 = 0.1;
pub const UNIT: f32 = CHANNEL_UNIT as f32;
const FULL: f32 = i8::MAX as f32 / UNIT;
const SIDE: usize = 15;
/// A column of zeroes lies between the rows, and a row of them above and below.
pub const STRIDE: usize = SIDE + 1;
const PLACES: usize = (SIDE + 2) * STRIDE + 1;

/// As black sees a cell, then as white does.
pub type Lanes = [f32; LANES];
pub type Grid = [Lanes; PLACES];

pub fn place(cell: Cell) -> u16 {
    ((cell.y() as usize + 1) * STRIDE + cell.x() as usize + 1) as u16
}

pub struct Trunk {
    bias: Matrix<CHANNELS>,
    codebook: Factored<CHANNELS>,
    /// The viewer's own shape, and the other side's.
    shapes: [Factored<CHANNELS>; 2],
    pub features: Box<Grid>,
    /// Of the loss, by each feature.
    pub slopes: Box<Grid>,
    windows: Windows,
    /// What each cell's features were made of, if a stone has come near it.
    sources: Vec<Option<Sources>>,
    sums: Lanes,
    /// The slopes by the sums, added up over the game. They are every cell's too, so each cell's
    /// slopes start at minus this, and get it back when they are handed on.
    common_slopes: Lanes,
}

/// For black's view, then white's.
#[derive(Clone, Copy)]
struct Sources {
    rows: [[u16; 2]; 4],
    shapes: [usize; 2],
}

impl Trunk {
    pub fn new(random: &mut impl Rng) -> Self {
        let mut table = |factors| Factored::new(factors, UNIT, || random.random_range(-0.05..0.05));
        Self {
            bias: Matrix::new(1, || 0.0),
            codebook: table(factors::of_windows()),
            shapes: array::from_fn(|_| table(factors::of_shapes(FIRST_TELLING_SHAPE))),
            features: Box::new([[0.0; LANES]; PLACES]),
            slopes: Box::new([[0.0; LANES]; PLACES]),
            windows: Windows::of_empty(Size::default()),
            sources: vec![None; PLACES],
            sums: [0.0; LANES],
            common_slopes: [0.0; LANES],
        }
    }

    pub fn start_from(&mut self, weights: &Weights) {
        self.bias.values[0] = weights.bias.0.map(|bias| f32::from(bias) / UNIT);
        self.codebook
            .start_from(weights.codebook.iter().map(|row| row.0));
        for (side, table) in self.shapes.iter_mut().enumerate() {
            table.start_from(weights.of_shape.iter().map(|rows| rows[side].0));
        }
    }

    /// Takes in the latest stone.
    pub fn follow(&mut self, board: &Board) {
        let Some(latest) = board.stone_count().checked_sub(1) else {
            return;
        };
        let (stone, colour) = board.stone(latest);
        self.windows.add_stone((stone, colour), 1);
        let star = STAR[..=8 * board.reach() as usize]
            .iter()
            .map(|&step| stone.step(step));
        let is_on_board = |cell: &Cell| cell.x().max(cell.y()) < SIDE as u32;
        for cell in star.filter(is_on_board) {
            let place = usize::from(place(cell));
            self.hand_on(place);
            let sources = Sources {
                rows: self
                    .windows
                    .at(cell)
                    .map(|it| Window::all_rows()[usize::from(it.0)]),
                shapes: [Colour::Black, Colour::White].map(|it| board.shape(it, cell).number()),
            };
            let features = self.work_out(sources);
            add(&mut self.sums, &self.features[place], -1.0);
            add(&mut self.sums, &features, 1.0);
            (self.features[place], self.sources[place]) = (features, Some(sources));
            self.slopes[place] = [0.0; LANES];
            add(&mut self.slopes[place], &self.common_slopes, -1.0);
        }
    }

    /// Of the features, over the board.
    pub fn sums(&self) -> &Lanes {
        &self.sums
    }

    pub fn learn(&mut self, of_sums: &Lanes) {
        add(&mut self.common_slopes, of_sums, 1.0);
    }

    pub fn end_game(&mut self) {
        (0..PLACES).for_each(|place| self.hand_on(place));
        self.features.fill([0.0; LANES]);
        self.sources.fill(None);
        self.windows = Windows::of_empty(Size::default());
        (self.sums, self.common_slopes) = ([0.0; LANES], [0.0; LANES]);
    }

    fn work_out(&self, sources: Sources) -> Lanes {
        let mut bias = self.bias.values[0];
        bias.iter_mut()
            .for_each(|bias| *bias = (*bias * UNIT).round_ties_even() / UNIT);
        let mut features = twice(&bias);
        for (viewer, view) in views(&mut features).iter_mut().enumerate() {
            for rows in sources.rows {
                add(
                    view,
                    &self.codebook.rows.values[usize::from(rows[viewer])],
                    1.0,
                );
            }
            for (side, table) in self.shapes.iter().enumerate() {
                add(view, &table.rows.values[sources.shapes[viewer ^ side]], 1.0);
            }
        }
        features
            .iter_mut()
            .for_each(|feature| *feature = clip(*feature));
        features
    }

    fn hand_on(&mut self, place: usize) {
        let Some(sources) = self.sources[place] else {
            return;
        };
        let (features, mut slopes) = (&self.features[place], self.slopes[place]);
        for at in 0..LANES {
            slopes[at] = through_clip(features[at], slopes[at] + self.common_slopes[at]);
        }
        for (viewer, view) in views(&mut slopes).iter().enumerate() {
            add(&mut self.bias.slopes[0], view, 1.0);
            for rows in sources.rows {
                add(
                    &mut self.codebook.rows.slopes[usize::from(rows[viewer])],
                    view,
                    1.0,
                );
            }
            for (side, table) in self.shapes.iter_mut().enumerate() {
                add(
                    &mut table.rows.slopes[sources.shapes[viewer ^ side]],
                    view,
                    1.0,
                );
            }
        }
    }

    pub fn descend(&mut self, rate: f32) {
        for table in self.shapes.iter_mut().chain([&mut self.codebook]) {
            table.descend(rate * PACE, PULL);
        }
        self.bias.descend(rate, 0.0);
        self.bias.values[0] = self.bias.values[0].map(|bias| bias.min(0.0));
    }

    pub fn bytes(&self) -> Vec<u8> {
        let [own, other] = self.shapes.each_ref().map(|table| &table.rows.values);
        let shapes = own.iter().zip(other).flat_map(|(own, other)| [own, other]);
        let rows = (self.bias.values.iter().chain(&self.codebook.rows.values)).chain(shapes);
        let byte = |value: &f32| ((value * UNIT).round_ties_even() as i8).cast_unsigned();
        rows.flatten().map(byte).collect()
    }
}

/// From black first to the side to move first, or back.
pub fn seen_by(mover: Colour, mut lanes: Lanes) -> Lanes {
    if mover == Colour::White {
        views(&mut lanes).swap(0, 1);
    }
    lanes
}

#[inline(always)]
pub fn clip(value: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < FULL { value } else { FULL }
}

#[inline(always)]
pub fn through_clip(clipped: f32, slope: f32) -> f32 {
    if (clipped > 0.0) & (clipped < FULL) {
        slope
    } else {
        0.0
    }
}

pub fn views(lanes: &mut Lanes) -> &mut [[f32; CHANNELS]] {
    lanes.as_chunks_mut().0
}

pub fn twice(channels: &[f32; CHANNELS]) -> Lanes {
    array::from_fn(|at| channels[at % CHANNELS])
}

pub fn add_both_views(sum: &mut [f32; CHANNELS], mut lanes: Lanes) {
    views(&mut lanes)
        .iter()
        .for_each(|view| add(sum, view, 1.0));
}
