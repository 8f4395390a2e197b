use rust_hdl::prelude::*;

use crate::common::skipping::watch_inputs;
use crate::common::synchroniser::Synchroniser;
use crate::common::uart::{Byte, UartReceiver, UartTransmitter};
use crate::spec::time::Timing;

/// A simulator's short cut past the UART, whose bytes take a thousand cycles each. The pad rings
/// tie it to zero, so it is in no bitstream.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Bypass {
    pub attached: Bit,
    pub byte: Byte,
}

/// The UART, between the serial pins and bytes. Wiring only.
#[derive(LogicBlock, Default)]
pub struct SerialPort {
    pub clock: Signal<In, Clock>,
    /// Not yet synchronised.
    pub space_in: Signal<In, Bit>,
    pub bypass: Signal<In, Bypass>,
    pub outgoing: Signal<In, Byte>,
    pub space_out: Signal<Out, Bit>,
    pub incoming: Signal<Out, Byte>,
    pub ready: Signal<Out, Bit>,
    synchroniser: Synchroniser<Bit>,
    receiver: UartReceiver,
    transmitter: UartTransmitter,
}

impl SerialPort {
    pub fn new(timing: Timing) -> Self {
        Self {
            receiver: UartReceiver::of_cycles(timing.serial_bit),
            transmitter: UartTransmitter::of_cycles(timing.serial_bit),
            ..Self::default()
        }
    }
}

watch_inputs!(SerialPort: space_in, bypass, outgoing);

impl Logic for SerialPort {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, synchroniser, receiver, transmitter);
        self.synchroniser.raw.next = self.space_in.val();
        self.receiver.space.next = self.synchroniser.safe.val();
        self.transmitter.byte_in.next = self.outgoing.val();
        self.space_out.next = self.transmitter.space.val();
        self.ready.next = self.transmitter.ready.val();

        self.incoming.next = self.receiver.byte_out.val();
        if self.bypass.val().attached {
            self.incoming.next = self.bypass.val().byte;
            self.transmitter.byte_in.next.valid = false;
        }
    }
}
