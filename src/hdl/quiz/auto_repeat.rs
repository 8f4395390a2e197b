use rust_hdl::prelude::*;

use super::contacts::HostControls;
use crate::common::register::Register;

/// This block makes the up and down buttons repeat: a step on the press, another after 512 ms held,
/// and then one every 128 ms. The button pressed last is the one that repeats. The latency is 1
/// cycle.
#[derive(LogicBlock, Default)]
pub struct AutoRepeat {
    pub clock: Signal<In, Clock>,
    pub beat: Signal<In, Bit>,
    pub host: Signal<In, HostControls>,
    /// This pulses for each step.
    pub step: Signal<Out, Bit>,
    /// This is high if the step is upward.
    pub upward: Signal<Out, Bit>,
    going_up: Register<Bit>,
    /// A press is being held. A button that was stuck at power-up never sets this.
    holding: Register<Bit>,
    beats: Register<Bits<6>>,
    /// This fills with a one for each 128 ms held.
    laps_held: Register<Bits<3>>,
    /// This pulses for each 128 ms held.
    lap: Register<Bit>,
    pulse: Register<Bit>,
}

impl Logic for AutoRepeat {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, going_up, holding, beats, laps_held, lap, pulse);

        if self.going_up.q.val() {
            self.holding.d.next = self.holding.q.val() && self.host.val().up_held;
        } else {
            self.holding.d.next = self.holding.q.val() && self.host.val().down_held;
        }
        if self.beat.val() && self.holding.q.val() {
            self.beats.d.next = self.beats.q.val() + 1;
        }
        self.lap.d.next = self.beat.val() && self.holding.q.val() && self.beats.q.val().all();
        if self.lap.q.val() {
            self.laps_held.d.next = (self.laps_held.q.val() << 1) | 1;
        }
        self.pulse.d.next = self.lap.q.val() && self.laps_held.q.val().get_bit(2);
        if self.host.val().up || self.host.val().down {
            self.going_up.d.next = self.host.val().up;
            self.holding.d.next = true;
            self.beats.d.next = 0.into();
            self.laps_held.d.next = 0.into();
            self.lap.d.next = false;
            self.pulse.d.next = true;
        }

        self.step.next = self.pulse.q.val();
        self.upward.next = self.going_up.q.val();
    }
}
