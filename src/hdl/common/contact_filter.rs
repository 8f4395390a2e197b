use std::time::Duration;

use anyhow::{Result, ensure};
use rust_hdl::prelude::*;

use super::constant;
use super::register::Register;
use super::skipping::watch_inputs;
use crate::spec::time::{ClockRate, Cycles, Timing};

const TIMER_BITS: usize = 25;
const LONGEST: Cycles = (1 << TIMER_BITS) - 1;
/// For timers of several widths, the two bits whose feedback takes it through all values but one.
const TAPS: [[usize; 2]; 6] = [[3, 2], [6, 5], [9, 6], [14, 13], [19, 16], [24, 21]];

/// The filter turns a bouncing, noisy contact into one clean press.
///
/// A contact counts once it has been closed for the filter's length unbroken. It counts again only
/// after it has been open through four beats, 6 to 8 ms. Each contact has its own timer, so the
/// delay never depends on the others.
///
/// The latency from `closed` to `press` is that length and 1 cycle.
///
/// ```
/// use std::time::Duration;
///
/// use parlor_hdl::{Bench, ClockRate, ContactFilter};
///
/// let filter = ContactFilter::new(ClockRate::new(1_000_000)?, Duration::from_micros(10))?;
/// let mut bench = Bench::new(filter, |block| &mut block.clock);
/// bench.pulse(|block| &mut block.reset);
///
/// bench.pulse(|block| &mut block.closed); // noise
/// assert!(bench.cycles_when(50, |block| block.press.val()).is_empty());
/// bench.closed.next = true;
/// assert_eq!(bench.cycles_when(50, |block| block.press.val()), [11]);
/// # anyhow::Ok(())
/// ```
#[derive(LogicBlock)]
pub struct ContactFilter {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// A reset that outlasts the length makes an open contact ready, and a closed one no press.
    /// Tied low, it leaves the contact to be ready four beats after power-up.
    pub reset: Signal<In, Bit>,
    /// A [`Timebase`](crate::Timebase) pulses this every 2 ms.
    pub beat: Signal<In, Bit>,
    /// The contact comes through a [`Synchroniser`](crate::Synchroniser).
    pub closed: Signal<In, Bit>,
    /// This is high from the length after the contact closes until a cycle after it opens.
    pub steady: Signal<Out, Bit>,
    /// This pulses for each press that counts.
    pub press: Signal<Out, Bit>,
    /// The next press will count.
    pub ready: Signal<Out, Bit>,
    /// This linear-feedback shift register counts out of order, in one LUT instead of one a bit.
    timer: Register<Bits<TIMER_BITS>>,
    /// The timer holds this in the last cycle of the length.
    timer_end: Constant<Bits<TIMER_BITS>>,
    /// The bits that this length needs. Synthesis removes the others.
    timer_mask: Constant<Bits<TIMER_BITS>>,
    taps: Constant<Bits<TIMER_BITS>>,
    tapped: Signal<Local, Bits<TIMER_BITS>>,
    feedback: Signal<Local, Bit>,
    /// The contact has been closed for the whole length.
    settled: Register<Bit>,
    /// This fills with a one for each beat that the contact has been open.
    open_beats: Register<Bits<4>>,
    armed: Register<Bit>,
    pulse: Register<Bit>,
}

impl ContactFilter {
    /// A filter of the nearest whole cycles to `length`, and at least two. Fails past 2²⁵ - 1
    /// cycles, which is 335 ms at 100 MHz.
    pub fn new(rate: ClockRate, length: Duration) -> Result<Self> {
        let (cycles, hertz) = (rate.filter_cycles(length), rate.hertz());
        ensure!(
            cycles <= LONGEST,
            "a contact filter counts up to {LONGEST} cycles, and {length:?} at {hertz} Hz is {cycles}"
        );
        Ok(Self::of_cycles(cycles))
    }

    #[doc(hidden)]
    pub fn of_cycles(length: Cycles) -> Self {
        assert!(
            (2..=LONGEST).contains(&length),
            "a contact filter cannot count {length} cycles"
        );
        let [top, other] = TAPS
            .into_iter()
            .find(|[top, _]| length < 2 << top)
            .expect("the widest holds it");
        let (mask, taps) = ((2 << top) - 1, 1 << top | 1 << other);
        let step = |timer: u64| (timer << 1 | u64::from((timer & taps).count_ones() != 1)) & mask;
        let timer_after = |steps: Cycles| (0..steps).fold(0, |timer, _| step(timer));
        Self {
            clock: Signal::default(),
            reset: Signal::default(),
            beat: Signal::default(),
            closed: Signal::default(),
            steady: Signal::default(),
            press: Signal::default(),
            ready: Signal::default(),
            timer: Register::default(),
            timer_end: constant(timer_after(length - 1)),
            timer_mask: constant(mask),
            taps: constant(taps),
            tapped: Signal::default(),
            feedback: Signal::default(),
            settled: Register::default(),
            open_beats: Register::default(),
            armed: Register::default(),
            pulse: Register::default(),
        }
    }
}

impl Default for ContactFilter {
    /// 10 µs at the Cu's 100 MHz.
    fn default() -> Self {
        Self::of_cycles(Timing::REAL.contact_filter)
    }
}

watch_inputs!(ContactFilter: reset, beat, closed);

impl Logic for ContactFilter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, timer, settled, open_beats, armed, pulse);

        self.tapped.next = self.timer.q.val() & self.taps.val();
        self.feedback.next = !self.tapped.val().xor();
        if self.closed.val() && !self.settled.q.val() {
            self.timer.d.next = ((self.timer.q.val() << 1)
                | bit_cast::<TIMER_BITS, 1>(self.feedback.val().into()))
                & self.timer_mask.val();
        } else {
            self.timer.d.next = 0.into();
        }
        self.settled.d.next = self.closed.val()
            && (self.settled.q.val() || self.timer.q.val() == self.timer_end.val());

        if self.closed.val() {
            self.open_beats.d.next = 0.into();
        } else if self.beat.val() {
            self.open_beats.d.next = (self.open_beats.q.val() << 1) | 1;
        }
        self.armed.d.next = !self.settled.q.val()
            && (self.armed.q.val() || self.open_beats.q.val().get_bit(3) || self.reset.val());
        self.pulse.d.next = self.settled.q.val() && self.armed.q.val() && !self.reset.val();

        self.steady.next = self.settled.q.val();
        self.press.next = self.pulse.q.val();
        self.ready.next = self.armed.q.val();
    }
}
