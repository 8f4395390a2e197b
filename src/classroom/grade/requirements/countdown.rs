//! R4: start begins the countdown, with a beep.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::{Findings, Scene};
use crate::grade::record::{Record, View};
use crate::grade::trial::{Session, Trial};
use crate::grade::verdict::Requirement::R4;

/// What passes for about half a second.
const BEEP: RangeInclusive<f64> = 0.3..=0.8;
/// How far the seconds may be off, as a fraction.
const PACE: f64 = 0.03;
/// A timer that stands still for this long has stopped.
const STALL: f64 = 4.0;
const POLL: f64 = 0.05;

/// Waits until the timer shows `wanted`, and says whether it did.
pub fn wait_for(trial: &mut Trial<'_, '_>, wanted: u8) -> Result<bool> {
    // Long enough for a round of 99 s where 30 were asked for.
    let mut patience = trial.now() + 2.0 * f64::from(trial.session.exercise.limit) + 75.0;
    let (mut shown, mut since) = (trial.seen().timer(), trial.now());
    while trial.seen().seconds() != Some(wanted) {
        if trial.now() > patience.min(since + STALL) {
            return Ok(false);
        }
        trial.wait(POLL)?;
        if trial.seen().timer() != shown {
            (shown, since) = (trial.seen().timer(), trial.now());
        }
        if trial.seen().seconds() == Some(1) {
            patience = patience.min(since + STALL);
        }
    }
    Ok(true)
}

/// The time that the round started at `started` begins with.
pub fn opening_time(record: &Record, started: f64, session: &Session<'_>) -> Option<u8> {
    let after = record.at(started + session.response()).seconds()?;
    // A first second so short that it was never seen is for the advice.
    let is_cut = record.at(started - session.glance).seconds() == Some(after + 1);
    Some(after + u8::from(is_cut))
}

pub fn judge_beep(scene: &Scene<'_>, findings: &mut Findings, started: f64) {
    let (claim, expected) = ((R4, "beep"), "a beep of about 0.5 s");
    let Some(beep) = scene.record.sound_in(started..started + 0.5) else {
        return scene.fail_for_silence(findings, claim, expected, started);
    };
    let length = beep.end - beep.start.max(started);
    // In a round of one second, the alarm may follow on from the beep.
    let is_void = scene.record.at(started + BEEP.end()).seconds() == Some(0);
    if length < *BEEP.start() || (length > *BEEP.end() && !is_void) {
        let seen = format!("the sound lasted {length:.2} s");
        scene.fail(
            findings,
            claim,
            expected,
            (beep.end.min(started + 2.0), &seen),
        );
    }
}

/// Follows the timer from start down to 01, and says whether it was right. Reaching 00 is R6's.
pub fn judge_steps(
    scene: &Scene<'_>,
    findings: &mut Findings,
    started: f64,
    session: &Session<'_>,
) -> bool {
    let (steps, longest_blink) = steps(scene.record, started + session.response());
    let slack = 2.0 * session.glance + longest_blink + 0.05;
    let claim = (R4, "countdown");
    for (taken, &(since, readout)) in steps.iter().enumerate() {
        let Some(seconds @ 1..) = readout.seconds() else {
            // Any later step has been checked as the one that follows another.
            scene.fail_at(findings, claim, "the timer to count down", since);
            return false;
        };
        let (due, leeway) = match taken {
            0 => (started + 1.0, session.response() + slack),
            _ => (steps[1].0 + taken as f64, PACE * taken as f64 + slack),
        };
        let follower = format!("{:02} to follow {seconds:02}", seconds - 1);
        match steps.get(taken + 1) {
            Some(&(at, next)) if next.seconds() == Some(seconds - 1) => {
                if at > due + leeway || (taken > 0 && at < due - leeway) {
                    let pace = if taken == 0 {
                        at - started
                    } else {
                        (at - steps[1].0) / taken as f64
                    };
                    scene.fail(
                        findings,
                        claim,
                        "a step each second",
                        (at, &format!("a step took {pace:.2} s")),
                    );
                    return false;
                }
            }
            _ if seconds == 1 => {}
            Some(&wrong) => return !scene.forbid(findings, claim, &follower, Some(wrong)),
            None => {
                scene.fail_at(
                    findings,
                    claim,
                    &follower,
                    scene.record.end.min(since + 2.0),
                );
                return false;
            }
        }
        if seconds == 1 {
            break;
        }
    }
    true
}

/// Each thing that the timer shows from a moment on, and the longest that it is dark between two.
pub fn steps(record: &Record, from: f64) -> (Vec<View>, f64) {
    let mut views = Vec::from_iter(record.during(from..record.end));
    views.dedup_by_key(|(_, readout)| readout.timer());
    let is_dark = |view: &View| view.1.timer() == [0, 0];
    let blinks = views
        .windows(2)
        .filter(|pair| is_dark(&pair[0]))
        .map(|pair| pair[1].0 - pair[0].0);
    let longest_blink = blinks.fold(0.0, f64::max).min(1.0);
    if !views.iter().all(is_dark) {
        views.retain(|view| !is_dark(view));
    }
    (views, longest_blink)
}
