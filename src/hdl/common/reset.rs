use rust_hdl::prelude::*;

use super::contact_filter::ContactFilter;
use super::register::Register;
use super::skipping::Skippable;
use crate::spec::time::Timing;

/// This block holds the circuit in reset at power-up and while the reset button is down, and then
/// for three more ticks, 500 to 750 µs. That is long enough for every filter to learn its input.
#[derive(LogicBlock, Default)]
pub struct ResetGenerator {
    pub clock: Signal<In, Clock>,
    pub tick: Signal<In, Bit>,
    /// The reset button comes through a synchroniser.
    pub button: Signal<In, Bit>,
    pub reset: Signal<Out, Bit>,
    filter: Skippable<ContactFilter>,
    /// This fills with a one for each tick since the button let go.
    calm_ticks: Register<Bits<3>>,
}

impl ResetGenerator {
    pub fn new(timing: Timing) -> Self {
        assert!(
            timing.tick >= timing.contact_filter,
            "reset would end before the contact filters had settled"
        );
        Self {
            filter: Skippable::new(ContactFilter::of_cycles(timing.contact_filter)),
            ..Self::default()
        }
    }
}

impl Logic for ResetGenerator {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, filter);
        dff_setup!(self, clock, calm_ticks);
        self.filter.reset.next = false;
        self.filter.beat.next = false;
        self.filter.closed.next = self.button.val();

        self.reset.next = !self.calm_ticks.q.val().get_bit(2);
        if self.filter.steady.val() {
            self.calm_ticks.d.next = 0.into();
        } else if self.tick.val() && self.reset.val() {
            self.calm_ticks.d.next = (self.calm_ticks.q.val() << 1) | 1;
        }
    }
}
