//! The tally of many races between two phones, of which one has a lead.

use serde::Serialize;

pub const LEAD_MS: f64 = 10.0;

#[derive(Debug, Default, Serialize)]
pub struct Races {
    pub network: &'static str,
    pub races: usize,
    /// How many the earlier press won, and how many it would have won by arriving first.
    pub by_stamp: usize,
    pub by_arrival: usize,
    pub longest_hold_ms: f64,
}

impl Races {
    /// Rounded down to a tenth, so that a near miss never reads as a pass.
    pub fn percent(&self, won: usize) -> f64 {
        (1000 * won / self.races) as f64 / 10.0
    }
}
