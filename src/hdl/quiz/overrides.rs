//! What a contest may do to the classic quiz, beyond pressing its clear and start.

use rust_hdl::prelude::*;

use super::bcd_counter::Bcd;
use crate::spec::panel::SEATS;

/// All zero under the classic rules.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrides {
    /// This ends an open round as won, with no press.
    pub award: Bit,
    /// This ends an open round as timed out.
    pub time_out: Bit,
    /// This seat is shown as the winner.
    pub winner: Bits<SEATS>,
    /// This keeps up and down from moving the time limit.
    pub fix_limit: Bit,
    pub timing: ClockOverrides,
}

/// By itself the clock shows the limit while the round is cleared, and runs while it is open.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct ClockOverrides {
    /// This sets the clock, though the round is not cleared.
    pub load: Bit,
    /// This stops it, though the round is open.
    pub hold: Bit,
    /// This runs it, though the round is over.
    pub run: Bit,
    /// It is set to `time_given`, in place of the limit.
    pub use_time: Bit,
    pub time_given: Bcd,
}
