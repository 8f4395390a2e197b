use rust_hdl::prelude::*;

use crate::common::register::Register;

/// A number from 00 to 99, as two decimal digits.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Bcd {
    /// These bits are the ones, from 0 to 9.
    pub ones: Bits<4>,
    /// These bits are the tens, from 0 to 9.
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

/// The counter has two decimal digits, counts down, and stops at 00.
///
/// The latency from `load` or `step` to `value` is 1 cycle.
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
    /// Everything happens on the clock's rising edge.
    pub clock: Signal<In, Clock>,
    /// While this is high, the counter takes `initial_value` and ignores `step`.
    pub load: Signal<In, Bit>,
    /// The counter loads this, and does not check that it is decimal.
    pub initial_value: Signal<In, Bcd>,
    /// One is taken off in each cycle in which this is high.
    pub step: Signal<In, Bit>,
    /// The count is 00 at power-up.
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
