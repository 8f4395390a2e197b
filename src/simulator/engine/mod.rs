//! Ways to run the circuit.

mod busy_blocks;
mod byte_port;
mod inner_signals;
mod netlist;
mod pins;
mod rig;
mod rust;
mod verilator;
mod wires;

pub use netlist::NetlistEngine;
pub use pins::Engine;
pub use rust::RustEngine;
pub use verilator::{BoardRig, PinMismatch, RECHARGE_CYCLES, VerilatorEngine};
