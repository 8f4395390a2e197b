//! The processor time that this process has used, which only Linux tells.

use std::fs;

/// The unit of the times in `/proc`.
const TICKS_A_SECOND: f64 = 100.0;

/// User and system time together.
pub fn cpu_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let ticks: Option<f64> = times.map(|ticks| ticks.parse::<f64>().ok()).sum();
    Some(ticks? / TICKS_A_SECOND)
}
