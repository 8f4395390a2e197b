//! The options that the bot and `local-ai` share.

use std::time::Duration;

use parlor_gomoku::botzone::{Options, Variant};

use crate::cli::duration;

#[derive(clap::Args)]
pub struct Play {
    /// Botzone's name for the game: Gomoku, or one with a swap, Gomoku-Swap1 or Renju
    #[arg(long, default_value_t)]
    game: Variant,
    /// The longest to think about a move; the default leaves a slow host 250 ms of the site's second
    #[arg(long, value_parser = duration::time_or_zero, default_value = Options::USUAL_TIME)]
    time: Duration,
}

impl Play {
    pub fn options(&self) -> Options {
        Options {
            variant: self.game,
            time: self.time,
        }
    }
}
