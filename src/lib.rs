//! A fair eight-player quiz buzzer and game machine for the Alchitry Cu FPGA board.
//!
//! The product is the `parlor` command and the bitstreams. Its modules are private so that the
//! circuit can keep improving: read them with `cargo doc --document-private-items --open`.

mod benchmark;
mod cli;
mod console;
mod engine;
mod files;
mod flow;
mod games;
mod hdl;
mod host;
mod scenario;
#[cfg(test)]
mod seeded;
mod spec;
mod sync;
mod text;
mod trace;

#[cfg(test)]
#[path = "../sim/benches/mod.rs"]
mod benches;

pub use cli::run;
