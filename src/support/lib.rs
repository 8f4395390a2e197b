//! The games in plain Rust. Nothing here knows of the circuit, so each can check the other.

pub mod battle;
pub mod gomoku;
pub mod nim;
