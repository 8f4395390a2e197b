//! The options that say what a move may take.

use anyhow::{Result, anyhow};
use parlor_nim::Takes;
use parlor_support::text::numbers;

#[derive(clap::Args)]
pub struct TakeOptions {
    /// A move takes from 1 to M stones
    #[arg(long, value_name = "M", value_parser = limit, allow_negative_numbers = true)]
    max_take: Option<Takes>,
    /// A move takes one of these numbers: a list, `squares` or `fibonacci`
    #[arg(long, value_name = "A,B,…", value_parser = set, allow_hyphen_values = true)]
    #[arg(conflicts_with = "max_take")]
    takes: Option<Takes>,
}

impl TakeOptions {
    pub fn chosen(self) -> Takes {
        self.max_take.or(self.takes).unwrap_or(Takes::Any)
    }
}

pub fn limit(text: &str) -> Result<Takes> {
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

/// The circuit's `max_take` for this rule, if it knows the rule.
pub fn circuit_limit(takes: &Takes) -> Option<u8> {
    match *takes {
        Takes::Any => Some(0),
        // A limit above the circuit's largest heap limits nothing.
        Takes::UpTo(most) => Some(u8::try_from(most).unwrap_or(0)),
        Takes::Set(_) | Takes::Squares | Takes::Fibonacci => None,
    }
}
