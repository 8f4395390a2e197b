//! The messages on the serial link. [`layout`] names their fields, and `docs/board/link.md`
//! describes them for other implementers.

mod codes;
mod command;
mod frame;
pub mod layout;
mod query;
mod report;
mod restoration;
mod rules;
pub mod wire;

pub use super::time::BAUD;
pub use codes::{ANSWER, EVENT, Kind, Phase, STATE};
pub use command::Command;
pub use frame::{Deframer, END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE};
pub use layout::{SOLVER_HEAPS, VERSION};
pub use query::{Answer, Query, Solution};
pub use report::{Event, Report, Standing, State};
pub use restoration::{Progress, Restoration};

/// How many events the board keeps for a host that is away.
pub const EVENTS_KEPT: u16 = 500;
