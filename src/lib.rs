//! A fair eight-player quiz buzzer and game machine for the Alchitry Cu FPGA board.
//!
//! This package is the `parlor` command. For the circuit's blocks, see `parlor-hdl`.

// They panic when the reader has left.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod benchmark;
mod cli;
mod shipped;

pub use cli::run;
