//! Nim and its relatives in gates.

pub mod bash;
pub mod calculator;
pub mod duplicate;
pub mod evaluator;
pub mod game;
pub mod game_display;
pub mod judge;
pub mod machine;
pub mod misere;
pub mod solver;
pub mod stones;
pub mod swap;
pub mod xor_tree;
