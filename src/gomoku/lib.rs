//! Internal to parlor: Gomoku, an engine that plays it, and the protocols in which engines meet.

pub mod arena;
pub mod botzone;
pub mod engine;
mod game;
pub mod gomocup;
mod point;
pub mod record;
mod renju;
pub mod review;
mod rules;
mod swap;

pub use engine::{Analysis, Engine, Level, Limits, Score};
pub use game::{Colour, Ending, Game};
pub use point::Point;
pub use renju::Foul;
pub use rules::{Rule, Rules, Size};
