//! R2: only start opens a round, and clear ends it in every state. Until then a win holds.

use std::rc::Rc;

use anyhow::Result;

use super::countdown::{judge_beep, wait_for};
use super::presses::{judge_frozen, shown_from, time_to_press};
use super::{Findings, Scene, Winner};
use crate::grade::readout::Readout;
use crate::grade::record::Record;
use crate::grade::trial::{CLEAR, START, Session, Trial, seat};
use crate::grade::verdict::Requirement::{R2, R3, R5};
use crate::grade::wiring::Pin;

/// A tone of fixed length may run out after clear, for this long.
const LAST_TONE: f64 = 6.0;
/// Far enough into a round to tell its time from a fresh round's.
const WELL_IN: f64 = 3.2;

/// Clear, presses that must be ignored, and the next round.
struct Sequel {
    cleared: f64,
    /// For each seat.
    early: Vec<f64>,
    started: f64,
    pressed: f64,
    next: Option<Winner>,
}

pub fn try_every_state(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let trial = session.trial()?;
    let (record, sequel) = play_sequel(trial, findings)?;
    judge_sequel(&record, findings, &sequel, "after reset", session);

    let mut trial = session.trial()?;
    let started = trial.start()?;
    trial.wait_until(started + time_to_press(trial.session, WELL_IN))?;
    let (record, sequel) = play_sequel(trial, findings)?;
    judge_sequel(&record, findings, &sequel, "during the countdown", session);

    if findings.reaches_zero {
        let mut trial = session.trial()?;
        trial.start()?;
        wait_for(&mut trial, 0)?;
        trial.wait(0.3)?;
        let (record, sequel) = play_sequel(trial, findings)?;
        judge_sequel(&record, findings, &sequel, "after time ran out", session);
    }
    match findings.winners.last() {
        Some(&winner) => hold_then_clear(session, findings, winner),
        None => Ok(()),
    }
}

/// Leaves a win standing past the time limit and through the host's other buttons.
fn hold_then_clear(
    session: &mut Session<'_>,
    findings: &mut Findings,
    winner: Winner,
) -> Result<()> {
    let limit = f64::from(findings.opening.unwrap_or(session.exercise.limit));
    let mut trial = session.trial()?;
    let started = trial.start()?;
    trial.wait_until(started + time_to_press(trial.session, WELL_IN))?;
    let pressed = trial.tap(seat(winner.seat))?;
    trial.wait_until(started + limit + 3.0)?;
    let meddled = trial.tap(Pin::Up.bit())?;
    trial.tap(Pin::Down.bit())?;
    trial.tap(START)?;
    trial.wait(1.5)?;
    let (record, sequel) = play_sequel(trial, findings)?;

    let lost = |from: f64, to: f64| {
        record.first(from..to - session.glance, |readout| {
            readout.seat() != Some(winner.number)
        })
    };
    let scene = Scene::new(
        &record,
        format!(
            "Seat {} won, and the host waited past the time limit",
            winner.seat
        ),
    );
    if judge_frozen(&scene, findings, pressed..meddled - session.glance, session) {
        let shown = shown_from(&record, pressed, winner.number, session)
            .unwrap_or(pressed + session.response());
        let holds = !scene.forbid(
            findings,
            (R3, "hold"),
            "its number to stay until clear",
            lost(shown, meddled),
        );
        let due = started + limit - 1.5;
        if due > pressed + 4.0
            && record.sound_in(due - 3.0..due).is_none()
            && let Some(alarm) = record.sound_in(due..meddled)
        {
            scene.fail(
                findings,
                (R5, "alarm"),
                "the timer to have stopped",
                (alarm.start, "the alarm sounded"),
            );
        }
        let scene = Scene::new(
            &record,
            format!(
                "Seat {} won, and the host pressed up, down and start",
                winner.seat
            ),
        );
        if holds {
            scene.forbid(
                findings,
                (R3, "start"),
                "its number to stay until clear",
                lost(meddled, sequel.cleared),
            );
        }
        let moved = record.timer_change(meddled - session.glance..sequel.cleared - session.glance);
        scene.forbid(
            findings,
            (R5, "start"),
            "the time to stay until clear",
            moved,
        );
    }
    judge_sequel(&record, findings, &sequel, "after a win", session);
    Ok(())
}

