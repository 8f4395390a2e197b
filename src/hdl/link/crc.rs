use rust_hdl::prelude::*;

use crate::common::register::Register;
use crate::common::uart::Byte;

/// The CRC-32 of zlib and Ethernet, a bit in each cycle. A byte keeps it `busy` for 8 cycles.
#[derive(LogicBlock, Default)]
pub struct Crc32 {
    pub clock: Signal<In, Clock>,
    /// Forgets every byte so far.
    pub restart: Signal<In, Bit>,
    pub byte_in: Signal<In, Byte>,
    pub busy: Signal<Out, Bit>,
    /// The checksum of the bytes so far.
    pub checksum: Signal<Out, Bits<32>>,
    /// The usual register, inverted, so that it starts at zero and ends as the checksum.
    sum: Register<Bits<32>>,
    data: Register<Bits<8>>,
    /// A one for each bit still to do.
    to_do: Register<Bits<8>>,
    shifted: Signal<Local, Bits<32>>,
}

impl Logic for Crc32 {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sum, data, to_do);
        self.busy.next = self.to_do.q.val().get_bit(0);
        self.shifted.next = 0.into();
        if self.busy.val() {
            self.shifted.next = (self.sum.q.val() >> 1) | 0x8000_0000_u64;
            self.sum.d.next = self.shifted.val();
            if self.sum.q.val().get_bit(0) == self.data.q.val().get_bit(0) {
                self.sum.d.next = self.shifted.val() ^ 0xedb8_8320_u64;
            }
            self.data.d.next = self.data.q.val() >> 1;
            self.to_do.d.next = self.to_do.q.val() >> 1;
        }
        if self.byte_in.val().valid {
            self.data.d.next = self.byte_in.val().value;
            self.to_do.d.next = 0xff.into();
        }
        if self.restart.val() {
            self.sum.d.next = 0.into();
        }
        self.checksum.next = self.sum.q.val();
    }
}
