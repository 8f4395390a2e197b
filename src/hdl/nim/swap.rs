use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::common::skipping::watch_inputs;

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum NextStep {
    First,
    Second,
    Third,
}

/// Two registers that swap in three steps with no third: x ^= y, y ^= x, x ^= y.
///
/// A load goes back to the first step. Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct XorSwap<const WIDTH: usize> {
    pub clock: Signal<In, Clock>,
    pub load_x: Signal<In, Bit>,
    pub load_y: Signal<In, Bit>,
    pub value: Signal<In, Bits<WIDTH>>,
    pub step: Signal<In, Bit>,
    pub x: Signal<Out, Bits<WIDTH>>,
    pub y: Signal<Out, Bits<WIDTH>>,
    held_x: Register<Bits<WIDTH>>,
    held_y: Register<Bits<WIDTH>>,
    due: Register<NextStep>,
}

watch_inputs!(XorSwap<const WIDTH>: load_x, load_y, value, step);

impl<const WIDTH: usize> Logic for XorSwap<WIDTH> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, held_x, held_y, due);
        self.x.next = self.held_x.q.val();
        self.y.next = self.held_y.q.val();
        if self.step.val() {
            match self.due.q.val() {
                NextStep::First => {
                    self.held_x.d.next = self.x.val() ^ self.y.val();
                    self.due.d.next = NextStep::Second;
                }
                NextStep::Second => {
                    self.held_y.d.next = self.x.val() ^ self.y.val();
                    self.due.d.next = NextStep::Third;
                }
                _ => {
                    self.held_x.d.next = self.x.val() ^ self.y.val();
                    self.due.d.next = NextStep::First;
                }
            }
        }
        if self.load_x.val() {
            self.held_x.d.next = self.value.val();
        }
        if self.load_y.val() {
            self.held_y.d.next = self.value.val();
        }
        if self.load_x.val() || self.load_y.val() {
            self.due.d.next = NextStep::First;
        }
    }
}
