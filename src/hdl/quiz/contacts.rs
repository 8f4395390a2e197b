use std::array;

use rust_hdl::prelude::*;

use crate::common::contact_filter::ContactFilter;
use crate::common::defaults::{Array, Defaulted};
use crate::common::register::Register;
use crate::common::skipping::watch_inputs;
use crate::spec::time::Timing;

/// What the host is doing, with noise and bounce removed.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct HostControls {
    /// This is high for as long as clear is closed, and during reset.
    pub clear: Bit,
    /// This pulses for each fresh press of start.
    pub start: Bit,
    /// This pulses for each press of up, and the next for down.
    pub up: Bit,
    pub down: Bit,
    /// Up has been pressed and not yet released for good. The next says the same of down.
    pub up_held: Bit,
    pub down_held: Bit,
    /// This pulses for each fresh press of clear.
    pub clear_pressed: Bit,
}

/// Each seat and each of the host's controls has a contact filter. They are identical, so all
/// delays are equal.
#[derive(LogicBlock, Default)]
pub struct Contacts<const SEATS: usize> {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub beat: Signal<In, Bit>,
    pub seats_closed: Signal<In, Bits<SEATS>>,
    pub clear_closed: Signal<In, Bit>,
    pub start_closed: Signal<In, Bit>,
    pub up_closed: Signal<In, Bit>,
    pub down_closed: Signal<In, Bit>,
    /// Each seat's bit pulses for a press that counts.
    pub presses: Signal<Out, Bits<SEATS>>,
    /// Each seat's bit is high while its button is down.
    pub seats_down: Signal<Out, Bits<SEATS>>,
    pub host: Signal<Out, HostControls>,
    seats: Array<ContactFilter, SEATS>,
    clear: ContactFilter,
    start: ContactFilter,
    up: ContactFilter,
    down: ContactFilter,
    /// `steady` leads `press` by a cycle. This evens that out.
    clearing: Register<Bit>,
}

impl<const SEATS: usize> Contacts<SEATS> {
    pub fn new(timing: Timing) -> Self {
        let filter = || ContactFilter::of_cycles(timing.contact_filter);
        Self {
            seats: Defaulted(array::from_fn(|_| filter())),
            clear: filter(),
            start: filter(),
            up: filter(),
            down: filter(),
            ..Self::default()
        }
    }

    /// For a simulator.
    pub fn filters(&mut self) -> impl Iterator<Item = &mut ContactFilter> {
        let host = [
            &mut self.clear,
            &mut self.start,
            &mut self.up,
            &mut self.down,
        ];
        self.seats.iter_mut().chain(host)
    }
}

watch_inputs!(Contacts<const SEATS>: reset, beat, seats_closed, clear_closed, start_closed, up_closed, down_closed);

impl<const SEATS: usize> Logic for Contacts<SEATS> {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, clear, start, up, down, clearing);

        self.presses.next = 0.into();
        self.seats_down.next = 0.into();
        for seat in 0..SEATS {
            self.seats[seat].clock.next = self.clock.val();
            self.seats[seat].reset.next = self.reset.val();
            self.seats[seat].beat.next = self.beat.val();
            self.seats[seat].closed.next = self.seats_closed.val().get_bit(seat);
            self.presses.next = self
                .presses
                .val()
                .replace_bit(seat, self.seats[seat].press.val());
            self.seats_down.next = self
                .seats_down
                .val()
                .replace_bit(seat, self.seats[seat].steady.val());
        }

        self.clear.reset.next = self.reset.val();
        self.clear.beat.next = self.beat.val();
        self.clear.closed.next = self.clear_closed.val();
        self.clearing.d.next = self.clear.steady.val() || self.reset.val();
        self.host.next.clear_pressed = self.clear.press.val();
        self.host.next.clear = self.clearing.q.val();

        self.start.reset.next = self.reset.val();
        self.start.beat.next = self.beat.val();
        self.start.closed.next = self.start_closed.val();
        self.host.next.start = self.start.press.val();

        self.up.reset.next = self.reset.val();
        self.up.beat.next = self.beat.val();
        self.up.closed.next = self.up_closed.val();
        self.host.next.up = self.up.press.val();
        self.host.next.up_held = !self.up.ready.val() && !self.reset.val();

        self.down.reset.next = self.reset.val();
        self.down.beat.next = self.beat.val();
        self.down.closed.next = self.down_closed.val();
        self.host.next.down = self.down.press.val();
        self.host.next.down_held = !self.down.ready.val() && !self.reset.val();
    }
}
