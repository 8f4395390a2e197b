//! What the bot has to be told, since Botzone's input never says.

use std::time::Duration;

use super::variant::Variant;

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
