use rust_hdl::prelude::*;

use crate::spec::link::layout::{Restoration, Rules};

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

/// What a computer asks of the quiz. The link can give nothing else, and so cannot press a seat.
#[derive(LogicStruct, Clone, Copy, Debug, Default, PartialEq)]
pub struct Remote {
    pub orders: Orders,
    pub restoration: Restoration,
    /// A pulse that puts `rules` in force.
    pub set_rules: Bit,
    pub rules: Rules,
}
