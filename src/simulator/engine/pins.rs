//! What every engine offers: set inputs, advance time, read outputs.

use anyhow::Result;
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::Cycles;

use crate::trace::{InnerSignal, Recorder};

/// A powered-up circuit. Inputs set in one cycle are sampled by the clock edge that ends it.
pub trait Engine {
    /// Cycles since power-up.
    fn now(&self) -> Cycles;

    fn set_inputs(&mut self, inputs: Inputs);

    /// Runs until [`now`](Self::now) is `until`. The recorder gets a sample of the present
    /// first, and then one for each cycle in which an output or an inner signal changed.
    fn run_until(&mut self, until: Cycles, recorder: &mut dyn Recorder) -> Result<()>;

    /// The inner signals in this engine's samples. An engine that sees only pins has none.
    fn inner_signals(&self) -> &'static [InnerSignal] {
        &[]
    }
}
