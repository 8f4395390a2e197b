//! The network's first layer. Each cell has channels for each colour: the sum of the codebook's rows
//! for its four windows, and of the rows for its two shapes, less what falls below zero.
//!
//! They are brought up to date only when asked for, since forced lines never ask. Everything here
//! is inlined, for the sake of [`super::vectors`].

use super::board::Board;
use super::cell::{CELLS, Cell, CellSet, STAR};
use super::vectors::{Bytes, Vectors, Words};
use super::weights::Weights;
use super::window::{Window, Windows};
use crate::Colour;

/// As black sees a cell, then as white does.
pub type Views = [Bytes; 2];
/// Of all cells' views. Read as unsigned, even the largest board's fit.
pub type Sums = [Words; 2];

/// The state after one update, which may have taken in several stones.
#[derive(Clone, Copy, Default)]
struct Stage {
    stones: usize,
    replaced: usize,
    sums: Sums,
}

pub struct Features {
    weights: &'static Weights,
    rows: &'static [[u16; 2]],
    on_board: CellSet,
    /// The steps from a stone to the cells that it bears on.
    star: &'static [i16],
    windows: Windows,
    views: Box<[Views; CELLS]>,
    stones: Vec<(Cell, Colour)>,
    /// How many of `stones` are still on the board.
    standing: usize,
    /// What updates have overwritten.
    replaced: Vec<Views>,
    replaced_cells: Vec<Cell>,
    /// The first is for the empty board, which has no features.
    stages: Vec<Stage>,
}

impl Features {
    pub fn new(board: &Board) -> Self {
        let size = board.rules().size;
        Self {
            weights: Weights::of(board.rules().rule),
            rows: Window::all_rows(),
            on_board: size.points().map(Cell::from).collect(),
            star: &STAR[..=8 * board.reach() as usize],
            windows: Windows::of_empty(size),
            views: Box::new([Views::default(); CELLS]),
            stones: Vec::new(),
            standing: 0,
            replaced: Vec::new(),
            replaced_cells: Vec::new(),
            stages: vec![Stage::default()],
        }
    }

    /// To be called after each move that the board takes back.
    #[inline(always)]
    pub fn follow_undo(&mut self, board: &Board) {
        self.standing = self.standing.min(board.stone_count());
    }

    /// As of the last update. Cells just off the board have none.
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> &Views {
        &self.views[cell.index()]
    }

    #[inline(always)]
    pub fn update(&mut self, vectors: impl Vectors, board: &Board) -> &Sums {
        self.take_back();
        let known = self.stones.len();
        if known < board.stone_count() {
            for number in known..board.stone_count() {
                self.stones.push(board.stone(number));
                self.windows.add_stone(board.stone(number), 1);
            }
            let mut sums = self.latest().sums;
            for number in known..board.stone_count() {
                sums = self.renew_around(vectors, board, board.stone(number).0, sums);
            }
            self.stages.push(Stage {
                stones: self.stones.len(),
                replaced: self.replaced.len(),
                sums,
            });
        }
        self.standing = self.stones.len();
        &self.latest().sums
    }

    #[inline(always)]
    fn latest(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    #[inline(always)]
    fn take_back(&mut self) {
        while self.latest().stones > self.standing {
            self.stages.pop();
        }
        let Stage {
            stones, replaced, ..
        } = *self.latest();
        let cells = self.replaced_cells[replaced..].iter();
        for (cell, views) in cells.zip(&self.replaced[replaced..]).rev() {
            self.views[cell.index()] = *views;
        }
        self.replaced.truncate(replaced);
        self.replaced_cells.truncate(replaced);
        for &stone in &self.stones[stones..] {
            self.windows.add_stone(stone, -1);
        }
        self.stones.truncate(stones);
    }

    #[inline(always)]
    fn renew_around(
        &mut self,
        vectors: impl Vectors,
        board: &Board,
        stone: Cell,
        sums: Sums,
    ) -> Sums {
        let start = self.replaced.len();
        let cells = self.star.iter().map(|&step| stone.step(step));
        self.replaced_cells
            .extend(cells.filter(|&cell| self.on_board.contains(cell)));
        let cells = &self.replaced_cells[start..];
        self.replaced
            .extend(cells.iter().map(|cell| self.views[cell.index()]));

        let Weights {
            bias,
            codebook,
            of_shape,
            ..
        } = self.weights;
        let (rows, codebook, views) = (self.rows, codebook.as_slice(), &mut *self.views);
        let [mut black_sum, mut white_sum] = sums;
        for &cell in cells {
            let (mut black, mut white) = (*bias, *bias);
            for window in self.windows.at(cell) {
                let [for_black, for_white] = rows[usize::from(window.0)];
                black = vectors.add_bytes(black, codebook[usize::from(for_black)]);
                white = vectors.add_bytes(white, codebook[usize::from(for_white)]);
            }
            let of_black = &of_shape[board.shape(Colour::Black, cell).number()];
            let of_white = &of_shape[board.shape(Colour::White, cell).number()];
            black = vectors.add_bytes(vectors.add_bytes(black, of_black[0]), of_white[1]);
            white = vectors.add_bytes(vectors.add_bytes(white, of_white[0]), of_black[1]);
            (black, white) = (vectors.rectify(black), vectors.rectify(white));
            let views = &mut views[cell.index()];
            black_sum = vectors.replace(black_sum, views[0], black);
            white_sum = vectors.replace(white_sum, views[1], white);
            (views[0], views[1]) = (black, white);
        }
        [black_sum, white_sum]
    }
}
