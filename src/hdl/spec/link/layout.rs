//! Every message, field by field, in the order in which they are sent. The gates carry these very
//! structs, and the host turns them into the plain ones of the same names, which have the docs.

use std::ops::Range;

use rust_hdl::prelude::*;

use super::codes::{Kind, Phase};
use super::wire::{Wire, fields};
use crate::quiz::bcd_counter::Bcd;
use crate::spec::panel::SEATS;
use crate::spec::rules::{Early, Teams};

/// The first byte of every message.
pub const VERSION: u8 = 1;
/// How many 8-bit heaps the board solves.
pub const SOLVER_HEAPS: usize = 8;

/// A number, or one of the structs below, as the command's kind says.
pub type Payload = Bits<64>;
/// [`Registers`], a [`Solution`] or the duplicate, as the query's kind says.
pub type AnswerData = Bits<128>;

/// The bits of a command, and of any report, with the first byte lowest.
pub type CommandBits = Bits<{ Command::WIDTH }>;
pub type ReportBits = Bits<{ State::WIDTH }>;
const _: () = assert!(Event::WIDTH <= State::WIDTH && Answer::WIDTH <= State::WIDTH);

// From the host.
fields! {
    pub struct Command {
        pub version: Bits<8>,
        #[bits(8)]
        pub kind: Kind,
        pub tag: Bits<8>,
        pub payload: Payload,
    }

    pub struct Rules {
        pub early: Early,
        pub teams: Teams,
        #[bits(4)]
        pub contest: Bit,
        pub buzz: Bcd,
        pub answer: Bcd,
        pub rebound: Bcd,
        pub bonus: Bcd,
        pub warning: Bcd,
    }

    /// Every value is a valid one.
    pub struct Restoration {
        pub started: Bit,
        pub rebounded: Bit,
        /// Heeded only without `won`.
        pub timed_out: Bit,
        /// `seat` holds the question.
        pub won: Bit,
        #[bits(4)]
        pub bonus: Bit,
        #[bits(8)]
        pub seat: Bits<3>,
        pub locked: Bits<SEATS>,
    }

    pub struct Solve {
        #[bits(32)]
        pub max_take: Bits<8>,
        pub misere: Bit,
    }

    pub struct Duplicate {
        pub value: Bits<32>,
        pub first: Bit,
    }
}

// From the board.
fields! {
    pub struct Header {
        pub version: Bits<8>,
        pub kind: Bits<8>,
    }

    pub struct Standing {
        #[bits(4)]
        pub phase: Phase,
        pub tie: Bit,
        pub paused: Bit,
        pub overtime: Bit,
        pub interrupted: Bit,
        pub winner: Bits<SEATS>,
        pub locked: Bits<SEATS>,
    }

    /// A moment, as whole ticks since power-up and cycles since the last of them.
    pub struct Timestamp {
        pub cycles: Bits<16>,
        pub ticks: Bits<32>,
    }

    pub struct Event {
        pub header: Header,
        pub number: Bits<16>,
        pub standing: Standing,
        pub time_left: Bcd,
        pub stamp: Timestamp,
        pub presses: Bits<SEATS>,
        /// Its byte is sent only if it is set.
        #[bits(8)]
        pub restored: Bit,
    }

    pub struct State {
        pub header: Header,
        pub next_event: Bits<16>,
        pub standing: Standing,
        pub time_left: Bcd,
        pub events_kept: Bits<16>,
        pub session: Bits<32>,
        pub rules: Rules,
        pub tag: Bits<8>,
        pub preset: Bits<8>,
        pub refused: Bit,
        pub rules_from_host: Bit,
        pub seats_from_one: Bit,
        pub mute: Bit,
        pub quiz_suspended: Bit,
        /// Set by every bitstream that has the Restore order.
        pub can_restore: Bit,
        #[bits(2)]
        pub winner_restored: Bit,
        pub seats_down: Bits<SEATS>,
    }

    pub struct Answer {
        pub header: Header,
        pub tag: Bits<8>,
        #[bits(8)]
        pub first_wins: Bit,
        pub data: AnswerData,
    }

    pub struct Registers {
        pub x: Bits<64>,
        pub y: Bits<64>,
    }

    pub struct Solution {
        /// A byte a heap.
        pub takes: Bits<{ 8 * SOLVER_HEAPS }>,
        /// A byte a gate.
        pub gates: Bits<{ 8 * (SOLVER_HEAPS - 1) }>,
        /// One-hot, or zero.
        pub chosen: Bits<SOLVER_HEAPS>,
    }
}

impl Wire for Bcd {
    fn write(self, bytes: &mut [u8], at: usize) {
        Bits::from(self).write(bytes, at);
    }

    fn read(bytes: &[u8], bits: Range<usize>, unnamed: &mut bool) -> Self {
        let digits = Bits::<8>::read(bytes, bits, unnamed);
        Self {
            ones: digits.get_bits(0),
            tens: digits.get_bits(4),
        }
    }
}
