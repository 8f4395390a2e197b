//! The files that are built into the program, so that it needs no checkout.

pub mod bitstreams;
pub mod designs;
pub mod scenarios;
