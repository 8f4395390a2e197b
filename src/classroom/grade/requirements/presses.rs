//! R1, R3 and R5: every seat can win, and its win holds.

use std::ops::Range;
use std::rc::Rc;

use anyhow::Result;

use super::{Findings, Scene, Winner};
use crate::grade::record::Record;
use crate::grade::trial::{PRESS, Session, seat};
use crate::grade::verdict::Requirement::{R1, R3, R5};

/// A blinking number may begin dark.
const FIRST_BLINK: f64 = 0.55;
/// A lead that no debounce may take for a tie.
const CLEAR_LEAD: f64 = 0.06;

/// One seat's round: it presses alone, and later the others do.
struct Solo {
    seat: u8,
    record: Rc<Record>,
    pressed: f64,
    others: Vec<(u8, f64)>,
}

/// When to press after start: once the beep is over and the timer has stepped, if there is time.
pub fn time_to_press(session: &Session<'_>, wanted: f64) -> f64 {
    wanted.min(f64::from(session.exercise.limit) - 1.0)
}

/// The moment from which the display gives `number` for a press.
pub fn shown_from(record: &Record, pressed: f64, number: u8, session: &Session<'_>) -> Option<f64> {
    let span = pressed..pressed + session.response() + FIRST_BLINK;
    record
        .first(span, |readout| readout.seat() == Some(number))
        .map(|(since, _)| since)
}

pub fn try_every_seat(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let rounds = (0..session.exercise.seats).map(|seat| play_solo(session, seat));
    let rounds = rounds.collect::<Result<Vec<_>>>()?;
    let first_seat = session.exercise.first_seat;
    let is_right = |solo: &Solo| {
        shown_from(&solo.record, solo.pressed, solo.seat + first_seat, session).is_some()
    };
    let any_is_right = rounds.iter().any(is_right);
    for solo in &rounds {
        let Solo {
            seat,
            ref record,
            pressed,
            ..
        } = *solo;
        let (scene, right) = (
            Scene::new(record, format!("Seat {seat} pressed first, in time")),
            seat + first_seat,
        );
        let (settled, alone) = (pressed + session.response(), solo.others[0].1);
        let before = record.at(pressed - session.glance).seat();
        let other = record.first(pressed..alone, |readout| {
            readout.seat().is_some() && readout.seat() != before
        });
        let has_stopped =
            findings.first_second.is_some() && record.timer_change(settled..alone).is_none();
        let number = if is_right(solo) {
            Some(right)
        } else {
            other.and_then(|(_, readout)| readout.seat())
        };
        if number != Some(right) {
            let (expected, at) = (
                format!("its number, {right}, on the left"),
                other.map_or(settled, |(at, _)| at),
            );
            let has_counted = number.is_some() || has_stopped;
            // A fault of some seats only is in how those are wired.
            if any_is_right || !has_counted {
                scene.fail_at(findings, (R1, "seat"), &expected, at);
            }
            if has_counted || !any_is_right {
                scene.fail_at(findings, (R3, "number"), &expected, at);
            }
        }
        // Where a 0 shows even with no winner, it proves nothing.
        if let Some(number) = number.filter(|_| number != before || has_stopped) {
            findings.winners.push(Winner { seat, number });
            judge_win(&scene, findings, solo, number, session);
        }
    }
    Ok(())
}

fn play_solo(session: &mut Session<'_>, first: u8) -> Result<Solo> {
    let (seats, delay) = (session.exercise.seats, time_to_press(session, 1.2));
    let mut trial = session.trial()?;
    let started = trial.start()?;
    trial.wait_until(started + delay)?;
    let pressed = trial.tap(seat(first))?;
    trial.wait(1.5)?;
    let others = (0..seats)
        .filter(|&other| other != first)
        .map(|other| Ok((other, trial.tap(seat(other))?)));
    let others = others.collect::<Result<_>>()?;
    Ok(Solo {
        seat: first,
        record: trial.finish()?,
        pressed,
        others,
    })
}

fn judge_win(
    scene: &Scene<'_>,
    findings: &mut Findings,
    solo: &Solo,
    number: u8,
    session: &Session<'_>,
) {
    let Solo {
        seat,
        ref record,
        pressed,
        ..
    } = *solo;
    let alone = solo.others[0].1;
    if record.sound_in(pressed..pressed + 0.6).is_none() {
        scene.fail_for_silence(findings, (R3, "sound"), "a sound", pressed);
    }
    let is_frozen = judge_frozen(scene, findings, pressed..alone, session);
    let shown = shown_from(record, pressed, number, session).unwrap_or(pressed);
    // A timer that runs on may take the number with it at 00.
    let lost = |span: Range<f64>| {
        record.first(span, |readout| {
            readout.seat() != Some(number) && (is_frozen || readout.seconds() != Some(0))
        })
    };
    if scene.forbid(
        findings,
        (R3, "hold"),
        "its number to stay until clear",
        lost(shown..alone - session.glance),
    ) {
        return;
    }
    for &(other, later) in &solo.others {
        let scene = Scene::new(
            record,
            format!("Seat {seat} won, and then seat {other} pressed"),
        );
        let span = later - session.glance..later + session.response() - session.glance;
        scene.forbid(
            findings,
            (R3, "second press"),
            &format!("{number} to stay"),
            lost(span.clone()),
        );
        if is_frozen {
            scene.forbid(
                findings,
                (R5, "second press"),
                "the time to stay",
                record.timer_change(span),
            );
        }
    }
}

/// The time of the press that begins `span` must show until its end. Says whether it does.
pub fn judge_frozen(
    scene: &Scene<'_>,
    findings: &mut Findings,
    span: Range<f64>,
    session: &Session<'_>,
) -> bool {
    let settled = span.start + session.response();
    let (before, after) = (
        scene.record.at(span.start - session.glance),
        scene.record.at(settled),
    );
    // A second may have ended while the press was being debounced.
    let has_stepped = before.seconds().is_some()
        && after.seconds().map(|seconds| seconds + 1) == before.seconds();
    let wrong = if after.timer() == before.timer() || has_stepped {
        scene.record.timer_change(settled..span.end)
    } else {
        Some((settled, after))
    };
    let expected = format!("the timer to stop at {} and stay", &before.to_string()[2..]);
    !scene.forbid(findings, (R5, "stop"), &expected, wrong)
}

/// Every other seat goes down soon after the first, while that is still held.
pub fn try_close_seconds(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let all = seat(session.exercise.seats) - 1;
    for Winner {
        seat: first,
        number,
    } in findings.winners.clone()
    {
        let mut trial = session.trial()?;
        trial.start()?;
        let pressed = trial.now();
        trial.hold(seat(first), CLEAR_LEAD)?;
        trial.hold(all, PRESS - CLEAR_LEAD)?;
        trial.hold(all & !seat(first), PRESS)?;
        trial.wait(trial.session.response() + FIRST_BLINK)?;
        let record = trial.finish()?;
        let scene = Scene::new(
            &record,
            format!("Seat {first} pressed, and all the others 60 ms later"),
        );
        let another = record.first(pressed + session.response()..record.end, |readout| {
            readout.seat().is_some_and(|shown| shown != number)
        });
        let (claim, expected) = ((R3, "second press"), format!("{number} to show and stay"));
        if !scene.forbid(findings, claim, &expected, another)
            && shown_from(&record, pressed, number, session).is_none()
        {
            scene.fail_at(findings, claim, &expected, record.end);
        }
    }
    Ok(())
}
