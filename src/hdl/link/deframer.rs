use rust_hdl::prelude::*;

use super::crc::Crc32;
use crate::common::defaults::Parameter;
use crate::common::register::Register;
use crate::common::uart::Byte;
use crate::spec::link::layout::{Command, CommandBits};
use crate::spec::link::wire::Wire;
use crate::spec::link::{END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE};

/// Bytes must be at least this many cycles apart.
pub const BYTE_CYCLES: u64 = 12;
/// The CRC-32 of any message followed by its own checksum.
const RESIDUE: u64 = 0x2144_df1c;
/// A command and its checksum.
const FRAME_BYTES: u64 = Command::BYTES as u64 + 4;
const _: () = assert!(FRAME_BYTES < 16);

/// Picks out of a stream of bytes the frames that have a command's length and a sound checksum.
///
/// Whatever came before, an `END` byte makes it ready for a new frame, so it needs no timer.
#[derive(LogicBlock, Default)]
pub struct Deframer {
    pub clock: Signal<In, Clock>,
    pub byte_in: Signal<In, Byte>,
    /// A pulse for each sound frame.
    pub received: Signal<Out, Bit>,
    /// It holds from well before `received` until the next byte.
    pub message: Signal<Out, CommandBits>,
    /// Bytes shift in from the top.
    stored: Register<CommandBits>,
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
    end_code: Parameter<Bits<8>, { END as u64 }>,
    escape_code: Parameter<Bits<8>, { ESCAPE as u64 }>,
    escaped_end: Parameter<Bits<8>, { ESCAPED_END as u64 }>,
    escaped_escape: Parameter<Bits<8>, { ESCAPED_ESCAPE as u64 }>,
    message_length: Parameter<Bits<5>, { Command::BYTES as u64 }>,
    frame_length: Parameter<Bits<5>, FRAME_BYTES>,
    top_byte: Parameter<Bits<7>, { Command::WIDTH as u64 - 8 }>,
    residue: Parameter<Bits<32>, RESIDUE>,
}

impl Logic for Deframer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, crc);
        dff_setup!(
            self, clock, stored, data, escaped, ended, length, storing, sound, accepted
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
        if self.storing.q.val() {
            self.stored.d.next = (self.stored.q.val() >> 8)
                | (bit_cast::<{ Command::WIDTH }, 8>(self.data.q.val().value)
                    << self.top_byte.val());
        }
        self.message.next = self.stored.q.val();

        self.sound.d.next = self.crc.checksum.val() == self.residue.val()
            && self.length.q.val() == self.frame_length.val();
        self.accepted.d.next = self.ended.q.val() && self.sound.q.val();
        self.received.next = self.accepted.q.val();
    }
}
