//! How finely the simulated circuit orders presses, and how much noise it ignores.

use anyhow::{Result, bail};
use parlor_hdl::spec::panel::SEATS;
use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE, Timing};
use parlor_simulator::engine::RustEngine;
use serde::Serialize;

use super::question::{opening, play, pressing, reaction};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Fairness {
    /// The smallest lead with which each seat beats each other seat.
    pub order_resolution_ns: u64,
    /// The shortest closure that lights any seat's lamp.
    pub shortest_pulse_ns: u64,
}

pub fn measure(timing: Timing) -> Result<Fairness> {
    Ok(Fairness {
        order_resolution_ns: order_resolution(timing)? * NANOS_PER_CYCLE,
        shortest_pulse_ns: shortest_pulse(timing)? * NANOS_PER_CYCLE,
    })
}

fn open_round(timing: Timing) -> Result<RustEngine> {
    let mut engine = RustEngine::new(timing);
    play(&mut engine, &opening(timing))?;
    Ok(engine)
}

fn order_resolution(timing: Timing) -> Result<Cycles> {
    let longest = reaction(timing);
    for lead in 0..=longest {
        if leader_always_wins(timing, lead)? {
            return Ok(lead);
        }
    }
    bail!("even a lead of {longest} cycles does not always win")
}

fn leader_always_wins(timing: Timing, lead: Cycles) -> Result<bool> {
    let seats = || (0..SEATS).map(|seat| 1_u8 << seat);
    for leader in seats() {
        for follower in seats().filter(|&seat| seat != leader) {
            let race = [
                (pressing(leader), lead),
                (pressing(leader | follower), reaction(timing)),
            ];
            if play(&mut open_round(timing)?, &race)? != leader {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Tries every length in turn: a bisection could step over a short one that a fault lets through.
fn shortest_pulse(timing: Timing) -> Result<Cycles> {
    let mut engine = open_round(timing)?;
    let longest = reaction(timing);
    for length in 1..=longest {
        let pulse = [(pressing(u8::MAX), length), (pressing(0), longest)];
        if play(&mut engine, &pulse)? != 0 {
            return Ok(length);
        }
    }
    bail!("even a press of {longest} cycles does not count")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_follow_the_circuit_that_is_measured() {
        for contact_filter in [17, 40] {
            let timing = Timing {
                contact_filter,
                ..Timing::REAL
            };
            let expected = Fairness {
                order_resolution_ns: 10,
                shortest_pulse_ns: contact_filter * 10,
            };
            assert_eq!(measure(timing).unwrap(), expected);
        }
    }
}
