//! What the rows of the network's tables have in common.

use std::array;

use parlor_gomoku::engine::pattern::{PATTERNS, PatternTable};
use parlor_gomoku::engine::shape::all_shapes;
use parlor_gomoku::engine::window::{ARM, CODEBOOK_ROWS, WINDOWS, Window};
use parlor_gomoku::{Colour, Rule};

use crate::parameters::Factors;

/// Each pair of a shape's patterns. The shapes before `first` have none.
pub fn of_shapes(first: usize) -> Factors {
    let pairs = |[a, b, c, d]: [usize; 4]| {
        [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(high, low)| high * PATTERNS + low)
    };
    let shapes = all_shapes().enumerate();
    let factors = shapes.map(|(number, shape)| (number >= first).then(|| pairs(shape)));
    factors.collect()
}

/// Each five cells in a row of a window, and the patterns at its centre. Windows without a stone
/// have none, which makes the network the same on boards of every size.
pub fn of_windows() -> Factors {
    let mut factors = vec![None; CODEBOOK_ROWS];
    for window in (0..WINDOWS as u16).map(Window) {
        factors[window.row(Colour::Black)] = window.has_stone().then(|| of_window(window));
    }
    factors
}

fn of_window(window: Window) -> [usize; 6] {
    const FIVES: usize = 1 << 10;
    let bits = |cells: &[u64]| cells.iter().fold(0, |bits, cell| bits << 2 | cell);
    let cells = window.cells();
    let mirrored: [u64; 2 * ARM + 1] = array::from_fn(|at| cells[2 * ARM - at]);
    let five = |cells: &[u64], start: usize| start * FIVES + bits(&cells[start..][..5]) as usize;
    let both = PatternTable::of(Rule::Freestyle).at(bits(&cells), 2 * ARM as u32) as usize;
    let patterns = (cells[ARM] as usize * PATTERNS + (both & 0xf)) * PATTERNS + (both >> 16);
    [
        five(&cells, 0),
        five(&mirrored, 0),
        five(&cells, 1),
        five(&mirrored, 1),
        five(&cells, 2).min(five(&mirrored, 2)),
        3 * FIVES + patterns,
    ]
}
