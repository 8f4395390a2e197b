//! The engine's own name for a point, and sets of them as bits.

use std::array;
use std::ops::{BitAnd, BitOr};
use std::sync::LazyLock;

pub use crate::point::DIRECTIONS;
use crate::{Point, Size};

const STRIDE: u16 = 32;
const WORDS: usize = Size::LONGEST_SIDE as usize * STRIDE as usize / 64;
/// A power of two, so that masking an index stands in for checking it.
pub const CELLS: usize = 1024;
/// The steps from a cell to itself, and then to those in line with it, in rings of eight from the
/// nearest on. A ring has each direction backwards, then forwards.
pub const STAR: [i16; 41] = {
    let (mut star, mut at) = ([0; 41], 0);
    while at < 40 {
        let (dx, dy) = DIRECTIONS[at % 8 / 2];
        let steps = (at as i64 / 8 + 1) * (at as i64 % 2 * 2 - 1);
        at += 1;
        star[at] = ((dx + dy * STRIDE as i64) * steps) as i16;
    }
    star
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn x(self) -> u32 {
        (self.0 % STRIDE).into()
    }

    pub fn y(self) -> u32 {
        (self.0 / STRIDE).into()
    }

    /// A few steps past an edge give the index of no cell on the board.
    #[inline(always)]
    pub fn along(self, direction: usize, steps: i32) -> Self {
        let (dx, dy) = DIRECTIONS[direction];
        let step = dx as i32 + dy as i32 * i32::from(STRIDE);
        Self((i32::from(self.0) + step * steps) as u16)
    }

    /// By a step of [`STAR`].
    #[inline(always)]
    pub fn step(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    pub fn point(self) -> Point {
        Point::new(self.x().into(), self.y().into()).expect("a cell comes from a point")
    }

    /// Within two points any way, or three in a line: where a stone makes moves worth a look.
    pub fn neighbourhood(self) -> &'static CellSet {
        static SETS: LazyLock<Vec<CellSet>> = LazyLock::new(|| stars(3));
        &SETS[self.index()]
    }

    /// Within two points any way, or four in a line: where an attack can go on from a stone.
    pub fn reach(self) -> &'static CellSet {
        static SETS: LazyLock<Vec<CellSet>> = LazyLock::new(|| stars(4));
        &SETS[self.index()]
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.y()) * STRIDE + u16::from(point.x()))
    }
}

fn stars(arm: i64) -> Vec<CellSet> {
    let square = (-arm..=arm).flat_map(|dx| (-arm..=arm).map(move |dy| (dx, dy)));
    let is_in_star = |&(dx, dy): &(i64, i64)| {
        dx == 0 || dy == 0 || dx.abs() == dy.abs() || dx.abs().max(dy.abs()) <= 2
    };
    let offsets: Vec<(i64, i64)> = square.filter(is_in_star).collect();
    let star = |cell: Cell| {
        let (x, y) = (i64::from(cell.x()), i64::from(cell.y()));
        let offsets = offsets.iter();
        let points = offsets.filter_map(|(dx, dy)| Point::new(x + dx, y + dy));
        points.map(Cell::from).collect()
    };
    (0..WORDS as u16 * 64).map(Cell).map(star).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.0 % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let word = self.0.get(cell.index() / 64);
        word.is_some_and(|word| word >> (cell.0 % 64) & 1 == 1)
    }

    pub fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.0[cell.index() / 64] |= 1 << (cell.0 % 64);
        }
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        let filled = |word: usize| u32::from(self.0[word] != 0) << word;
        Cells {
            filled_words: (0..WORDS).map(filled).sum(),
            set: self,
        }
    }
}

/// Skips empty words without branching on them, since most sets are sparse.
pub struct Cells {
    set: CellSet,
    filled_words: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let index = self.filled_words.trailing_zeros();
        let word = self.set.0.get_mut(index as usize)?;
        let cell = Cell((index * 64 + word.trailing_zeros()) as u16);
        *word &= *word - 1;
        self.filled_words ^= u32::from(*word == 0) << index;
        Some(cell)
    }
}
