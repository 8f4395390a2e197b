//! A phone's clock, as round trips reveal it, and how far back its stamps are believed.
//!
//! Times are in milliseconds, on the console's clock unless they are called a stamp.

use std::collections::VecDeque;
use std::time::Duration;

/// No press is dated further back than this, so a verdict still shows within a quarter of a second.
pub const LONGEST_REACH: f64 = 215.0;
/// A touch waits about a frame before the page sees it, and a ping does not.
const TOUCH_DELAY: f64 = 20.0;
/// No touch waits three frames. Several releases of WebKit stamp touches by a clock that lags.
const LONGEST_TOUCH_DELAY: f64 = 50.0;
/// A stamp that is older than this on arrival tells of a wrong clock, and not of a slow network.
const LONGEST_STALL: f64 = 1000.0;
pub const PING_INTERVAL: Duration = Duration::from_millis(200);
/// A minute's worth, so that the rare stalls of a network are among them.
const TRIPS_KEPT: usize = 300;
/// Fewer, since two clocks drift apart by up to a millisecond in this time.
const TRIPS_FOR_OFFSET: usize = 100;
/// Browsers round their clocks by up to this much.
const ROUNDING: f64 = 1.0;

/// Each is that leg's delay, give or take the same unknown offset.
#[derive(Clone, Copy)]
struct Trip {
    down: f64,
    up: f64,
}

#[derive(Default)]
pub struct PhoneClock {
    trips: VecDeque<Trip>,
}

/// What is known of a phone's connection.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Delays {
    /// The usual round trip.
    pub round_trip: f64,
    /// How wrong a press's time would be if all of the quickest trip's delay lay in one leg.
    pub uncertainty: f64,
    /// How long before its arrival a press may be dated.
    pub reach: f64,
}

/// The browser's stamp of a touch, if the page's own stamp as it `sent` the press bears it out.
pub fn believed_stamp(touched: f64, sent: f64) -> f64 {
    match (0.0..=LONGEST_TOUCH_DELAY).contains(&(sent - touched)) {
        true => touched,
        false => sent,
    }
}

impl PhoneClock {
    /// Takes a ping that the phone stamped as it sent it back.
    pub fn add_trip(&mut self, sent: f64, stamp: f64, returned: f64) {
        let trip = Trip {
            down: stamp - sent,
            up: returned - stamp,
        };
        // No trip takes less than no time, unless the phone's clock has jumped, as in a sleep.
        let jumped =
            |best: Trip| best.down + trip.up < -ROUNDING || best.up + trip.down < -ROUNDING;
        if self.quickest().is_some_and(jumped) {
            self.trips.clear();
        }
        self.trips.truncate(TRIPS_KEPT - 1);
        self.trips.push_front(trip);
    }

    /// When a press happened. A stamp beyond the phone's reach, or in the future, is cut to the limit.
    pub fn date(&self, stamp: f64, arrived: f64) -> f64 {
        let happened = self.offset().map(|offset| stamp + offset);
        let happened = happened.filter(|happened| arrived - happened <= LONGEST_STALL);
        happened.map_or(arrived, |it| {
            it.max(arrived - self.delays().reach).min(arrived)
        })
    }

    pub fn delays(&self) -> Delays {
        let Some((best, offset)) = self.quickest().zip(self.offset()) else {
            return Delays::default();
        };
        let mut recent = Vec::from_iter(self.recent().map(|trip| trip.down + trip.up));
        recent.sort_by(f64::total_cmp);
        let slowest = self
            .trips
            .iter()
            .map(|trip| trip.up - offset)
            .fold(0.0, f64::max);
        Delays {
            round_trip: recent[recent.len() / 2],
            uncertainty: (best.down + best.up).max(0.0) / 2.0 + ROUNDING,
            reach: (slowest + TOUCH_DELAY).min(LONGEST_REACH),
        }
    }

    /// From a stamp to the console's clock. At their quickest, the two legs are taken to be equal.
    fn offset(&self) -> Option<f64> {
        self.quickest().map(|best| (best.up - best.down) / 2.0)
    }

    /// Each leg at its quickest, whether or not in the same trip.
    fn quickest(&self) -> Option<Trip> {
        self.recent().reduce(|best, trip| Trip {
            down: best.down.min(trip.down),
            up: best.up.min(trip.up),
        })
    }

    fn recent(&self) -> impl Iterator<Item = Trip> {
        self.trips.iter().take(TRIPS_FOR_OFFSET).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AHEAD: f64 = 1e6;

    /// Each leg takes `delay`, and all but one trip each way take up to 9 ms more.
    fn clock(delay: f64) -> PhoneClock {
        let mut clock = PhoneClock::default();
        for trip in 0..10 {
            let (sent, down, up) = (
                f64::from(trip) * 200.0,
                f64::from(trip),
                f64::from(9 - trip),
            );
            clock.add_trip(
                sent,
                sent + delay + down + AHEAD,
                sent + 2.0 * delay + down + up,
            );
        }
        clock
    }

    #[test]
    fn press_is_dated_by_its_stamp_whatever_the_delay() {
        for delay in [2.0, 150.0] {
            assert_eq!(clock(delay).date(5000.0 + AHEAD, 5007.0 + delay), 5000.0);
            assert_eq!(clock(delay).delays().uncertainty, delay + 1.0);
        }
    }

    #[test]
    fn false_stamp_reaches_no_further_than_the_slowest_trip_and_a_touch() {
        assert_eq!(
            clock(2.0).date(4500.0 + AHEAD, 5000.0),
            5000.0 - (2.0 + 9.0 + TOUCH_DELAY)
        );
        assert_eq!(
            clock(900.0).date(4100.0 + AHEAD, 5000.0),
            5000.0 - LONGEST_REACH
        );
        assert_eq!(clock(2.0).date(1e300, 5000.0), 5000.0);
        assert_eq!(PhoneClock::default().date(0.0, 5000.0), 5000.0);
    }

    #[test]
    fn stale_stamp_gains_nothing() {
        let (clock, sent) = (clock(2.0), 4998.0 + AHEAD);
        let dated = |age: f64| clock.date(believed_stamp(sent - age, sent), 5000.0);
        assert_eq!(dated(16.0), 4982.0);
        for age in [-300.0, 80.0, 700.0, 1e9] {
            assert_eq!(dated(age), 4998.0, "{age}");
        }
        assert_eq!(clock.date(sent - 5000.0, 5000.0), 5000.0);
    }

    #[test]
    fn clock_that_stood_still_in_a_sleep_is_learnt_afresh() {
        let mut clock = clock(2.0);
        clock.add_trip(60_000.0, 3000.0, 60_004.0);
        assert_eq!(clock.date(3100.0, 60_110.0), 60_102.0);
    }
}
