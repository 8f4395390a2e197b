//! The options that say what a move may take.

use anyhow::{Result, anyhow, ensure};
use parlor_kit::command::progress;
use parlor_nim::family::{Game, Progress};
use parlor_nim::{Rules, Takes};
use parlor_support::text::numbers;

#[derive(clap::Args, Default)]
pub struct RuleOptions {
    /// A move takes from 1 to M stones
    #[arg(long, value_name = "M", value_parser = limit, allow_negative_numbers = true)]
    max_take: Option<Takes>,
    /// A move takes one of these numbers: a list of up to 100, `squares` or `fibonacci`
    #[arg(long, value_name = "A,B,…", value_parser = set, allow_hyphen_values = true)]
    #[arg(conflicts_with = "max_take")]
    takes: Option<Takes>,
    /// wythoff, fibonacci, staircase, moore:K, kayles, dawson, or an octal code such as 0.77
    #[arg(long, value_name = "NAME", value_parser = game, conflicts_with_all = ["max_take", "takes"])]
    game: Option<Game>,
}

impl RuleOptions {
    pub fn chosen(&self) -> Rules {
        let takes = self.max_take.as_ref().or(self.takes.as_ref());
        let takes = takes.cloned().unwrap_or(Takes::Any);
        self.game.clone().map_or(Rules::Takes(takes), Rules::Game)
    }

    /// The name of the option, if there is one.
    pub fn given(&self) -> Option<&'static str> {
        let max_take = self.max_take.as_ref().map(|_| "--max-take");
        max_take
            .or(self.takes.as_ref().map(|_| "--takes"))
            .or(self.game.as_ref().map(|_| "--game"))
    }

    pub fn inherit(&mut self, before: Self) -> Result<()> {
        if let Some(first) = before.given() {
            ensure!(
                self.given().is_none(),
                "{first} cannot be used with another rule for the moves"
            );
            *self = before;
        }
        Ok(())
    }
}

/// Shows a bar once a table turns out to be long.
pub fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    const STEPS: u64 = 1000;
    const QUICK_HEAPS: u64 = 4096;
    let (mut bar, mut heaps) = (None, 0_u64);
    work(&mut |share| {
        heaps += 1;
        if heaps > QUICK_HEAPS {
            let bar = bar.get_or_insert_with(|| progress::bar(STEPS).with_message("Grundy values"));
            bar.set_position((share * STEPS as f64) as u64);
        }
    })
}

fn game(text: &str) -> Result<Game> {
    numbers::plain(text).trim().to_lowercase().parse()
}

fn limit(text: &str) -> Result<Takes> {
    Takes::up_to(numbers::argument(text)?)
}

fn set(text: &str) -> Result<Takes> {
    match numbers::plain(text).trim().to_lowercase().as_str() {
        "squares" => Ok(Takes::Squares),
        "fibonacci" => Ok(Takes::Fibonacci),
        list => {
            let words = list.split([',', '、', ' ']).filter(|word| !word.is_empty());
            let takes = words.map(numbers::argument).collect::<Result<_>>();
            Takes::set(
                takes.map_err(|error| match list.contains(char::is_alphabetic) {
                    true => anyhow!("give a list such as 2,3, or `squares` or `fibonacci`"),
                    false => error,
                })?,
            )
        }
    }
}
