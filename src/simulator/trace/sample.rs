//! What an engine hands to whatever records it.

use anyhow::Result;
use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::Cycles;

/// An inner signal that is worth showing in an ordinary trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InnerSignal {
    /// The part of the circuit that it belongs to, such as `round`.
    pub group: &'static str,
    pub name: &'static str,
    pub width: u32,
    /// For a state machine, the name of each value. Empty for a number.
    pub states: &'static [&'static str],
}

/// The circuit during one cycle. It stays so until the next sample.
#[derive(Clone, Copy, Debug)]
pub struct Sample<'a> {
    pub at: Cycles,
    pub inputs: Inputs,
    pub outputs: Outputs,
    /// A value for each of the engine's inner signals.
    pub inner_signals: &'a [u32],
}

pub trait Recorder {
    /// Samples come in time order. Several can share a cycle, and then the last one holds.
    fn record(&mut self, sample: &Sample<'_>) -> Result<()>;
}

/// For a run that nobody watches.
pub struct Unrecorded;

impl Recorder for Unrecorded {
    fn record(&mut self, _: &Sample<'_>) -> Result<()> {
        Ok(())
    }
}
