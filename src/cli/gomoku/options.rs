//! Options that the subcommands share.

use std::num::NonZeroUsize;

use parlor_gomoku::{Limits, Rule, Rules, Size};

#[derive(clap::Args)]
pub struct RulesArgs {
    /// The board's side, from 9 to 20, or its width and height, as in 20x15
    #[arg(long, default_value = "15")]
    size: Size,
    /// freestyle (five or more in a row win), standard (exactly five) or renju
    #[arg(long, default_value_t)]
    rule: Rule,
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        Rules {
            size: self.size,
            rule: self.rule,
        }
    }
}

#[derive(clap::Args)]
pub struct GameNumberArgs {
    /// Which game of a .rif database or an SGF collection, counting from 1
    #[arg(long = "game", value_name = "N", default_value = "1")]
    pub number: NonZeroUsize,
}

#[derive(clap::Args)]
pub struct ThreadsArgs {
    /// How many threads search at full strength, up to 64
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Limits::MOST_THREADS as i64))]
    threads: u16,
}

impl ThreadsArgs {
    pub fn count(&self) -> usize {
        self.threads.into()
    }
}
