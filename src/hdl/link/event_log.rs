use rust_hdl::prelude::*;

use crate::common::defaults::Parameter;
use crate::common::memory::Memory;
use crate::common::register::Register;
use crate::quiz::bcd_counter::Bcd;
use crate::spec::link::EVENTS_KEPT;
use crate::spec::link::layout::{Standing, Timestamp};
use crate::spec::panel::SEATS;

pub const ADDRESS_BITS: usize = 9;

/// All that the log keeps of one cycle but its time.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub standing: Standing,
    pub time_left: Bcd,
    pub presses: Bits<SEATS>,
    pub restored: Bit,
}

#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Entry {
    pub moment: Moment,
    pub stamp: Timestamp,
}

/// Records each cycle in which a seat is pressed, or the standing changes or is restored, whether or
/// not a host is there. It takes an event in every cycle if need be, and overwrites the oldest.
///
/// Latency from `moment` to `next_event`: 3 cycles.
#[derive(LogicBlock, Default)]
pub struct EventLog {
    pub clock: Signal<In, Clock>,
    pub moment: Signal<In, Moment>,
    /// Asks for `stamp` in the next cycle.
    pub capture: Signal<Out, Bit>,
    pub stamp: Signal<In, Timestamp>,
    pub next_event: Signal<Out, Bits<16>>,
    /// Fewer than the memory holds, so that the oldest is not overwritten while it is read.
    pub kept: Signal<Out, Bits<ADDRESS_BITS>>,
    /// Gives the event of this number as `entry` in the next cycle.
    pub read: Signal<In, Bit>,
    pub number: Signal<In, Bits<16>>,
    pub entry: Signal<Out, Entry>,
    memory: Memory<Entry, ADDRESS_BITS>,
    last: Register<Moment>,
    notable: Register<Bit>,
    to_write: Register<Moment>,
    writing: Register<Bit>,
    count: Register<Bits<16>>,
    filled: Register<Bits<ADDRESS_BITS>>,
    capacity: Parameter<Bits<ADDRESS_BITS>, { EVENTS_KEPT as u64 }>,
}

impl Logic for EventLog {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, memory);
        dff_setup!(self, clock, last, notable, to_write, writing, count, filled);
        self.last.d.next = self.moment.val();
        self.notable.d.next = self.moment.val().presses.any()
            || self.moment.val().restored
            || self.moment.val().standing != self.last.q.val().standing;

        self.capture.next = self.notable.q.val();
        self.to_write.d.next = self.last.q.val();
        self.writing.d.next = self.notable.q.val();

        self.memory.write.next = self.writing.q.val();
        self.memory.write_address.next = bit_cast::<ADDRESS_BITS, 16>(self.count.q.val());
        self.memory.write_data.next.moment = self.to_write.q.val();
        self.memory.write_data.next.stamp = self.stamp.val();
        if self.writing.q.val() {
            self.count.d.next = self.count.q.val() + 1;
            if self.filled.q.val() != self.capacity.val() {
                self.filled.d.next = self.filled.q.val() + 1;
            }
        }

        self.memory.read.next = self.read.val();
        self.memory.read_address.next = bit_cast::<ADDRESS_BITS, 16>(self.number.val());
        self.entry.next = self.memory.read_data.val();
        self.next_event.next = self.count.q.val();
        self.kept.next = self.filled.q.val();
    }
}
