use rust_hdl::prelude::*;

use super::bcd_counter::{Bcd, BcdDownCounter};
use crate::common::register::Register;

/// The round's clock counts the timebase's seconds down from the limit.
///
/// `time_left` steps two cycles after each second ends, so a second must be over three cycles.
#[derive(LogicBlock, Default)]
pub struct Countdown {
    pub clock: Signal<In, Clock>,
    /// This sets the clock to `limit`.
    pub load: Signal<In, Bit>,
    pub limit: Signal<In, Bcd>,
    pub second_elapsed: Signal<In, Bit>,
    /// A press is stopping the clock in this cycle, so a second that ends now is not taken off.
    pub stopping: Signal<In, Bit>,
    pub time_left: Signal<Out, Bcd>,
    /// This pulses in the last cycle of the last second.
    pub expiring: Signal<Out, Bit>,
    counter: BcdDownCounter,
    step_due: Register<Bit>,
    last_second: Register<Bit>,
}

impl Logic for Countdown {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, counter, step_due, last_second);
        self.step_due.d.next =
            self.second_elapsed.val() && !self.stopping.val() && !self.load.val();

        self.counter.load.next = self.load.val();
        self.counter.initial_value.next = self.limit.val();
        self.counter.step.next = self.step_due.q.val();
        self.time_left.next = self.counter.value.val();

        self.last_second.d.next = self.time_left.val().tens == 0 && self.time_left.val().ones == 1;
        self.expiring.next = self.second_elapsed.val() && self.last_second.q.val();
    }
}
