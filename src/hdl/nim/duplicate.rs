use rust_hdl::prelude::*;

use crate::common::register::Register;

/// Finds the repeated one among n + 1 values that hold each of 1 to n, in one pass.
///
/// It XORs in each value and its position, 0 to n. Every number then appears twice and cancels,
/// but for the duplicate. It need not know n, and it does not check the premise. Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct DuplicateFinder<const WIDTH: usize> {
    pub clock: Signal<In, Clock>,
    /// A pulse for each value.
    pub feed: Signal<In, Bit>,
    /// This value begins a new stream.
    pub first: Signal<In, Bit>,
    pub value: Signal<In, Bits<WIDTH>>,
    pub duplicate: Signal<Out, Bits<WIDTH>>,
    position: Register<Bits<WIDTH>>,
    sum: Register<Bits<WIDTH>>,
}

impl<const WIDTH: usize> Logic for DuplicateFinder<WIDTH> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, position, sum);
        if self.feed.val() && self.first.val() {
            self.sum.d.next = self.value.val();
            self.position.d.next = 1.into();
        } else if self.feed.val() {
            self.sum.d.next = self.sum.q.val() ^ self.value.val() ^ self.position.q.val();
            self.position.d.next = self.position.q.val() + 1;
        }
        self.duplicate.next = self.sum.q.val();
    }
}
