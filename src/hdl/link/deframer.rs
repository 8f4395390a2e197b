use rust_hdl::prelude::*;

use super::crc::Crc32;
use crate::common::constant;
use crate::common::register::Register;
use crate::common::uart::Byte;
use crate::spec::link::{COMMAND_BYTES, END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE};

/// Bytes must be at least this many cycles apart.
pub const BYTE_CYCLES: u64 = 12;
/// The CRC-32 of any message followed by its own checksum.
const RESIDUE: u64 = 0x2144_df1c;

/// Picks out of a stream of bytes the frames that have a command's length and a sound checksum.
///
/// Whatever came before, an `END` byte makes it ready for a new frame, so it needs no timer.
#[derive(LogicBlock)]
pub struct Deframer {
    pub clock: Signal<In, Clock>,
    pub byte_in: Signal<In, Byte>,
    /// A pulse for each sound frame.
    pub received: Signal<Out, Bit>,
    /// It holds from well before `received` until the next byte.
    pub message: [Signal<Out, Bits<8>>; COMMAND_BYTES],
    stored: [Register<Bits<8>>; COMMAND_BYTES],
    crc: Crc32,
    /// The last byte, with its escape undone.
    data: Register<Byte>,
    escaped: Register<Bit>,
    ended: Register<Bit>,
    /// Counts the frame's bytes, and stops at 16.
    length: Register<Bits<5>>,
    storing: Register<Bit>,
    sound: Register<Bit>,
    accepted: Register<Bit>,
    end_code: Constant<Bits<8>>,
    escape_code: Constant<Bits<8>>,
    escaped_end: Constant<Bits<8>>,
    escaped_escape: Constant<Bits<8>>,
    message_length: Constant<Bits<5>>,
    frame_length: Constant<Bits<5>>,
    residue: Constant<Bits<32>>,
}

impl Default for Deframer {
    fn default() -> Self {
        const { assert!(COMMAND_BYTES + 4 < 16) };
        Self {
            end_code: constant(END.into()),
            escape_code: constant(ESCAPE.into()),
            escaped_end: constant(ESCAPED_END.into()),
            escaped_escape: constant(ESCAPED_ESCAPE.into()),
            message_length: constant(COMMAND_BYTES as u64),
            frame_length: constant(COMMAND_BYTES as u64 + 4),
            residue: constant(RESIDUE),
            clock: Signal::default(),
            byte_in: Signal::default(),
            received: Signal::default(),
            message: Default::default(),
            stored: Default::default(),
            crc: Crc32::default(),
            data: Register::default(),
            escaped: Register::default(),
            ended: Register::default(),
            length: Register::default(),
            storing: Register::default(),
            sound: Register::default(),
            accepted: Register::default(),
        }
    }
}

impl Logic for Deframer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, crc);
        dff_setup!(
            self, clock, data, escaped, ended, length, storing, sound, accepted
        );

        self.data.d.next.valid = false;
        self.ended.d.next = false;
        if self.byte_in.val().valid {
            self.ended.d.next = self.byte_in.val().value == self.end_code.val();
            self.escaped.d.next = self.byte_in.val().value == self.escape_code.val();
            self.data.d.next.valid = self.byte_in.val().value != self.end_code.val()
                && self.byte_in.val().value != self.escape_code.val();
            self.data.d.next.value = self.byte_in.val().value;
            if self.escaped.q.val() && self.byte_in.val().value == self.escaped_end.val() {
                self.data.d.next.value = self.end_code.val();
            } else if self.escaped.q.val() && self.byte_in.val().value == self.escaped_escape.val()
            {
                self.data.d.next.value = self.escape_code.val();
            }
        }

        self.crc.byte_in.next = self.data.q.val();
        self.crc.restart.next = self.ended.q.val();
        if self.ended.q.val() {
            self.length.d.next = 0.into();
        } else if self.data.q.val().valid && !self.length.q.val().get_bit(4) {
            self.length.d.next = self.length.q.val() + 1;
        }

        self.storing.d.next =
            self.data.q.val().valid && self.length.q.val() < self.message_length.val();
        for place in 0..COMMAND_BYTES {
            self.stored[place].clock.next = self.clock.val();
            self.stored[place].d.next = self.stored[place].q.val();
            self.message[place].next = self.stored[place].q.val();
        }
        if self.storing.q.val() {
            for place in 0..COMMAND_BYTES {
                self.stored[place].d.next = self.data.q.val().value;
            }
            for place in 1..COMMAND_BYTES {
                self.stored[place - 1].d.next = self.stored[place].q.val();
            }
        }

        self.sound.d.next = self.crc.checksum.val() == self.residue.val()
            && self.length.q.val() == self.frame_length.val();
        self.accepted.d.next = self.ended.q.val() && self.sound.q.val();
        self.received.next = self.accepted.q.val();
    }
}
