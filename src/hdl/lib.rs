//! Everything that becomes gates: synchronous rust-hdl blocks on one clock.
//!
//! Inside the core, true means pressed or lit. A port that pulses is high for one cycle.

mod bench;
pub mod board;
pub mod common;
pub mod contest;
pub mod core;
pub mod front_panel;
pub mod link;
pub mod nim;
pub mod properties;
pub mod quiz;
pub mod spec;
pub mod verilog;

pub use bench::Bench;
