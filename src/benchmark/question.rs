//! The host's part in a measurement: power up, and open a round.

use anyhow::Result;
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_simulator::engine::Engine;
use parlor_simulator::trace::{Recorder, Sample};

/// More than any input spends outside its filter on the way to a lamp.
const PIPELINE: Cycles = 32;

/// Inputs, and how long they are held.
pub type Hold = (Inputs, Cycles);

/// Long enough for a press to light its lamp.
pub fn reaction(timing: Timing) -> Cycles {
    timing.contact_filter + PIPELINE
}

/// Waits out the reset, and presses start.
pub fn opening(timing: Timing) -> [Hold; 2] {
    let start = Inputs {
        start: true,
        ..Inputs::default()
    };
    [
        (Inputs::default(), 3 * timing.tick + reaction(timing)),
        (start, reaction(timing)),
    ]
}

pub fn pressing(seats: u8) -> Inputs {
    Inputs {
        seats,
        ..Inputs::default()
    }
}

/// Plays `holds` in turn, and gives the lamps at the end.
pub fn play(engine: &mut dyn Engine, holds: &[Hold]) -> Result<u8> {
    let mut lamps = Lamps::default();
    for &(inputs, length) in holds {
        engine.set_inputs(inputs);
        engine.run_until(engine.now() + length, &mut lamps)?;
    }
    Ok(lamps.0)
}

/// Keeps only the latest state of the lamps.
#[derive(Default)]
pub struct Lamps(u8);

impl Recorder for Lamps {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.0 = sample.outputs.lamps;
        Ok(())
    }
}
