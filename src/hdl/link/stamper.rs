use rust_hdl::prelude::*;

use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::common::timebase::PRESCALER_BITS;
use crate::spec::link::layout::Timestamp;
use crate::spec::time::Timing;

/// Reads the time off the prescaler when asked, so that no other counter has to run at rest.
/// Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct Stamper {
    pub clock: Signal<In, Clock>,
    pub tick: Signal<In, Bit>,
    pub prescaler: Signal<In, Bits<PRESCALER_BITS>>,
    pub capture: Signal<In, Bit>,
    pub stamp: Signal<Out, Timestamp>,
    ticks: Register<Bits<32>>,
    captured: Register<Timestamp>,
    /// What the prescaler counts down from.
    first_count: Parameter<Bits<PRESCALER_BITS>, { Timing::REAL.tick - 2 }>,
}

impl Stamper {
    pub fn new(timing: Timing) -> Self {
        Self {
            first_count: Parameter::new(timing.tick - 2),
            ..Self::default()
        }
    }
}

impl Logic for Stamper {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, ticks, captured);
        if self.tick.val() {
            self.ticks.d.next = self.ticks.q.val() + 1;
        }
        if self.capture.val() {
            self.captured.d.next.ticks = self.ticks.q.val();
            self.captured.d.next.cycles = self.first_count.val() - self.prescaler.val();
        }
        self.stamp.next = self.captured.q.val();
    }
}
