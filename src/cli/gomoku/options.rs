//! Options that the subcommands share.

use std::time::Duration;

use anyhow::{Context, Result};
use parlor_gomoku::{Limits, Rule, Rules, Size};
use parlor_support::text;

const LONGEST_TIME: Duration = Duration::from_secs(24 * 60 * 60);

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

/// Seconds, unless it ends in `ms`.
pub fn time_or_zero(text: &str) -> Result<Duration> {
    let text = text::fold(text);
    let text = text.trim();
    let (number, per_second) = match text.strip_suffix("ms") {
        Some(number) => (number, 1000.0),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let number = number.trim().parse::<f64>().ok();
    let time = number.and_then(|number| Duration::try_from_secs_f64(number / per_second).ok());
    (time.filter(|&time| time <= LONGEST_TIME))
        .context("give a time of up to a day, such as 2s, 0.5s or 100ms")
}

pub fn time(text: &str) -> Result<Duration> {
    let time = Some(time_or_zero(text)?).filter(|time| time.as_millis() > 0);
    time.context("the shortest time is 1ms")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_seconds_unless_they_say_otherwise() {
        for (text, milliseconds) in [("2", 2000), ("0.3s", 300), ("１ MS", 1), ("57ms", 57)] {
            assert_eq!(time(text).unwrap(), Duration::from_millis(milliseconds));
        }
        for text in ["", "0", "-1", "nan", "inf", "1e30", "1,5", "2m", "86401"] {
            assert!(time(text).is_err(), "{text}");
        }
    }
}
