//! Internal to parlor: Nim and its relatives, solved exactly for any size that fits 64 bits, and
//! the forms in which judges and players give them.

mod cases;
mod duplicate;
pub mod family;
mod grundy;
mod judge;
mod notation;
mod position;
mod reading;
mod rules;
mod stones;

#[cfg(test)]
mod tests;

pub use cases::{Cases, Form};
pub use duplicate::{DuplicateFinder, read_duplicate};
pub use grundy::{Grundy, Period, Takes};
pub use judge::Judge;
pub use notation::{read_move, read_turn, turn_in_words};
pub use position::{Move, Position, first_wins, nim_sum};
pub use reading::{Lines, Reading};
pub use rules::{Rules, Values};
pub use stones::{StonesInput, first_wins_stones};
