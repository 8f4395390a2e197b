//! Internal to parlor: Nim and its relatives, solved exactly for any size that fits 64 bits.

mod duplicate;
pub mod family;
mod grundy;
mod position;
mod stones;

#[cfg(test)]
mod tests;

pub use duplicate::DuplicateFinder;
pub use grundy::{Grundy, Period, Takes};
pub use position::{Move, Position, first_wins};
pub use stones::first_wins_stones;
