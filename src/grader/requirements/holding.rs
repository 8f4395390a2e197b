//! R3 and R5: a win is left to stand, past the time limit and through the host's other buttons.

use anyhow::Result;
use parlor_lab::quiz::{Move, only};
use parlor_lab::wiring::Role;

use super::countdown::opening;
use super::presses::judge_frozen;
use super::scene::Scene;
use super::{Findings, LAG};
use crate::parts::Part;
use crate::progress::Progress;
use crate::session::Session;

/// Far enough into a round to tell its time from a fresh round's.
const WELL_IN: f64 = 3.2;

/// When to press, or to clear, so that some time is gone and some is left.
pub fn well_in(findings: &Findings) -> f64 {
    let latest = findings
        .opening
        .filter(|_| findings.counts)
        .map(|it| f64::from(it) - 2.0);
    latest.map_or(findings.delay, |it| it.min(WELL_IN).max(findings.delay))
}

/// Gives a round that has just been won.
pub fn leave_a_win(session: &mut Session<'_>, findings: &mut Findings) -> Result<Option<Progress>> {
    let Some(&seat) = findings.winners.last() else {
        return Ok(None);
    };
    let limit = f64::from(findings.opening.unwrap_or(session.exercise.limit));
    let lines = session.controls.lines.iter().enumerate();
    let setters = Vec::from_iter(
        lines
            .filter(|it| matches!(it.1.role, Role::Up | Role::Down))
            .map(|it| only(it.0)),
    );
    let has_start = session.controls.host.has_start_button();
    let mut trial = session.trial()?;
    let started = trial.start()?;
    trial.pause(started, well_in(findings))?;
    let pressed = trial.press(seat)?;
    trial.pause(pressed, trial.session.response() + LAG)?;
    let won = trial.save();
    trial.pause(trial.now(), limit + 2.0)?;
    let waited = trial.now();
    for line in setters {
        trial.perform(Move::Tap(line))?;
    }
    let restarted = if has_start {
        trial.start()?
    } else {
        trial.now()
    };
    trial.wait(2.0 * LAG)?;
    let reading = trial.finish()?;

    let scene = Scene::new(session, reading);
    let (reading, glance) = (&scene.reading, session.glance);
    let (Some(shown), end) = (scene.shown_from(seat, pressed), reading.record.end) else {
        return Ok(Some(won));
    };
    let held_until = pressed + session.layout.answer_time();
    let lost = reading
        .winners
        .first(shown..end, |&it| it != Some(seat))
        .filter(|&at| at < held_until);
    // Start may be the host's one control, which clears and opens a whole new round.
    let fresh = opening(session, reading, restarted, findings.opening).map(|it| it.1);
    // With only a reset beside it, it may also be what clears.
    let has_clear = session
        .controls
        .lines
        .iter()
        .any(|it| it.hint == Role::Clear);
    let views = &reading.record.views;
    let clears = !has_clear && views.at(end) == views.at(started - 2.0 * glance);
    let reopens = |at: f64| {
        has_start
            && at >= restarted - glance
            && (clears || fresh == findings.opening || !findings.counts)
    };
    let expected = format!("{}'s win to stay until clear", session.seat_name(seat));
    if scene.forbid(
        findings,
        Part::Hold,
        &expected,
        lost.filter(|&at| !reopens(at)),
    ) {
        findings.fades_after = lost.map(|at| at - pressed);
        return Ok(Some(won));
    }
    let still_until = lost.map_or(end, |_| restarted - glance);
    if judge_frozen(&scene, findings, pressed..still_until) && session.layout.answer_timer.is_none()
    {
        let due = started + limit - 1.5;
        let was_quiet = due > pressed + 4.0 && reading.sound_in(due - 3.0..due).is_none();
        if let Some(alarm) = reading
            .sound_in(due..waited.min(due + 3.0))
            .filter(|_| was_quiet)
        {
            scene.fail(
                findings,
                Part::Stop,
                "the timer to have stopped",
                alarm.start,
                "the alarm sounded",
            );
        }
    }
    Ok(Some(won))
}
