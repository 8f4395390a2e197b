//! What a contest may do to the classic quiz, beyond pressing its clear and start.

use rust_hdl::prelude::*;

use super::bcd_counter::Bcd;
use crate::spec::panel::SEATS;

/// All zero under the classic rules.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrides {
    /// Ends an open round as won, with no press.
    pub award: Bit,
    /// Ends an open round as timed out.
    pub time_out: Bit,
    /// A seat to show as the winner.
    pub winner: Bits<SEATS>,
    /// Keeps up and down from moving the time limit.
    pub fix_limit: Bit,
    pub timing: ClockOverrides,
}

/// By itself the clock shows the limit while the round is cleared, and runs while it is open.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct ClockOverrides {
    /// Sets the clock, though the round is not cleared.
    pub load: Bit,
    /// Stops it, though the round is open.
    pub hold: Bit,
    /// Runs it, though the round is over.
    pub run: Bit,
    /// It is set to `time_given`, in place of the limit.
    pub use_time: Bit,
    pub time_given: Bcd,
}
