//! R2: only start opens a round, and clear ends it in every state.

use anyhow::Result;
use itertools::Itertools;
use parlor_lab::quiz::{Host, only};
use parlor_lab::wiring::Role;

use super::countdown::{opening, wait_for};
use super::holding::well_in;
use super::scene::Scene;
use super::survey::Survey;
use super::{Findings, LAG};
use crate::parts::Part;
use crate::progress::Progress;
use crate::senses::Heard;
use crate::session::Session;
use crate::trial::Trial;

/// A tone of fixed length may run out after clear, for this long.
const LAST_TONE: f64 = 6.0;
/// Long enough for a timer to step.
const IDLE: f64 = 1.3;

/// After clear: presses that come too early, the start, and a fair press.
struct Sequel {
    early: Option<f64>,
    started: f64,
    pressed: f64,
    /// The seat that presses in time.
    next: Option<usize>,
}

pub fn try_every_state(
    session: &mut Session<'_>,
    findings: &mut Findings,
    survey: &Survey,
    won: Option<Progress>,
) -> Result<()> {
    let host = session.controls.host;
    if !host.has_idle() {
        findings.waive(Part::EarlyPress);
        let scene = Scene::new(session, survey.untouched.clone());
        scene.fail(
            findings,
            Part::Foul,
            "a time before the start, for a foul",
            survey.started,
            "it has no start",
        );
    }
    if let Host::None | Host::Buttons { clear: None, .. } = host {
        judge_no_clear(session, findings, survey);
        return Ok(());
    }
    let mut trial = session.trial()?;
    let ready = trial.save();
    let started = trial.start()?;
    trial.pause(started, well_in(findings))?;
    // A button that does all may take its next press for a pause.
    let mut states = Vec::from_iter(
        won.into_iter()
            .chain((!host.is_toggle()).then(|| trial.save())),
    );
    if findings.reaches_zero && wait_for(&mut trial, 0)? {
        trial.wait(IDLE)?;
        states.push(trial.save());
    }
    let mut cleared = vec![ready];
    for state in states {
        let mut trial = Trial::resume(session, state);
        trial.clear()?;
        let since = trial.now();
        if host.has_idle() {
            trial.wait(IDLE)?;
            while trial.is_sounding() && trial.now() < since + LAST_TONE {
                trial.wait(0.2)?;
            }
        }
        let (idle, so_far) = (since..trial.now(), trial.save());
        let (scene, sequel) = play_sequel(session, findings, so_far.clone(), &[])?;
        if judge_idle(&scene, findings, survey, idle, &sequel)
            && judge_next_round(&scene, findings, Part::NextRound, &sequel, "")
        {
            cleared.push(so_far);
        }
    }
    if host.has_idle() && !findings.winners.is_empty() {
        if findings.is_counted(Part::Foul) {
            try_a_foul(session, findings, survey, cleared.swap_remove(0))?;
        } else if findings.is_counted(Part::EarlyPress) {
            cleared
                .into_iter()
                .try_for_each(|it| press_early(session, findings, it))?;
        }
    }
    doubt_an_unnamed_clear(session, findings);
    Ok(())
}

/// If what was taken for clear does not clear, another input may.
fn doubt_an_unnamed_clear(session: &Session<'_>, findings: &mut Findings) {
    let controls = &session.controls;
    let worked = controls.host.lines();
    let mut own = controls
        .lines
        .iter()
        .enumerate()
        .filter(|it| worked & only(it.0) != 0);
    let is_named = own.any(|it| matches!(it.1.hint, Role::Clear | Role::Reset));
    let spare = session.spare_names();
    if !is_named && !spare.is_empty() {
        findings.retract(&[Part::Clear, Part::NextRound, Part::EarlyPress], |fault| format!("no input is named as clear, so this may be no fault. {} Does it take one of {spare}?", fault.sentence));
    }
}

fn judge_no_clear(session: &Session<'_>, findings: &mut Findings, survey: &Survey) {
    let spare = session.spare_names();
    if !spare.is_empty() {
        let reason = format!("no input was seen to clear a win. Is it done with {spare}?");
        findings.doubt(
            &[Part::Clear, Part::NextRound, Part::EarlyPress, Part::Foul],
            &reason,
        );
    } else if let Some(solo) = survey
        .solos
        .iter()
        .zip(&session.controls.seats)
        .find(|it| it.1.is_live)
    {
        let (scene, at) = (
            Scene::new(session, solo.0.kept.clone()),
            solo.0.pressed + session.response(),
        );
        scene.fail(
            findings,
            Part::Clear,
            "a way for the host to clear the round",
            at,
            "no input does that",
        );
    }
}

