//! What a player gives for its turn.

use std::time::Duration;

use crate::Point;

/// A legal move, made in time.
#[derive(Debug)]
pub struct Answer {
    pub point: Point,
    pub elapsed: Duration,
    /// What followed `MESSAGE` in an outside engine's lines while it thought.
    pub messages: Vec<String>,
}
