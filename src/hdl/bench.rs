//! Steps a block through its cycles, for tests and examples.

use std::ops::{Deref, DerefMut};

use rust_hdl::prelude::*;

/// Steps a block through its clock cycles, with no threads and skipping nothing.
///
/// It stands for the block: set an input's `next`, and read an output's `val()`.
///
/// ```
/// use parlor_hdl::Bench;
/// use rust_hdl::prelude::*;
///
/// let mut bench = Bench::new(DFF::<Bits<8>>::default(), |block| &mut block.clock);
/// bench.d.next = 42.into();
/// bench.step();
/// assert_eq!(bench.q.val(), 42);
/// ```
pub struct Bench<B> {
    block: B,
    clock: fn(&mut B) -> &mut Signal<In, Clock>,
}

/// A [`Bench`] around a block whose clock input is named `clock`.
#[doc(hidden)]
#[macro_export]
macro_rules! on_bench {
    ($block:expr) => {
        $crate::Bench::new($block, |block| &mut block.clock)
    };
}

impl<B: Block> Bench<B> {
    /// Powers `block` up. `clock` picks its clock input.
    pub fn new(mut block: B, clock: fn(&mut B) -> &mut Signal<In, Clock>) -> Self {
        block.connect_all();
        let mut bench = Self { block, clock };
        bench.settle();
        bench
    }

    /// Lets new inputs through the logic, with no clock edge. Panics if a loop keeps it changing.
    pub fn settle(&mut self) {
        assert!(simulate(&mut self.block, 100), "the block does not settle");
    }

    /// One clock cycle.
    pub fn step(&mut self) {
        self.settle();
        for clk in [true, false] {
            (self.clock)(&mut self.block).next = Clock { clk };
            self.settle();
        }
    }

    /// That many clock cycles.
    pub fn run(&mut self, cycles: u64) {
        (0..cycles).for_each(|_| self.step());
    }

    /// Holds `input` high for one cycle.
    pub fn pulse(&mut self, input: fn(&mut B) -> &mut Signal<In, Bit>) {
        input(&mut self.block).next = true;
        self.step();
        input(&mut self.block).next = false;
        self.settle();
    }

    /// Runs for `cycles`, and gives those after which `test` held, counting from 1.
    pub fn cycles_when(&mut self, cycles: u64, test: impl Fn(&B) -> bool) -> Vec<u64> {
        (1..=cycles)
            .filter(|_| {
                self.step();
                test(&self.block)
            })
            .collect()
    }
}

impl<B> Deref for Bench<B> {
    type Target = B;

    fn deref(&self) -> &B {
        &self.block
    }
}

impl<B> DerefMut for Bench<B> {
    fn deref_mut(&mut self) -> &mut B {
        &mut self.block
    }
}
