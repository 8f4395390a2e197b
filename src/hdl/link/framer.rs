use rust_hdl::prelude::*;

use super::crc::Crc32;
use crate::common::defaults::Parameter;
use crate::common::register::{PlainRegister, Register};
use crate::common::uart::Byte;
use crate::spec::link::layout::ReportBits;
use crate::spec::link::{END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE};

#[derive(LogicState, Clone, Copy, Debug, PartialEq)]
enum Stage {
    Idle,
    Opening,
    Fetch,
    Inspect,
    Escape,
    Emit,
    Closing,
}

/// Sends the first `length` bytes of a message as a frame. It copies the message whole, in one cycle.
#[derive(LogicBlock, Default)]
pub struct Framer {
    pub clock: Signal<In, Clock>,
    /// A pulse, while `ready`.
    pub send: Signal<In, Bit>,
    pub message: Signal<In, ReportBits>,
    pub length: Signal<In, Bits<5>>,
    pub ready: Signal<Out, Bit>,
    /// The line can take a byte. It is heeded again from the cycle after each one.
    pub line_ready: Signal<In, Bit>,
    pub byte_out: Signal<Out, Byte>,
    stage: Register<Stage>,
    queue: Register<ReportBits>,
    advancing: Register<Bit>,
    message_left: Register<Bits<5>>,
    checksum_sent: Register<Bits<3>>,
    crc: Crc32,
    current: PlainRegister<Byte>,
    emitted: Register<Byte>,
    can_emit: Signal<Local, Bit>,
    end_code: Parameter<Bits<8>, { END as u64 }>,
    escape_code: Parameter<Bits<8>, { ESCAPE as u64 }>,
    escaped_end: Parameter<Bits<8>, { ESCAPED_END as u64 }>,
    escaped_escape: Parameter<Bits<8>, { ESCAPED_ESCAPE as u64 }>,
}

impl Logic for Framer {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, crc);
        dff_setup!(
            self,
            clock,
            stage,
            queue,
            advancing,
            message_left,
            checksum_sent,
            current,
            emitted
        );
        self.ready.next = self.stage.q.val() == Stage::Idle;
        self.can_emit.next = self.line_ready.val() && !self.emitted.q.val().valid;
        self.advancing.d.next = false;
        self.emitted.d.next.valid = false;
        // A valid `current` is a byte of the message on its way into the checksum.
        self.current.d.next.valid = false;
        self.crc.byte_in.next = self.current.q.val();
        self.crc.restart.next = self.ready.val();

        if self.send.val() {
            self.message_left.d.next = self.length.val();
            self.checksum_sent.d.next = 0.into();
            self.stage.d.next = Stage::Opening;
        } else if self.stage.q.val() == Stage::Fetch && !self.crc.busy.val() {
            self.stage.d.next = Stage::Inspect;
            if self.message_left.q.val().any() {
                self.current.d.next.value = self.queue.q.val().get_bits::<8>(0);
                self.current.d.next.valid = true;
                self.message_left.d.next = self.message_left.q.val() - 1;
                self.advancing.d.next = true;
            } else if self.checksum_sent.q.val().get_bit(2) {
                self.stage.d.next = Stage::Closing;
            } else {
                for place in 0..4 {
                    if self.checksum_sent.q.val().index() == place {
                        self.current.d.next.value =
                            self.crc.checksum.val().get_bits::<8>(8 * place);
                    }
                }
                self.checksum_sent.d.next = self.checksum_sent.q.val() + 1;
            }
        } else if self.stage.q.val() == Stage::Inspect {
            self.stage.d.next = Stage::Emit;
            if self.current.q.val().value == self.end_code.val() {
                self.current.d.next.value = self.escaped_end.val();
                self.stage.d.next = Stage::Escape;
            } else if self.current.q.val().value == self.escape_code.val() {
                self.current.d.next.value = self.escaped_escape.val();
                self.stage.d.next = Stage::Escape;
            }
        } else if self.can_emit.val() && !self.ready.val() && self.stage.q.val() != Stage::Fetch {
            self.emitted.d.next.valid = true;
            self.stage.d.next = Stage::Fetch;
            if self.stage.q.val() == Stage::Escape {
                self.stage.d.next = Stage::Emit;
            } else if self.stage.q.val() == Stage::Closing {
                self.stage.d.next = Stage::Idle;
            }
        }
        match self.stage.q.val() {
            Stage::Escape => self.emitted.d.next.value = self.escape_code.val(),
            Stage::Emit => self.emitted.d.next.value = self.current.q.val().value,
            _ => self.emitted.d.next.value = self.end_code.val(),
        }
        self.byte_out.next = self.emitted.q.val();

        if self.send.val() {
            self.queue.d.next = self.message.val();
        } else if self.advancing.q.val() {
            self.queue.d.next = self.queue.q.val() >> 8;
        }
    }
}
