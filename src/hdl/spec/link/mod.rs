//! The messages on the serial link. `docs/board/link.md` describes them for other implementers.

mod command;
mod frame;
mod kind;
mod query;
mod report;
mod restoration;
mod rules;

pub use command::Command;
pub use frame::{Deframer, END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE};
pub use kind::Kind;
pub use query::{Answer, Query, Solution};
pub use report::{ANSWER, EVENT, Event, Phase, Report, STATE, Standing, State};
pub use restoration::{Progress, Restoration};

pub const BAUD: u32 = 1_000_000;
/// The first byte of every message.
pub const VERSION: u8 = 1;
/// How many events the board keeps for a host that is away.
pub const EVENTS_KEPT: u16 = 500;

/// The lengths of the messages, without their checksums.
pub const COMMAND_BYTES: usize = 11;
/// An event that a restoration caused has one more.
pub const EVENT_BYTES: usize = 15;
pub const STATE_BYTES: usize = 24;
pub const ANSWER_BYTES: usize = 4 + ANSWER_DATA_BYTES;
pub const ANSWER_DATA_BYTES: usize = 16;

/// How many 8-bit heaps the board solves.
pub const SOLVER_HEAPS: usize = 8;
