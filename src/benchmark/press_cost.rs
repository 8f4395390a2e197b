//! What a press costs the `rust` engine when a host is listening.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use parlor_hdl::spec::link::{Command, Deframer, Report};
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Timing, cycles};
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::Unrecorded;

const PRESSES: usize = 400;
/// Each press is down for this long, and then up for as long.
const HALF: Duration = Duration::from_millis(5);

/// The time of a run with presses, less that of the same run without, for each press.
pub fn measure() -> Result<Duration> {
    Ok(run(true)?.saturating_sub(run(false)?) / PRESSES as u32)
}

fn run(pressing: bool) -> Result<Duration> {
    let mut engine = RustEngine::new(Timing::REAL);
    engine.byte_port().to_circuit.extend(Command::Ask.frame(0));
    engine.run_until(cycles(HALF), &mut Unrecorded)?;
    let started = Instant::now();
    for press in 0..PRESSES {
        for seats in [u8::from(pressing) << (press % 8), 0] {
            engine.set_inputs(Inputs {
                seats,
                ..Inputs::default()
            });
            engine.run_until(engine.now() + cycles(HALF), &mut Unrecorded)?;
        }
    }
    let (time, mut deframer) = (started.elapsed(), Deframer::default());
    let messages = engine
        .byte_port()
        .from_circuit
        .iter()
        .filter_map(|&byte| deframer.push(byte));
    let reported = messages
        .filter(|it| matches!(Report::parse(it), Some(Report::Event(_))))
        .count();
    ensure!(
        reported == if pressing { PRESSES } else { 0 },
        "the circuit reported {reported} presses"
    );
    Ok(time)
}
