//! Lengths of time on the command line.

use std::time::Duration;

use anyhow::{Context, Result};
use parlor_support::text;

const LONGEST_TIME: Duration = Duration::from_secs(24 * 60 * 60);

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
