//! Internal to parlor: the engines that run the circuit, their traces, and the scenarios they play.

pub mod engine;
pub mod scenario;
pub mod trace;
