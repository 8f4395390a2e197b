//! When the core of a `cu-v1` sees the shield, whose pins are drained and read every 16 cycles.

use std::collections::BTreeSet;

use parlor_hdl::spec::panel::{BUTTONS, Inputs, SWITCHES};
use parlor_hdl::spec::time::Cycles;
use parlor_simulator::engine::RECHARGE_CYCLES;

use super::stimulus::Script;

const SCAN: Cycles = 16;

/// The inputs that reach the core when `script` is played at the pins.
pub fn as_the_core_sees(script: &Script) -> Script {
    let end = script.last().unwrap().0;
    let mut moments = BTreeSet::from([SCAN, 2 * SCAN]);
    for &(at, _) in script {
        let scan = at - at % SCAN;
        moments.extend([at, scan + SCAN, scan + 2 * SCAN]);
    }
    let seen = moments.range(..=end).map(|&at| {
        let mut inputs = inputs_in(script, at);
        (inputs.switches, inputs.buttons) = last_scan(script, at);
        (at, inputs)
    });
    seen.collect()
}

fn inputs_in(script: &Script, cycle: Cycles) -> Inputs {
    let past = &script[..script.partition_point(|step| step.0 <= cycle)];
    past.last().map(|step| step.1).unwrap_or_default()
}

/// The switches and buttons that the last whole scan before `cycle` read as closed.
fn last_scan(script: &Script, cycle: Cycles) -> (u32, u8) {
    let drained = match cycle / SCAN {
        0 => return (0, 0),
        // The first reading comes before the first drain, while every pin is still charged.
        1 => return ((1 << SWITCHES) - 1, (1 << BUTTONS) - 1),
        scan => (scan - 1) * SCAN,
    };
    let closed_throughout = |from: Cycles| {
        let cycles = (from..from + RECHARGE_CYCLES).map(|at| inputs_in(script, at));
        cycles.fold((!0, !0), |all: (u32, u8), inputs| {
            (all.0 & inputs.switches, all.1 & inputs.buttons)
        })
    };
    (drained + 1..drained + SCAN - RECHARGE_CYCLES)
        .map(closed_throughout)
        .fold((0, 0), |any, closed| (any.0 | closed.0, any.1 | closed.1))
}