fn play_sequel(mut trial: Trial<'_, '_>, findings: &Findings) -> Result<(Rc<Record>, Sequel)> {
    let next = findings.winners.first().copied();
    let cleared = trial.tap(CLEAR)?;
    trial.wait(1.3)?;
    while trial.is_sounding() && trial.now() < cleared + LAST_TONE {
        trial.wait(0.2)?;
    }
    let early = (0..trial.session.exercise.seats).map(|number| trial.tap(seat(number)));
    let early = early.collect::<Result<_>>()?;
    let started = trial.start()?;
    trial.wait_until(started + time_to_press(trial.session, 1.4))?;
    let pressed = trial.tap(next.map_or(0, |next| seat(next.seat)))?;
    trial.wait(0.6)?;
    Ok((
        trial.finish()?,
        Sequel {
            cleared,
            early,
            started,
            pressed,
            next,
        },
    ))
}

fn judge_sequel(
    record: &Rc<Record>,
    findings: &mut Findings,
    sequel: &Sequel,
    state: &str,
    session: &Session<'_>,
) {
    let Sequel {
        cleared,
        ref early,
        pressed,
        ..
    } = *sequel;
    let exercise = session.exercise;
    let seats = exercise.first_seat..exercise.first_seat + exercise.seats;
    let names_a_seat =
        |readout: Readout| readout.seat().is_some_and(|number| seats.contains(&number));
    let idle = cleared + session.response()..early[0] - session.glance;

    let scene = Scene::new(record, format!("Clear was pressed {state}"));
    if scene.forbid(
        findings,
        (R2, "winner"),
        "no seat's number",
        record.first(idle.clone(), names_a_seat),
    ) || scene.forbid(
        findings,
        (R2, "timer"),
        "the timer to wait for start",
        record.timer_change(idle),
    ) {
        return;
    }
    if early[0] >= cleared + LAST_TONE {
        return scene.fail(
            findings,
            (R2, "sound"),
            "silence",
            (early[0], "the speaker went on sounding"),
        );
    }
    if let Some(taken) = record.first(early[0]..pressed - session.glance, names_a_seat) {
        let seat = early
            .iter()
            .rposition(|&at| at <= taken.0 + session.glance)
            .unwrap_or(0);
        let scene = Scene::new(
            record,
            format!("Clear was pressed {state}, and seat {seat} before start"),
        );
        scene.forbid(
            findings,
            (R2, "early"),
            "the press not to count",
            Some(taken),
        );
        return;
    }
    judge_next_round(record, findings, sequel, state, session);
}

fn judge_next_round(
    record: &Rc<Record>,
    findings: &mut Findings,
    sequel: &Sequel,
    state: &str,
    session: &Session<'_>,
) {
    let (started, pressed) = (sequel.started, sequel.pressed);
    let (claim, opened) = ((R2, "next round"), started + session.response());
    let scene = Scene::new(record, format!("Clear was pressed {state}, and then start"));
    let opening = findings.opening.filter(|_| findings.counts);
    if let Some(opening) = opening {
        // The first second may be cut short.
        let is_fresh = |seconds: u8| seconds == opening || seconds + 1 == opening;
        if !record.at(opened).seconds().is_some_and(is_fresh) {
            let expected = format!("a fresh round of {opening} s");
            return scene.fail_at(findings, claim, &expected, opened);
        }
        if pressed > opened + 1.1 && record.timer_change(opened..pressed).is_none() {
            return scene.fail_at(findings, claim, "the timer to count down again", pressed);
        }
        if pressed > started + 1.1 {
            judge_beep(&scene, findings, started);
        }
    }
    let has_run_out = findings.runs && record.at(pressed + session.response()).seconds() == Some(0);
    let is_in_time = !has_run_out || opening > Some(2);
    if let Some(Winner { seat, number }) = sequel.next.filter(|_| is_in_time) {
        let scene = Scene::new(
            record,
            format!("Clear was pressed {state}, then start, and then seat {seat}"),
        );
        if shown_from(record, pressed, number, session).is_none() {
            scene.fail_at(findings, claim, "that seat to win", record.end);
        } else if record.sound_in(pressed..pressed + 0.6).is_none() {
            scene.fail_for_silence(findings, (R3, "sound"), "a sound", pressed);
        }
    }
}
