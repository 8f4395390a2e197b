use rust_hdl::prelude::*;

use crate::common::register::Register;

/// The worth of a heap when a move takes at most m stones: its remainder modulo m + 1. Such a heap
/// plays like a Nim heap of that size.
///
/// It divides a bit in each cycle, so `start` keeps it `busy` for 8 cycles.
#[derive(LogicBlock, Default)]
pub struct BashReducer {
    pub clock: Signal<In, Clock>,
    pub start: Signal<In, Bit>,
    pub stones: Signal<In, Bits<8>>,
    /// m + 1, from 1 to 256. It must hold while `busy`.
    pub modulus: Signal<In, Bits<9>>,
    pub busy: Signal<Out, Bit>,
    pub worth: Signal<Out, Bits<8>>,
    /// The bits still to bring down, from the top.
    dividend: Register<Bits<8>>,
    bits_left: Register<Bits<4>>,
    remainder: Register<Bits<8>>,
    doubled: Signal<Local, Bits<9>>,
    reduced: Signal<Local, Bits<9>>,
}

impl Logic for BashReducer {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, dividend, bits_left, remainder);
        self.busy.next = self.bits_left.q.val().any();
        self.doubled.next = bit_cast::<9, 8>(self.remainder.q.val()) << 1;
        self.doubled.next = self
            .doubled
            .val()
            .replace_bit(0, self.dividend.q.val().get_bit(7));
        self.reduced.next = self.doubled.val();
        if self.doubled.val() >= self.modulus.val() {
            self.reduced.next = self.doubled.val() - self.modulus.val();
        }

        if self.start.val() {
            self.dividend.d.next = self.stones.val();
            self.remainder.d.next = 0.into();
            self.bits_left.d.next = 8.into();
        } else if self.busy.val() {
            self.dividend.d.next = self.dividend.q.val() << 1;
            self.remainder.d.next = bit_cast::<8, 9>(self.reduced.val());
            self.bits_left.d.next = self.bits_left.q.val() - 1;
        }
        self.worth.next = self.remainder.q.val();
    }
}
