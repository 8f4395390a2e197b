//! From Verilog to a bitstream, through the open tools.

pub mod families;
mod gowin_timing;
pub mod manifest;
mod packing;
pub mod pipeline;
pub mod recipe;
pub mod routing;
pub mod script;
pub mod synthesis;
