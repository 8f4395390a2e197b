//! How a set of timings is spread.

use std::time::Duration;

use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub struct Spread {
    pub median_ms: f64,
    pub p95_ms: f64,
    pub worst_ms: f64,
}

impl Spread {
    /// By nearest rank, and rounded up to 0.1 ms so that a near miss never reads as a pass.
    pub(super) fn of(mut times: Vec<Duration>) -> Self {
        times.sort_unstable();
        let percentile = |percent: usize| {
            let time = times[(times.len() * percent).div_ceil(100) - 1];
            time.as_micros().div_ceil(100) as f64 / 10.0
        };
        Self {
            median_ms: percentile(50),
            p95_ms: percentile(95),
            worst_ms: percentile(100),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank_and_rounded_up() {
        let times = (1..=200)
            .rev()
            .map(|ms| Duration::from_micros(ms * 1000 + 1));
        let expected = Spread {
            median_ms: 100.1,
            p95_ms: 190.1,
            worst_ms: 200.1,
        };
        assert_eq!(Spread::of(times.collect()), expected);
    }
}
