//! Internal to parlor: from the circuit to a bitstream, through the open iCE40 tools.

pub mod bitstream;
pub mod cache;
pub mod families;
mod io_cells;
pub mod manifest;
pub mod packing;
pub mod pcf;
pub mod pipeline;
pub mod programmer;
pub mod proof;
pub mod pull_ups;
pub mod recovery;
pub mod routing;
pub mod synthesis;
pub mod tool;
pub mod usb;
pub mod verilator;
