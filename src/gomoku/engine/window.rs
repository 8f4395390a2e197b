//! The nine cells in line around a cell, as one number, by which the network looks them up.
//!
//! Each arm of a window is a number in base three, the nearest cell first, plus an offset for how
//! soon it meets the edge. A stone therefore adds a constant to each window that it is in.

use std::array;
use std::sync::LazyLock;

use super::cell::{CELLS, Cell, DIRECTIONS};
use super::pattern::{BLACK_STONE, WALL, WHITE_STONE};
use crate::{Colour, Size};

pub const ARM: usize = 4;
/// By the number of an arm's cells that are on the board.
const ARM_OFFSETS: [u16; ARM + 1] = [0, 1, 4, 13, 40];
const ARMS: u16 = 121;
pub const WINDOWS: usize = 3 * ARMS as usize * ARMS as usize;
/// A window and its mirror image share a row.
pub const CODEBOOK_ROWS: usize = 3 * ARM_PAIRS;
const ARM_PAIRS: usize = ARMS as usize * (ARMS as usize + 1) / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window(pub u16);

impl Window {
    /// From one end to the other, in the two bits that a line has for a cell.
    pub fn cells(self) -> [u64; 2 * ARM + 1] {
        let (centre, [before, after]) = self.parts();
        let [before, after] = [before, after].map(arm_cells);
        array::from_fn(|at| match at {
            ..ARM => before[ARM - 1 - at],
            ARM => centre.into(),
            _ => after[at - ARM - 1],
        })
    }

    /// In the codebook, which takes black's stones for the viewer's own.
    pub fn row(self, viewer: Colour) -> usize {
        let (centre, arms) = self.parts();
        let (centre, [one, other]) = match viewer {
            Colour::Black => (centre, arms),
            Colour::White => (
                (3 - centre) % 3,
                arms.map(|arm| RECOLOURED[usize::from(arm)]),
            ),
        };
        let (high, low) = (usize::from(one.max(other)), usize::from(one.min(other)));
        usize::from(centre) * ARM_PAIRS + high * (high + 1) / 2 + low
    }

    /// Each window's rows for black and for white, by its number.
    pub fn all_rows() -> &'static [[u16; 2]] {
        static ROWS: LazyLock<Vec<[u16; 2]>> = LazyLock::new(|| {
            let rows =
                |window: Window| [Colour::Black, Colour::White].map(|it| window.row(it) as u16);
            (0..WINDOWS as u16).map(Window).map(rows).collect()
        });
        &ROWS
    }

    pub fn has_stone(self) -> bool {
        let is_stone = |cell: &u64| [BLACK_STONE, WHITE_STONE].contains(cell);
        self.cells().iter().any(is_stone)
    }

    fn parts(self) -> (u16, [u16; 2]) {
        (self.0 / ARMS / ARMS, [self.0 / ARMS % ARMS, self.0 % ARMS])
    }
}

/// Each arm with black and white exchanged.
static RECOLOURED: LazyLock<[u16; ARMS as usize]> = LazyLock::new(|| {
    array::from_fn(|arm| {
        let on_board = arm_cells(arm as u16).into_iter().filter(|&it| it != WALL);
        let digits = on_board.clone().rev().map(|cell| (3 - cell as u16) % 3);
        ARM_OFFSETS[on_board.count()] + digits.fold(0, |number, digit| 3 * number + digit)
    })
});

fn arm_cells(arm: u16) -> [u64; ARM] {
    let length = ARM_OFFSETS.partition_point(|&offset| offset <= arm) - 1;
    array::from_fn(|at| match at < length {
        true => ((arm - ARM_OFFSETS[length]) / 3u16.pow(at as u32) % 3).into(),
        false => WALL,
    })
}

/// Every cell's window in each direction. Those of cells off the board mean nothing.
pub struct Windows([[Window; 4]; CELLS]);

impl Windows {
    pub fn of_empty(size: Size) -> Self {
        let mut windows = [[Window::default(); 4]; CELLS];
        for point in size.points() {
            let room = |at: u8, step: i64, side: u8| match step {
                0 => ARM,
                1 => usize::from(side - 1 - at).min(ARM),
                _ => usize::from(at).min(ARM),
            };
            let arm = |dx: i64, dy: i64| {
                let across = room(point.x(), dx, size.width());
                ARM_OFFSETS[across.min(room(point.y(), dy, size.height()))]
            };
            windows[Cell::from(point).index()] =
                DIRECTIONS.map(|(dx, dy)| Window(arm(-dx, -dy) * ARMS + arm(dx, dy)));
        }
        Self(windows)
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> &[Window; 4] {
        &self.0[cell.index()]
    }

    /// Adds a stone if `count` is 1, and removes it if it is -1.
    #[inline(always)]
    pub fn add_stone(&mut self, (stone, colour): (Cell, Colour), count: i16) {
        const WEIGHTS: [u16; 2 * ARM + 1] = [
            27,
            9,
            3,
            1,
            ARMS * ARMS,
            ARMS,
            3 * ARMS,
            9 * ARMS,
            27 * ARMS,
        ];
        let digit = (count * (colour as i16 + 1)) as u16;
        for direction in 0..4 {
            for (at, weight) in WEIGHTS.into_iter().enumerate() {
                let cell = stone.along(direction, at as i32 - ARM as i32);
                let window = &mut self.0[cell.index()][direction];
                window.0 = window.0.wrapping_add(weight.wrapping_mul(digit));
            }
        }
    }
}
