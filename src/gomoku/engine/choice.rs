//! A move and its priority, packed so that comparing two is one step.

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice(i32);

impl Choice {
    pub fn new(cell: Cell, priority: i32) -> Self {
        Self(priority << 16 | i32::from(cell.0))
    }

    pub fn cell(self) -> Cell {
        Cell(self.0 as u16)
    }

    /// The logarithm of its odds, in [`super::weights::ORDER_UNIT`]s, give or take a constant.
    pub fn priority(self) -> i32 {
        self.0 >> 16
    }
}
