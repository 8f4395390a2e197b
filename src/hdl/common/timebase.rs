use std::time::Duration;

use rust_hdl::prelude::*;

use super::constant;
use super::divider::Divider;
use super::register::Register;
use crate::spec::time::{BEAT, ClockRate, Cycles, Timing, ticks};

pub const PRESCALER_BITS: usize = 16;
const SECOND_BITS: usize = 28;
const BEAT_BITS: usize = 3;
const _: () = assert!(ticks(BEAT) == 1 << BEAT_BITS);

/// Controls the second of a [`Timebase`].
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stopwatch {
    /// The next running cycle is the first of a whole second.
    pub restart: Bit,
    /// The cycles in which this is high are the ones that count.
    pub run: Bit,
}

/// The timebase turns the clock into the pulses that time every other block, so that a design needs
/// only two long counters.
///
/// `tick` and `beat` run freely. Where the clock is no multiple of 4 kHz, ticks come a whole number of
/// cycles apart, and keep their rate on average to 0.1 %. The second is exact to the cycle.
///
/// There is no latency: `second_elapsed` is high in the very cycle that completes a second.
///
/// ```
/// use parlor_hdl::{Bench, ClockRate, Timebase};
///
/// let timebase = Timebase::new(ClockRate::new(10_000)?);
/// let mut bench = Bench::new(timebase, |block| &mut block.clock);
/// let ticks_in_a_second = bench.cycles_when(10_000, |block| block.tick.val());
/// assert_eq!(ticks_in_a_second.len(), 4000);
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock)]
pub struct Timebase {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// Restart the stopwatch before the first second, which is otherwise two cycles long.
    pub stopwatch: Signal<In, Stopwatch>,
    /// This pulses in the last cycle of each second.
    pub second_elapsed: Signal<Out, Bit>,
    /// This pulses every 250 µs, first in cycle 1.
    pub tick: Signal<Out, Bit>,
    /// This pulses every 2 ms, a cycle after every eighth tick.
    pub beat: Signal<Out, Bit>,
    /// Sample this only on an event: a flop that followed it would never rest.
    #[doc(hidden)]
    pub prescaler_count: Signal<Out, Bits<PRESCALER_BITS>>,
    prescaler: Divider<PRESCALER_BITS>,
    second: Divider<SECOND_BITS>,
    tick_count: Register<Bits<BEAT_BITS>>,
    beat_due: Register<Bit>,
    tick_fraction: Constant<Bits<9>>,
    /// This adds up the fractions. Its top bit is a whole cycle, for which the prescaler waits.
    tick_remainder: Register<Bits<9>>,
}

impl Timebase {
    /// Ticks in a second.
    pub const TICK_HERTZ: u64 = ticks(Duration::from_secs(1));

    /// A timebase for a clock of this `rate`.
    pub fn new(rate: ClockRate) -> Self {
        Self::with_timing(Timing::at(rate))
    }

    #[doc(hidden)]
    pub fn with_timing(timing: Timing) -> Self {
        Self {
            tick_fraction: constant(timing.tick_fraction.into()),
            tick_remainder: Register::default(),
            clock: Signal::default(),
            tick: Signal::default(),
            beat: Signal::default(),
            prescaler_count: Signal::default(),
            stopwatch: Signal::default(),
            second_elapsed: Signal::default(),
            prescaler: Divider::new(timing.tick),
            second: Divider::new(timing.second),
            tick_count: Register::default(),
            beat_due: Register::default(),
        }
    }

    /// For how many cycles both dividers will do nothing but count, if the inputs hold.
    #[doc(hidden)]
    pub fn quiet_cycles(&self) -> Cycles {
        self.prescaler
            .quiet_cycles()
            .min(self.second.quiet_cycles())
    }

    /// Simulates up to [`quiet_cycles`](Self::quiet_cycles) cycles at once.
    #[doc(hidden)]
    pub fn skip(&mut self, cycles: Cycles) {
        self.prescaler.skip(cycles);
        self.second.skip(cycles);
    }
}

impl Default for Timebase {
    /// For the Cu's 100 MHz.
    fn default() -> Self {
        Self::new(ClockRate::CU)
    }
}

impl Logic for Timebase {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, prescaler, second);
        dff_setup!(self, clock, tick_count, beat_due, tick_remainder);
        self.second.restart.next = self.stopwatch.val().restart;
        self.second.run.next = self.stopwatch.val().run;
        self.second_elapsed.next = self.second.elapsed.val();

        self.prescaler.restart.next = false;
        self.prescaler.run.next = !self.tick_remainder.q.val().get_bit(8);
        self.tick.next = self.prescaler.elapsed.val();
        self.prescaler_count.next = self.prescaler.count.val();

        self.tick_remainder.d.next = self.tick_remainder.q.val() & 0xff;
        if self.tick.val() {
            self.tick_remainder.d.next =
                (self.tick_remainder.q.val() & 0xff) + self.tick_fraction.val();
            self.tick_count.d.next = self.tick_count.q.val() + 1;
        }
        self.beat_due.d.next = self.tick.val() && self.tick_count.q.val().all();
        self.beat.next = self.beat_due.q.val();
    }
}
