//! The clock, and the one place where durations become cycles.

use std::time::Duration;

use anyhow::{Result, ensure};

/// A count of clock cycles, or a moment given as the cycles since power-up.
pub type Cycles = u64;

pub const CLOCK_HZ: u64 = parlor_kit::rust_hdl_bsp_alchitry_cu::pins::CLOCK_SPEED_100MHZ;
pub const NANOS_PER_CYCLE: u64 = 1_000_000_000 / CLOCK_HZ;
pub const BAUD: u32 = 1_000_000;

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

/// The frequency of a design's one clock, from 10 kHz to 125 MHz.
///
/// ```
/// use parlor_hdl::ClockRate;
///
/// assert_eq!(ClockRate::new(12_000_000)?.hertz(), 12_000_000);
/// assert!(ClockRate::new(50).is_err());
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockRate(u64);

impl ClockRate {
    /// The Alchitry Cu's 100 MHz.
    pub const CU: Self = Self(CLOCK_HZ);
    /// Any slower, and ticks could not be two cycles apart.
    const SLOWEST: Self = Self(10_000);
    /// That of many boards. The timebase's counters reach little further.
    const FASTEST: Self = Self(125_000_000);

    /// Fails outside 10 kHz to 125 MHz.
    pub fn new(hertz: u64) -> Result<Self> {
        ensure!(
            (Self::SLOWEST.0..=Self::FASTEST.0).contains(&hertz),
            "the blocks take a clock of 10 kHz to 125 MHz, not {hertz} Hz"
        );
        Ok(Self(hertz))
    }

    /// Cycles in a second.
    pub const fn hertz(self) -> u64 {
        self.0
    }

    /// The cycles for which a contact filter of `length` counts. It needs at least two.
    pub(crate) const fn filter_cycles(self, length: Duration) -> Cycles {
        match periods(self.0, length) {
            ..2 => 2,
            cycles => cycles,
        }
    }

    /// The nearest whole cycles to a serial bit.
    pub(crate) const fn bit_cycles(self, baud: u32) -> Cycles {
        (self.0 + baud as u64 / 2) / baud as u64
    }
}

/// The nearest whole number of periods of `hertz` in `duration`.
pub(crate) const fn periods(hertz: u64, duration: Duration) -> u64 {
    const SECOND: u128 = Duration::from_secs(1).as_nanos();
    let periods = duration
        .as_nanos()
        .saturating_mul(hertz as u128)
        .saturating_add(SECOND / 2)
        / SECOND;
    if periods > u64::MAX as u128 {
        u64::MAX
    } else {
        periods as u64
    }
}

/// The lengths that the circuit counts in cycles. Everything else is counted in ticks or beats,
/// so shortening these shrinks a whole round for an engine that cannot skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub contact_filter: Cycles,
    pub tick: Cycles,
    /// The 256ths of a cycle that a tick has beyond `tick`.
    pub tick_fraction: u8,
    pub second: Cycles,
    pub serial_bit: Cycles,
}

impl Timing {
    /// What the bitstreams are built with.
    pub const REAL: Self = Self::at(ClockRate::CU);

    pub const fn at(rate: ClockRate) -> Self {
        let tick = periods(rate.0 << u8::BITS, TICK);
        Self {
            contact_filter: rate.filter_cycles(CONTACT_FILTER),
            tick: tick >> u8::BITS,
            tick_fraction: tick as u8,
            second: rate.0,
            serial_bit: rate.bit_cycles(BAUD),
        }
    }
}