fn play_sequel<'s>(
    session: &'s mut Session<'_>,
    findings: &Findings,
    cleared: Progress,
    early_seats: &[usize],
) -> Result<(Scene<'s>, Sequel)> {
    let mut trial = Trial::resume(session, cleared);
    let early = (!early_seats.is_empty()).then(|| trial.now());
    if early.is_some() {
        trial.tell("gave no start yet");
    }
    for &seat in early_seats {
        trial.press(seat)?;
    }
    if early.is_some() {
        trial.pause(trial.now(), 2.0 * LAG)?;
    }
    let started = trial.start()?;
    trial.pause(
        started,
        well_in(findings).min(2.0 * LAG + trial.session.host_response()),
    )?;
    let (next, pressed) = (findings.winners.first().copied(), trial.now());
    if let Some(seat) = next {
        trial.press(seat)?;
    }
    trial.wait(LAG)?;
    let reading = trial.finish()?;
    Ok((
        Scene::new(session, reading),
        Sequel {
            early,
            started,
            pressed,
            next,
        },
    ))
}

/// Says whether all was well.
fn judge_idle(
    scene: &Scene<'_>,
    findings: &mut Findings,
    survey: &Survey,
    idle: std::ops::Range<f64>,
    sequel: &Sequel,
) -> bool {
    let (session, reading) = (scene.session, &scene.reading);
    let (before, first) = (survey.started - 2.0 * session.glance, &survey.untouched);
    // While a reset is held, a display may stand still with whatever it had.
    let at = match session.controls.host {
        Host::Buttons { .. } => idle.end,
        _ => sequel.pressed - 2.0 * session.glance,
    };
    let is_left = |at: f64| {
        reading.winners.at(at).is_some() && reading.winners.at(at) != first.winners.at(before)
    };
    let steps = reading.times.during(idle.clone()).tuple_windows();
    let mut steps = steps.filter(|(one, next)| {
        one.1
            .seconds()
            .is_some_and(|it| Some(it) == next.1.seconds().map(|it| it + 1))
    });
    let step = steps.next().map(|it| it.1.0);
    let goes_on =
        idle.end >= idle.start + LAST_TONE && first.sound_in(before - 0.5..before).is_none();
    if goes_on {
        scene.fail(
            findings,
            Part::Clear,
            "silence",
            idle.end,
            "the speaker went on sounding",
        );
    }
    let is_wrong = !findings.winners.is_empty()
        && scene.forbid(
            findings,
            Part::Clear,
            "no winner to show",
            is_left(at).then_some(at),
        );
    if let Some(at) = step {
        scene.fail_at(findings, Part::Clear, "the timer to wait for the start", at);
    }
    !goes_on && !is_wrong && step.is_none()
}

/// Says whether it was a fresh round. `why` ends each expectation.
fn judge_next_round(
    scene: &Scene<'_>,
    findings: &mut Findings,
    part: Part,
    sequel: &Sequel,
    why: &str,
) -> bool {
    let (session, reading) = (scene.session, &scene.reading);
    let (started, before) = (sequel.started, sequel.pressed - 2.0 * session.glance);
    let fail = |findings: &mut Findings, expected: &str, at: f64| {
        scene.fail_at(findings, part, &format!("{expected}{why}"), at);
        false
    };
    if reading.winners.at(before).is_some() {
        return fail(findings, "no winner yet", before);
    }
    if let Some(limit) = findings.opening.filter(|_| findings.counts) {
        let gone = reading
            .seconds_at(before)
            .map(|it| f64::from(limit) - f64::from(it));
        let is_fresh =
            opening(session, reading, started, Some(limit)).is_some_and(|it| it.1 == limit);
        // A first second may be cut to nothing, and then only the next number is seen.
        let is_cut = reading.seconds_at(started + session.host_response()) == Some(limit - 1);
        if !(is_fresh || is_cut)
            || !gone.is_some_and(|it| (0.0..=before - started + 1.0).contains(&it))
        {
            return fail(findings, &format!("a fresh round of {limit} s"), before);
        } else if gone == Some(0.0) && before > started + 2.0 + session.host_response() {
            return fail(findings, "the timer to count down", before);
        }
    }
    let Some(seat) = sequel.next else {
        return true;
    };
    findings.tried(part);
    scene.shown_from(seat, sequel.pressed).is_some()
        || fail(
            findings,
            &format!("{} to win", session.seat_name(seat)),
            reading.record.end,
        )
}

