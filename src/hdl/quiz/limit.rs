use rust_hdl::prelude::*;

use super::bcd_counter::Bcd;
use crate::common::register::Register;

/// The host sets this time limit, from 01 to 99 seconds. It stops at both ends.
///
/// The latency from `step` is 2 cycles. A step in the cycle after another is ignored.
#[derive(LogicBlock, Default)]
pub struct TimeLimit {
    pub clock: Signal<In, Clock>,
    /// This sets the limit to `preset`.
    pub restore: Signal<In, Bit>,
    pub preset: Signal<In, Bcd>,
    pub step: Signal<In, Bit>,
    pub upward: Signal<In, Bit>,
    pub limit: Signal<Out, Bcd>,
    seconds: Register<Bcd>,
    /// These three hold the next cycle's step: whether there is one, its direction, and whether the
    /// ones wrap round into the tens.
    stepping: Register<Bit>,
    rising: Register<Bit>,
    wrapping: Register<Bit>,
    at_end: Signal<Local, Bit>,
    /// This is 1, or -1 in four bits.
    change: Signal<Local, Bits<4>>,
}

impl Logic for TimeLimit {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, seconds, stepping, rising, wrapping);
        self.limit.next = self.seconds.q.val();

        if self.upward.val() {
            self.at_end.next = self.limit.val().tens == 9 && self.limit.val().ones == 9;
            self.wrapping.d.next = self.limit.val().ones == 9;
        } else {
            self.at_end.next = self.limit.val().tens == 0 && self.limit.val().ones == 1;
            self.wrapping.d.next = self.limit.val().ones == 0;
        }
        self.rising.d.next = self.upward.val();
        self.stepping.d.next =
            self.step.val() && !self.at_end.val() && !self.stepping.q.val() && !self.restore.val();

        self.change.next = 15.into();
        if self.rising.q.val() {
            self.change.next = 1.into();
        }
        if self.restore.val() {
            self.seconds.d.next = self.preset.val();
        } else if self.stepping.q.val() {
            self.seconds.d.next.ones = self.limit.val().ones + self.change.val();
            if self.wrapping.q.val() {
                // 9 becomes 0, and 0 becomes 9.
                self.seconds.d.next.ones = self.limit.val().ones ^ 9;
                self.seconds.d.next.tens = self.limit.val().tens + self.change.val();
            }
        }
    }
}
