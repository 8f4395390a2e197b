use rust_hdl::prelude::*;

use crate::spec::panel::SEATS;

/// The host's orders, from the buttons or the link. All but `clear` are pulses.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Orders {
    pub clear: Bit,
    /// Starts the buzz clock, or resumes a paused clock.
    pub start: Bit,
    /// Pauses a running clock. With `start`, it does whichever applies.
    pub pause: Bit,
    pub rebound: Bit,
    pub bonus: Bit,
    /// Puts the question where a [`Restoration`] says.
    pub restore: Bit,
}

/// [`link::Restoration`](crate::spec::link::Restoration) in gates. Every value is a valid one.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Restoration {
    pub started: Bit,
    pub rebounded: Bit,
    /// Heeded only without `won`.
    pub timed_out: Bit,
    /// `seat` holds the question.
    pub won: Bit,
    pub bonus: Bit,
    pub seat: Bits<3>,
    pub locked: Bits<SEATS>,
}
