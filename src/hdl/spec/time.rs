//! The clock, and the one place where durations become cycles.

use std::time::Duration;

use super::link::BAUD;

/// A count of clock cycles, or a moment given as the cycles since power-up.
pub type Cycles = u64;

pub const CLOCK_HZ: u64 = 100_000_000;
pub const NANOS_PER_CYCLE: u64 = 1_000_000_000 / CLOCK_HZ;

/// The prescaler's period. It paces the tones and the display scan.
pub const TICK: Duration = Duration::from_micros(250);
/// The period of the slow pulse that every long, inexact timer shares.
pub const BEAT: Duration = Duration::from_millis(2);
/// How long a contact must stay closed to count.
pub const CONTACT_FILTER: Duration = Duration::from_micros(10);

/// Whole cycles in `duration`.
pub const fn cycles(duration: Duration) -> Cycles {
    (duration.as_nanos() / NANOS_PER_CYCLE as u128) as Cycles
}

pub const fn duration(cycles: Cycles) -> Duration {
    Duration::from_nanos(cycles * NANOS_PER_CYCLE)
}

/// Whole ticks in `duration`.
pub const fn ticks(duration: Duration) -> u64 {
    cycles(duration) / cycles(TICK)
}

/// Whole beats in `duration`.
pub const fn beats(duration: Duration) -> u64 {
    cycles(duration) / cycles(BEAT)
}

/// The lengths that the circuit counts in cycles. Everything else is counted in ticks or beats,
/// so shortening these shrinks a whole round for an engine that cannot skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub contact_filter: Cycles,
    pub tick: Cycles,
    pub second: Cycles,
    pub serial_bit: Cycles,
}

impl Timing {
    /// What the bitstreams are built with.
    pub const REAL: Self = Self {
        contact_filter: cycles(CONTACT_FILTER),
        tick: cycles(TICK),
        second: cycles(Duration::from_secs(1)),
        serial_bit: CLOCK_HZ / BAUD as u64,
    };
}
