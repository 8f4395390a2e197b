//! Keeps one seat's hammering from holding up the others.

use std::time::Duration;

const TAPS_A_SECOND: u32 = 20;
const INTERVAL: Duration = Duration::from_millis(1000 / TAPS_A_SECOND as u64);
/// This many taps may come at once, as they do after a stall of the network.
const BURST: u32 = 5;

#[derive(Clone, Copy, Default)]
pub struct TapLimit {
    /// When the taps so far would have been over, had they come at the full rate.
    paid_off: Duration,
}

impl TapLimit {
    pub fn admits(&mut self, now: Duration) -> bool {
        let admitted = self.paid_off < now + INTERVAL * BURST;
        if admitted {
            self.paid_off = self.paid_off.max(now) + INTERVAL;
        }
        admitted
    }
}
