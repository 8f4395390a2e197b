//! Internal to parlor: Gomoku, an engine that plays it, and the protocols in which engines meet.

pub mod arena;
pub mod botzone;
mod colour;
pub mod engine;
mod game;
pub mod gomocup;
mod point;
pub mod record;
mod renju;
pub mod review;
mod rules;
mod swap;

pub use colour::Colour;
pub use engine::{Analysis, Engine, Level, Limits, Score};
pub use game::{Ending, Game};
pub use point::{Point, listed};
pub use renju::Foul;
pub use rules::{Rule, Rules, Size};
