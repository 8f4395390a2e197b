//! Internal to parlor: any design on a virtual board, wired from its ports and run in real time.
//!
//! [`Setup::open`] reads a design, and gives each port a [`wiring::Part`]: the one that its saved
//! file names, or else a guess. [`live::Lab`] runs it.

mod board;
pub mod guess;
pub mod live;
pub mod quiz;
pub mod rate;
pub mod scenario;
mod setup;
#[cfg(test)]
mod tests;
pub mod wiring;

pub use board::Display;
pub use rate::ClockOption;
pub use setup::{Options, Setup};
