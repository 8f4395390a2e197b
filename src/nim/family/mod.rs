//! Nim's relatives in which a move is more than a take from one heap.

pub mod fibonacci;
mod game;
mod kayles;
pub mod moore;
mod octal;
mod octal_table;
mod rules;
mod solver;
mod staircase;
#[cfg(test)]
mod tests;
pub mod wythoff;

pub use game::{Code, Game};
pub use octal_table::{OctalTable, Progress};
pub use rules::{State, Turn};
pub use solver::Solver;
