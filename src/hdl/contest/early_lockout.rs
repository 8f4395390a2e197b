use rust_hdl::prelude::*;

use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::spec::panel::SEATS;
use crate::spec::rules::EARLY_LOCKOUT;
use crate::spec::time::ticks;

/// Shuts a seat out until 250 ms after its last early press, and at most a tick longer.
///
/// Clear does not end a lockout, since a two-way switch holds clear right up to start.
/// Latency: 1 cycle.
#[derive(LogicBlock, Default)]
pub struct EarlyLockout {
    pub clock: Signal<In, Clock>,
    /// Frees every seat.
    pub forgive: Signal<In, Bit>,
    pub tick: Signal<In, Bit>,
    pub early_presses: Signal<In, Bits<SEATS>>,
    pub locked: Signal<Out, Bits<SEATS>>,
    /// Each runs down through its top bit, which is the lock.
    timers: [Register<Bits<11>>; SEATS],
    first_count: Parameter<Bits<11>, { (1 << 10) + ticks(EARLY_LOCKOUT) }>,
}

impl Logic for EarlyLockout {
    #[hdl_gen]
    fn update(&mut self) {
        self.locked.next = 0.into();
        for seat in 0..SEATS {
            self.timers[seat].clock.next = self.clock.val();
            self.timers[seat].d.next = self.timers[seat].q.val();
            if self.forgive.val() {
                self.timers[seat].d.next = 0.into();
            } else if self.early_presses.val().get_bit(seat) {
                self.timers[seat].d.next = self.first_count.val();
            } else if self.tick.val() && self.timers[seat].q.val().get_bit(10) {
                self.timers[seat].d.next = self.timers[seat].q.val() - 1;
            }
            self.locked.next = self
                .locked
                .val()
                .replace_bit(seat, self.timers[seat].q.val().get_bit(10));
        }
    }
}
