use rust_hdl::prelude::*;

use super::constant;
use super::register::Register;
use super::skipping::watch_inputs;
use crate::spec::time::Cycles;

const TIMER_BITS: usize = 10;

/// Turns a bouncing, noisy contact into one clean press.
///
/// A contact counts once it has been closed for `length` cycles unbroken. It counts again only
/// after it has been open through four beats, 6 to 8 ms. Each contact has its own timer, so the
/// delay never depends on the others: `press` comes `length + 1` cycles after `closed` rises.
#[derive(LogicBlock)]
pub struct ContactFilter {
    pub clock: Signal<In, Clock>,
    /// Makes an open contact ready at once, and a closed one no press. It must outlast `length`.
    pub reset: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    /// The synchronised contact.
    pub closed: Signal<In, Bit>,
    /// High from `length` cycles after the contact closes until a cycle after it opens.
    pub steady: Signal<Out, Bit>,
    /// A pulse for each press that counts.
    pub press: Signal<Out, Bit>,
    /// The next press will count.
    pub ready: Signal<Out, Bit>,
    /// A linear-feedback shift register: it counts out of order, in one LUT instead of ten.
    timer: Register<Bits<TIMER_BITS>>,
    timer_end: Constant<Bits<TIMER_BITS>>,
    feedback: Signal<Local, Bit>,
    settled: Register<Bit>,
    /// Fills with a one for each beat that the contact has been open.
    open_beats: Register<Bits<4>>,
    armed: Register<Bit>,
    pulse: Register<Bit>,
}

impl ContactFilter {
    pub fn new(length: Cycles) -> Self {
        assert!(
            (2..1 << TIMER_BITS).contains(&length),
            "a contact filter cannot count {length} cycles"
        );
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
            feedback: Signal::default(),
            settled: Register::default(),
            open_beats: Register::default(),
            armed: Register::default(),
            pulse: Register::default(),
        }
    }
}

/// With taps 9 and 6, the timer passes through 1,023 different values.
fn timer_after(steps: Cycles) -> u64 {
    (0..steps).fold(0, |timer, _| {
        let feedback = !(timer >> 9 ^ timer >> 6) & 1;
        (timer << 1 | feedback) % (1 << TIMER_BITS)
    })
}

watch_inputs!(ContactFilter: reset, beat, closed);

impl Logic for ContactFilter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, timer, settled, open_beats, armed, pulse);

        self.feedback.next = self.timer.q.val().get_bit(9) == self.timer.q.val().get_bit(6);
        if self.closed.val() && !self.settled.q.val() {
            self.timer.d.next =
                (self.timer.q.val() << 1) | bit_cast::<TIMER_BITS, 1>(self.feedback.val().into());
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
