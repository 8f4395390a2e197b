//! A round that nobody wins, for R4 and R6, and the presses nearest its end.

use std::rc::Rc;

use anyhow::Result;

use super::countdown::{judge_beep, judge_steps, opening_time, steps, wait_for};
use super::presses::{judge_frozen, shown_from};
use super::{Findings, Scene};
use crate::grade::record::Record;
use crate::grade::trial::{START, Session, seat};
use crate::grade::verdict::Requirement::{R4, R5, R6};

/// Longer than it takes a ones digit to wrap round.
const AFTERMATH: f64 = 11.0;
/// How soon after 00 the alarm must begin.
const ALARM: f64 = 1.2;

pub fn let_time_run_out(session: &mut Session<'_>, findings: &mut Findings) -> Result<Rc<Record>> {
    let (seats, limit) = (session.exercise.seats, session.exercise.limit);
    let mut trial = session.trial()?;
    let started = trial.start()?;
    wait_for(&mut trial, 0)?;
    trial.wait(AFTERMATH)?;
    let presses = (0..seats)
        .map(|number| trial.tap(seat(number)))
        .collect::<Result<Vec<_>>>()?;
    let record = trial.finish()?;

    let scene = Scene::new(&record, "Start was pressed after reset and clear");
    let opened = started + session.response();
    findings.opening = opening_time(&record, started, session);
    let has_stepped = findings.opening != record.at(opened).seconds();
    let step = record.timer_change(opened..opened + 3.0);
    findings.first_second = step.map(|(at, _)| at - started - f64::from(has_stepped));
    findings.runs = has_stepped || step.is_some();
    if findings.opening != Some(limit) {
        scene.fail_at(
            findings,
            (R4, "default"),
            &format!("the timer to begin at {limit:02}"),
            opened,
        );
    }
    findings.counts = findings.opening.is_some() && judge_steps(&scene, findings, started, session);
    judge_beep(&scene, findings, started);
    if !findings.runs {
        return Ok(record);
    }

    let scene = Scene::new(&record, "Time ran out with no press");
    let Some((zero, _)) = record.first(opened..presses[0], |readout| readout.seconds() == Some(0))
    else {
        let (steps, _) = steps(&record, opened);
        let last = steps
            .iter()
            .find(|(_, readout)| readout.seconds() == Some(1));
        let due = last.map_or(started + f64::from(limit), |(since, _)| since + 1.0);
        scene.fail_at(
            findings,
            (R6, "zero"),
            "the timer to show 00",
            record.end.min(due + 0.5),
        );
        return Ok(record);
    };
    findings.reaches_zero = true;
    if record
        .sound_in(zero + session.glance..zero + ALARM)
        .is_none()
    {
        scene.fail_for_silence(findings, (R6, "alarm"), "an alarm", zero);
    }
    if !scene.forbid(
        findings,
        (R6, "zero"),
        "the timer to stay at 00",
        record.timer_change(zero..presses[0]),
    ) {
        for (number, &pressed) in (0..).zip(&presses) {
            judge_refusal(&record, findings, number, pressed, (zero, session));
        }
    }
    Ok(record)
}

/// A press in the last second is in time, and one just after it is not.
pub fn press_on_each_side(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let (Some(&last), Some(&first)) = (findings.winners.last(), findings.winners.first()) else {
        return Ok(());
    };
    if findings.runs {
        let mut trial = session.trial()?;
        trial.start()?;
        let has_last_second = wait_for(&mut trial, 1)?;
        let pressed = trial.tap(seat(last.seat))?;
        trial.wait(2.5)?;
        let record = trial.finish()?;
        let scene = Scene::new(
            &record,
            format!("Seat {} pressed while the timer showed 01", last.seat),
        );
        match shown_from(&record, pressed, last.number, session) {
            _ if !has_last_second => {}
            Some(_) => {
                findings.takes_last_second = true;
                judge_frozen(&scene, findings, pressed..record.end, session);
            }
            // A timer that miscounts may have left no time for the press.
            None if findings.counts => {
                scene.fail_at(
                    findings,
                    (R5, "last second"),
                    "it to win",
                    pressed + session.response(),
                );
            }
            None => {}
        }
    }
    if findings.reaches_zero {
        let mut trial = session.trial()?;
        trial.start()?;
        wait_for(&mut trial, 0)?;
        let zero = trial.now() - 3.0 * trial.session.glance;
        trial.wait(0.05)?;
        // Two, since the mark of a void round may look like one of their numbers.
        let presses = [
            (last.seat, trial.tap(seat(last.seat))?),
            (first.seat, trial.tap(seat(first.seat))?),
        ];
        let restarted = trial.tap(START)?;
        trial.wait(1.2)?;
        let again = trial.tap(seat(last.seat))?;
        let record = trial.finish()?;
        for (number, pressed) in presses {
            judge_refusal(&record, findings, number, pressed, (zero, session));
        }
        if !findings.has(R6) {
            judge_restart(&record, findings, restarted, session);
            judge_refusal(&record, findings, last.seat, again, (zero, session));
        }
    }
    Ok(())
}

/// With no clear before it, start may do nothing or open a whole new round.
fn judge_restart(
    record: &Rc<Record>,
    findings: &mut Findings,
    restarted: f64,
    session: &Session<'_>,
) {
    let (at, opening) = (
        restarted + session.response() + 1.0,
        findings.opening.unwrap_or(0),
    );
    let is_right = |seconds: u8| seconds == 0 || (seconds..=seconds + 2).contains(&opening);
    let readout = record.at(at);
    if readout.timer() != [0, 0] && !readout.seconds().is_some_and(is_right) {
        let scene = Scene::new(record, "Time ran out, and start was pressed with no clear");
        scene.fail_at(findings, (R6, "start"), "00 to stay, or a fresh round", at);
    }
}

fn judge_refusal(
    record: &Rc<Record>,
    findings: &mut Findings,
    number: u8,
    pressed: f64,
    (zero, session): (f64, &Session<'_>),
) {
    let scene = Scene::new(
        record,
        format!(
            "Seat {number} pressed {:.1} s after the timer reached 00",
            pressed - zero
        ),
    );
    let mark = record.at(pressed - session.glance);
    let taken = record.first(
        pressed..pressed + session.response() - session.glance,
        |readout| {
            let has_won = readout.seat() != mark.seat()
                && readout.seat() == Some(number + session.exercise.first_seat);
            has_won || readout.seconds().is_some_and(|seconds| seconds > 0)
        },
    );
    if mark.seconds() == Some(0) {
        scene.forbid(findings, (R6, "refusal"), "the press to be refused", taken);
    }
}