fn press_early(
    session: &mut Session<'_>,
    findings: &mut Findings,
    cleared: Progress,
) -> Result<()> {
    let seats = Vec::from_iter(findings.winners.iter().rev().copied());
    let (scene, sequel) = play_sequel(session, findings, cleared, &seats)?;
    let (winners, glance) = (&scene.reading.winners, scene.session.glance);
    let (early, before) = (
        sequel.early.unwrap_or_default(),
        sequel.started - 2.0 * glance,
    );
    let is_taken =
        winners.at(before).is_some() && winners.at(before) != winners.at(early - 2.0 * glance);
    let why = ", as an early press is not to count (unless foul = true)";
    if !scene.forbid(
        findings,
        Part::EarlyPress,
        &format!("no winner{why}"),
        winners
            .first(early - glance..before, |it| it == winners.at(before))
            .filter(|_| is_taken),
    ) {
        judge_next_round(&scene, findings, Part::EarlyPress, &sequel, why);
    }
    Ok(())
}

/// A foul may be shown, be sounded, stop the round or bar its seat, and clear must put it right.
fn try_a_foul(
    session: &mut Session<'_>,
    findings: &mut Findings,
    survey: &Survey,
    ready: Progress,
) -> Result<()> {
    let (part, seat) = (Part::Foul, findings.winners[0]);
    let play = |session: &mut Session<'_>, is_early: bool| {
        let mut trial = Trial::resume(session, ready.clone());
        let early = trial.now();
        if is_early {
            trial.press(seat)?;
        }
        trial.wait_until(early + trial.session.response() + 2.0 * LAG)?;
        let (fouled, shown) = (trial.save(), trial.now());
        let started = trial.start()?;
        trial.pause(started, findings.delay)?;
        trial.press(seat)?;
        trial.wait(LAG)?;
        anyhow::Ok((trial.finish()?, early..shown, fouled))
    };
    let ((fair, ..), (foul, span, fouled)) = (play(session, false)?, play(session, true)?);
    let scene = Scene::new(session, foul);
    let (own, end) = (&scene.reading.record.views, fair.record.end);
    let differs = |at: f64| own.at(at) != fair.record.views.at(at);
    let mut moments = own
        .during(span.start + session.response()..end)
        .map(|it| it.0)
        .chain([span.end, end]);
    let is_noticed = moments.any(|at| differs(at) && differs(at + 3.0 * session.glance))
        || scene.sounds_beyond(&fair, span.start..end);
    let solo = &survey.solos[seat];
    let later = solo.pressed + span.end - span.start;
    let timer = session
        .layout
        .timer
        .as_ref()
        .map(|it| it.cells())
        .unwrap_or_default();
    let mut cells = own
        .at(span.end)
        .iter()
        .zip(solo.kept.record.views.at(later))
        .enumerate();
    let lengths = [
        Heard::overlap(&scene.reading.sounds, &span),
        Heard::overlap(&solo.kept.sounds, &(solo.pressed..later)),
    ];
    let is_like_a_win = cells.all(|(cell, (one, other))| one == other || timer.contains(&cell))
        && (lengths[0] - lengths[1]).abs() < 0.1;
    findings.tried(part);
    if !is_noticed {
        scene.fail(
            findings,
            part,
            "the early press to be a foul",
            end,
            "it changed nothing",
        );
    } else if is_like_a_win {
        scene.fail(
            findings,
            part,
            "the early press to be a foul",
            span.end,
            "it looked and sounded like a win",
        );
    }
    let mut trial = Trial::resume(session, fouled);
    trial.clear()?;
    let cleared = trial.save();
    let (scene, sequel) = play_sequel(session, findings, cleared, &[])?;
    judge_next_round(&scene, findings, part, &sequel, ", with the foul cleared");
    Ok(())
}
