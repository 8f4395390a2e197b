//! Feeds and drains the core's link at the UART's byte ports, which is a hundred times quicker to
//! simulate than its pins.

use std::collections::VecDeque;

use parlor_hdl::common::uart::Byte;
use parlor_hdl::core::Core;
use parlor_hdl::link::deframer::BYTE_CYCLES;
use parlor_hdl::link::port::Bypass;
use parlor_hdl::spec::time::Cycles;
use rust_hdl::prelude::*;

#[derive(Default)]
pub struct BytePort {
    /// These go in as the circuit runs.
    pub to_circuit: VecDeque<u8>,
    pub from_circuit: Vec<u8>,
    next_byte_at: Cycles,
}

impl BytePort {
    /// Call once before each step from `now`. Tells whether the step must be a single cycle.
    pub(super) fn serve(&mut self, core: &mut Core, now: Cycles) -> bool {
        if core.outgoing.val().valid {
            self.from_circuit.push(core.outgoing.val().value.to_u8());
        }
        let mut byte = Byte::default();
        if now >= self.next_byte_at
            && let Some(value) = self.to_circuit.pop_front()
        {
            byte = Byte {
                value: value.to_bits(),
                valid: true,
            };
            self.next_byte_at = now + BYTE_CYCLES;
        }
        core.bypass.next = Bypass {
            attached: true,
            byte,
        };
        now < self.next_byte_at
    }
}
