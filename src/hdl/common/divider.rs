use rust_hdl::prelude::*;

use super::constant;
use crate::spec::time::Cycles;

/// The divider pulses in the last running cycle of each period.
///
/// It counts down past zero, so the sign bit is the pulse and no comparator is needed.
#[derive(LogicBlock)]
pub struct Divider<const N: usize> {
    pub clock: Signal<In, Clock>,
    /// The cycle after this one is the first of a whole period.
    pub restart: Signal<In, Bit>,
    /// While this is low, the count holds.
    pub run: Signal<In, Bit>,
    pub elapsed: Signal<Out, Bit>,
    /// This runs from the period less 2 down to -1.
    pub count: Signal<Out, Bits<N>>,
    // Dividers are the only things that change while the circuit is at rest, and `skip` jumps over
    // that. So this is a plain `DFF`, whose changes do not count as activity.
    free_count: DFF<Bits<N>>,
    first_count: Constant<Bits<N>>,
    sign_bit: Constant<Bits<N>>,
}

impl<const N: usize> Divider<N> {
    pub fn new(period: Cycles) -> Self {
        let sign_bit = 1 << (N - 1);
        assert!(
            (2..=sign_bit).contains(&period),
            "{N} bits cannot divide by {period}"
        );
        Self {
            clock: Signal::default(),
            restart: Signal::default(),
            run: Signal::default(),
            elapsed: Signal::default(),
            count: Signal::default(),
            free_count: DFF::default(),
            first_count: constant(period - 2),
            sign_bit: constant(sign_bit),
        }
    }

    /// For how many cycles this divider will do nothing but count, if its inputs hold.
    pub fn quiet_cycles(&self) -> Cycles {
        if self.free_count.d.val() == self.free_count.q.val() {
            Cycles::MAX
        } else if self.restart.val() || self.elapsed.val() {
            0
        } else {
            self.free_count.q.val().to_u64() + 1
        }
    }

    /// Simulates up to [`quiet_cycles`](Self::quiet_cycles) cycles at once.
    pub fn skip(&mut self, cycles: Cycles) {
        if self.free_count.d.val() != self.free_count.q.val() {
            self.free_count.q.next = self.free_count.q.val() - cycles;
        }
    }
}

impl<const N: usize> Logic for Divider<N> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, free_count);
        self.count.next = self.free_count.q.val();
        self.elapsed.next = self.run.val() && (self.free_count.q.val() & self.sign_bit.val()).any();
        if self.restart.val() || self.elapsed.val() {
            self.free_count.d.next = self.first_count.val();
        } else if self.run.val() {
            self.free_count.d.next = self.free_count.q.val() - 1;
        }
    }
}
