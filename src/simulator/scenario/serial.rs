//! The host's end of the serial pins.

use parlor_hdl::spec::link::{Answer, Deframer, Report};
use parlor_hdl::spec::time::{Cycles, Timing};

const BIT: Cycles = Timing::REAL.serial_bit;
/// A start bit, eight of data and a stop bit.
const BITS_A_BYTE: u64 = 10;

/// Bytes going out back to back.
#[derive(Default)]
pub struct Transmission {
    pub start: Cycles,
    pub bytes: Vec<u8>,
}

impl Transmission {
    pub fn is_space(&self, at: Cycles) -> bool {
        let bit = (at - self.start) / BIT;
        let byte = self.bytes.get((bit / BITS_A_BYTE) as usize);
        byte.is_some_and(|&byte| (u16::from(!byte) << 1 | 1) >> (bit % BITS_A_BYTE) & 1 == 1)
    }

    pub fn next_move(&self, at: Cycles) -> Option<Cycles> {
        let next = (at - self.start) / BIT + 1;
        (next <= self.bytes.len() as u64 * BITS_A_BYTE).then_some(self.start + next * BIT)
    }
}

/// Reads the board's answers off its pin.
#[derive(Default)]
pub struct Listener {
    pub answer: Option<Answer>,
    is_space: bool,
    /// When to sample each bit of the byte under way, the last first.
    due: Vec<Cycles>,
    byte: u8,
    deframer: Deframer,
}

impl Listener {
    pub fn hear(&mut self, at: Cycles, is_space: bool) {
        while self.due.pop_if(|middle| *middle < at).is_some() {
            self.byte = self.byte >> 1 | u8::from(!self.is_space) << 7;
            if self.due.is_empty() {
                let message = self.deframer.push(self.byte);
                if let Some(Report::Answer(answer)) = message.as_deref().and_then(Report::parse) {
                    self.answer = Some(answer);
                }
            }
        }
        if is_space && !self.is_space && self.due.is_empty() {
            self.due = (1..=8).rev().map(|bit| at + bit * BIT + BIT / 2).collect();
        }
        self.is_space = is_space;
    }
}
