use rust_hdl::prelude::*;

use crate::common::register::Register;

/// This stands in for the 74121 monostable, whose resistor and capacitor set a beep's length.
///
/// It counts half a second on the clock of 1 kHz, from a rise of either trigger.
#[derive(LogicBlock, Default)]
pub struct Monostable {
    pub clock: Signal<In, Clock>,
    pub trigger_1: Signal<In, Bit>,
    pub trigger_2: Signal<In, Bit>,
    pub q: Signal<Out, Bit>,
    was_high_1: Register<Bit>,
    was_high_2: Register<Bit>,
    cycles_left: Register<Bits<9>>,
}

impl Logic for Monostable {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, was_high_1, was_high_2, cycles_left);
        self.was_high_1.d.next = self.trigger_1.val();
        self.was_high_2.d.next = self.trigger_2.val();
        self.q.next = self.cycles_left.q.val().any();
        if self.trigger_1.val() && !self.was_high_1.q.val()
            || self.trigger_2.val() && !self.was_high_2.q.val()
        {
            self.cycles_left.d.next = 500.into();
        } else if self.q.val() {
            self.cycles_left.d.next = self.cycles_left.q.val() - 1;
        }
    }
}
