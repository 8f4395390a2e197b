use rust_hdl::prelude::*;

use super::register::Register;

/// Two flops bring outside signals into the clock domain.
///
/// It makes a metastable output very unlikely, not impossible. Bits cross separately, so two that
/// change together near a clock edge can come out a cycle apart.
///
/// The latency is 2 cycles.
///
/// ```
/// use parlor_hdl::{Bench, Synchroniser};
///
/// let mut bench = Bench::new(Synchroniser::<bool>::default(), |block| &mut block.clock);
/// bench.raw.next = true;
/// assert_eq!(bench.cycles_when(3, |block| block.safe.val()), [2, 3]);
/// ```
#[derive(LogicBlock, Default)]
pub struct Synchroniser<T: Synth> {
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// This comes straight from the pins.
    pub raw: Signal<In, T>,
    /// This is the same, fit for use by logic.
    pub safe: Signal<Out, T>,
    first: Register<T>,
    second: Register<T>,
}

impl<T: Synth> Logic for Synchroniser<T> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, first, second);
        self.first.d.next = self.raw.val();
        self.second.d.next = self.first.q.val();
        self.safe.next = self.second.q.val();
    }
}
