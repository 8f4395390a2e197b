//! Times the board's countdown by the computer's clock.

use std::time::Duration;

use parlor_hdl::spec::link::{Command, Phase};

use super::control::Control;
use super::listening::{READING, settle};
use super::outputs::CLEAR_IS_STUCK;
use super::report::{Check, Finding};
use super::walk::{Step, Walk};

const MEASURED: Duration = Duration::from_millis(5300);
/// USB delays a report by up to 16 ms, so nothing much finer can be told in a few seconds.
const TOLERANCE: f64 = 0.01;

pub fn check(walk: &mut Walk) -> Step {
    let mut finding = measure(walk)?;
    if finding.advice.is_some() {
        // A busy computer or a stray press can spoil one measurement.
        finding = measure(walk)?;
    }
    walk.note(Check::Clock, finding);
    Ok(())
}

fn measure(walk: &mut Walk) -> Step<Finding> {
    settle(walk, READING)?;
    if walk.stuck.contains(&Control::Clear) {
        return Ok(Finding::skipped(CLEAR_IS_STUCK));
    }
    (walk.person).tell("Timing the board's second. Touch nothing for 5 s.");
    walk.command(Command::Start)?;
    walk.countdown.clear();
    walk.wait(MEASURED)?;
    let standing = walk.state.standing;
    if standing.paused || !matches!(standing.phase, Phase::Open | Phase::TimedOut) {
        return Ok(Finding::failed(
            "a button stopped the countdown",
            "If nobody pressed one, look for a loose wire, and fit the 4.7 kΩ pull-ups.",
        ));
    }
    let advice = "Try again while the computer is idle. If it stays so, run `parlor flash`; after \
                  that, suspect the Cu's oscillator.";
    let Some(second) = second(&walk.countdown) else {
        return Ok(Finding::failed("it hardly moved in 5 s", advice));
    };
    let detail = format!("its second lasts {second:.3} s");
    Ok(match (second - 1.0).abs() <= TOLERANCE {
        true => Finding::passed(detail),
        false => Finding::failed(detail, advice),
    })
}

/// The median over all pairs of readings, so that one late report does not count.
fn second(readings: &[(Duration, u8)]) -> Option<f64> {
    let mut lengths = Vec::new();
    for (place, &(from, before)) in readings.iter().enumerate() {
        for &(until, after) in readings[place..].iter().filter(|later| later.1 < before) {
            lengths.push((until - from).as_secs_f64() / f64::from(before - after));
        }
    }
    lengths.sort_by(f64::total_cmp);
    lengths.get(lengths.len() / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_late_report_does_not_move_the_second() {
        let readings = [(1400, 9), (2000, 8), (3000, 7), (4000, 6), (5000, 5)];
        let readings = readings.map(|(millis, left)| (Duration::from_millis(millis), left));
        assert_eq!(second(&readings), Some(1.0));
        assert_eq!(second(&readings[..1]), None);
    }
}
