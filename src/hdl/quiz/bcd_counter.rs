use rust_hdl::prelude::*;

use crate::common::register::Register;

/// A number from 00 to 99, as two decimal digits.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Bcd {
    /// The ones, 0 to 9.
    pub ones: Bits<4>,
    /// The tens, 0 to 9.
    pub tens: Bits<4>,
}

impl Bcd {
    /// Panics over 99.
    pub fn new(number: u8) -> Self {
        assert!(number < 100, "{number} has more than two digits");
        Self {
            ones: (number % 10).to_bits(),
            tens: (number / 10).to_bits(),
        }
    }
}

/// A two-digit decimal down-counter that stops at 00.
///
/// Latency from `load` or `step` to `value`: 1 cycle.
///
/// ```
/// use parlor_hdl::{Bcd, BcdDownCounter, Bench};
///
/// let mut bench = Bench::new(BcdDownCounter::default(), |block| &mut block.clock);
/// bench.initial_value.next = Bcd::new(10);
/// bench.pulse(|block| &mut block.load);
/// bench.pulse(|block| &mut block.step);
/// assert_eq!(bench.value.val(), Bcd::new(9));
/// ```
#[derive(LogicBlock, Default)]
pub struct BcdDownCounter {
    /// Everything happens on its rising edge.
    pub clock: Signal<In, Clock>,
    /// Takes `initial_value`. Beats `step`.
    pub load: Signal<In, Bit>,
    /// It is not checked to be decimal.
    pub initial_value: Signal<In, Bcd>,
    /// Takes one off in each cycle in which it is high.
    pub step: Signal<In, Bit>,
    /// 00 at power-up.
    pub value: Signal<Out, Bcd>,
    count: Register<Bcd>,
}

impl Logic for BcdDownCounter {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, count);
        if self.load.val() {
            self.count.d.next = self.initial_value.val();
        } else if self.step.val() {
            if self.count.q.val().ones.any() {
                self.count.d.next.ones = self.count.q.val().ones - 1;
            } else if self.count.q.val().tens.any() {
                self.count.d.next.ones = 9.into();
                self.count.d.next.tens = self.count.q.val().tens - 1;
            }
        }
        self.value.next = self.count.q.val();
    }
}
