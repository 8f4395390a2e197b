//! A bot for Botzone's three five-in-a-row games.

mod bot;
mod hosted_game;
mod kept_moves;
mod matches;
mod poll;
mod request;
#[cfg(test)]
mod tests;
mod variant;

pub use bot::Bot;
pub use matches::{Event, Matches};
pub use poll::{MatchId, MatchResult, Poll};
pub use variant::Variant;

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Options {
    pub variant: Variant,
    /// For each move, from when its request has been read.
    pub time: Duration,
}

impl Options {
    /// Botzone allows a second. The rest is for a slow host to start and end the process.
    pub const USUAL_TIME: &str = "750ms";
}
