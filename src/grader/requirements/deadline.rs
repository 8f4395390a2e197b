//! A timer that is left to run out, for R4 and R6.

use anyhow::Result;
use itertools::Itertools;

use super::countdown::{judge_beep, judge_steps, opening, wait_for};
use super::presses::judge_refusal;
use super::scene::Scene;
use super::survey::Survey;
use super::{Findings, LAG};
use crate::layout::{Time, Timer};
use crate::parts::Part;
use crate::session::Session;
use crate::story::list;

/// Longer than it takes a ones digit to wrap round.
const AFTERMATH: f64 = 11.0;
/// How soon after 0 the alarm must begin.
const ALARM: f64 = 1.3;
const TIMED: [Part; 4] = [Part::Limit, Part::Countdown, Part::Zero, Part::Alarm];

/// A timer to try, and the parts that its limit, its steps, its 0 and its alarm count for.
struct Countdown {
    /// The seat whose win sets it off.
    winner: Option<usize>,
    limit: u32,
    parts: [Part; 4],
}

pub fn let_time_run_out(
    session: &mut Session<'_>,
    findings: &mut Findings,
    survey: &Survey,
) -> Result<()> {
    let exercise = session.exercise;
    judge_beep(
        &Scene::new(session, survey.untouched.clone()),
        findings,
        survey.started,
    );
    if exercise.parts.answer_timer {
        let parts = if exercise.has_round_timer() {
            [Part::AnswerTimer; 4]
        } else {
            TIMED
        };
        time_the_answer(session, findings, survey, parts)?;
    }
    if !exercise.has_round_timer() {
        Ok(())
    } else if session.layout.timer.is_some() {
        run_out(
            session,
            findings,
            &Countdown {
                winner: None,
                limit: exercise.limit,
                parts: TIMED,
            },
        )
    } else {
        explain_no_timer(session, findings, survey)
    }
}

fn time_the_answer(
    session: &mut Session<'_>,
    findings: &mut Findings,
    survey: &Survey,
    parts: [Part; 4],
) -> Result<()> {
    let Some(&winner) = findings.winners.last() else {
        return Ok(());
    };
    let Some((timer, _)) = session.layout.answer_timer.clone() else {
        let (solo, spare) = (&survey.solos[winner], session.controls.spare());
        let scene = Scene::new(session, solo.kept.clone());
        match unread(&scene, solo.pressed + session.response()) {
            Some(reason) => findings.doubt(&[Part::AnswerTimer], &reason),
            None if spare.is_empty() => {
                let at = solo.others[0].1 - 2.0 * session.glance;
                scene.fail_at(
                    findings,
                    Part::AnswerTimer,
                    "the time for the answer to count down",
                    at,
                );
            }
            None => {
                let names = session.spare_names();
                findings.doubt(
                    &[Part::AnswerTimer],
                    &format!("no timer ran after a win. Does one of {names} start it?"),
                );
            }
        }
        return Ok(());
    };
    findings.tried(Part::AnswerTimer);
    let round_timer = session.layout.timer.replace(timer);
    let limit = session.exercise.answer_limit();
    run_out(
        session,
        findings,
        &Countdown {
            winner: Some(winner),
            limit,
            parts,
        },
    )?;
    session.layout.timer = round_timer;
    Ok(())
}

/// Why a timer may be there, after `from`, and only not be read.
fn unread(scene: &Scene<'_>, from: f64) -> Option<String> {
    /// More than a blink and the end of a beep give.
    const MANY_VIEWS: usize = 4;
    let (record, panel) = (&scene.reading.record, &scene.session.panel);
    let moves = |&cell: &usize| {
        let values = record.views.during(from..record.end).map(|it| it.1[cell]);
        record.restless[cell] || values.unique().count() >= MANY_VIEWS
    };
    let name = |cell| {
        panel
            .port_text(cell, record.views.at(from))
            .map_or("the display", |it| it.0)
    };
    let moving = (0..panel.cells.len()).filter(moves).map(name).dedup();
    let names = list(moving.chain(panel.unseen.iter().map(String::as_str)));
    let is_lively = record
        .views
        .during(from..record.end)
        .map(|it| it.1)
        .unique()
        .count()
        > MANY_VIEWS;
    match names.is_empty() {
        true => is_lively.then(|| {
            "its lamps change by themselves, but not as a number. Are they the timer?".to_owned()
        }),
        false => Some(format!(
            "no number was seen to count down, but {names} may hold one. How is the time shown?"
        )),
    }
}

fn explain_no_timer(
    session: &mut Session<'_>,
    findings: &mut Findings,
    survey: &Survey,
) -> Result<()> {
    let (limit, untouched) = (session.exercise.limit, &survey.untouched);
    let (started, end) = (survey.started, untouched.record.end);
    let is_shut = match findings.winners.first() {
        Some(&seat) => {
            let mut trial = session.trial()?;
            trial.start()?;
            trial.wait_until(end)?;
            let pressed = trial.press(seat)?;
            let reading = trial.finish()?;
            Scene::new(session, reading)
                .shown_from(seat, pressed)
                .is_none()
        }
        None => false,
    };
    let (scene, part) = (Scene::new(session, untouched.clone()), Part::Countdown);
    let (expected, at) = (
        format!("a timer to count down from {limit}"),
        started + session.host_response() + 3.0,
    );
    let timed = [&TIMED[..], &[Part::Stop, Part::LastSecond, Part::LatePress]].concat();
    if Timer::find(
        &session.panel,
        &untouched.record.views,
        started..end,
        limit,
        1,
    )
    .is_some()
    {
        scene.fail(findings, part, &expected, at, "it counted up");
    } else if let Some(reason) = unread(&scene, started + session.host_response()) {
        findings.doubt(&timed, &reason);
    } else if session.layout.answer_timer.is_some() {
        let seen = "the timer did not run until a seat won. If the answer is to be timed, set answer_timer = true";
        scene.fail(findings, part, &expected, at, seen);
    } else if is_shut && untouched.record.views.first_change(at..end).is_some() {
        findings.doubt(&timed, "the round ends by itself, but no number was seen to count down. How is the time shown?");
    } else {
        scene.fail_at(findings, part, &expected, at);
    }
    Ok(())
}

fn run_out(
    session: &mut Session<'_>,
    findings: &mut Findings,
    countdown: &Countdown,
) -> Result<()> {
    let &Countdown {
        winner,
        limit,
        parts: [limit_part, steps_part, zero_part, alarm_part],
    } = countdown;
    let seats = if winner.is_none() {
        findings.winners.clone()
    } else {
        Vec::new()
    };
    let mut trial = session.trial()?;
    let mut begun = trial.start()?;
    if let Some(seat) = winner {
        trial.pause(begun, findings.delay)?;
        begun = trial.press(seat)?;
    }
    wait_for(&mut trial, 0)?;
    trial.pause(trial.now(), AFTERMATH)?;
    let waited = trial.now();
    let presses = seats.into_iter().map(|seat| Ok((seat, trial.press(seat)?)));
    let presses = presses.collect::<Result<Vec<_>>>()?;
    let reading = trial.finish()?;
    let scene = Scene::new(session, reading);
    let times = &scene.reading.times;

    let first = opening(session, &scene.reading, begun, Some(limit));
    let wrong = first.map_or(Some(begun + session.host_response()), |it| {
        (it.1 != limit).then_some(it.0)
    });
    let wrong = wrong.map(|at| at.max(begun + session.glance));
    scene.forbid(
        findings,
        limit_part,
        &format!("the timer to begin at {limit}"),
        wrong,
    );
    let Some(first) = first else {
        return Ok(());
    };
    let counts = judge_steps(&scene, findings, steps_part, begun, first);
    let has_time = times
        .first(first.0..waited, |it| it.seconds() > Some(0))
        .unwrap_or(waited);
    let zero = times.first(has_time..waited, |it| *it == Time::Seconds(0));
    let last = times
        .first(first.0..waited, |it| *it == Time::Seconds(1))
        .filter(|_| counts);
    findings.counts |= counts;
    let moments = Vec::from_iter(
        times
            .during(first.0..zero.unwrap_or(waited))
            .skip(1)
            .map(|it| it.0),
    );
    let gaps = moments
        .windows(2)
        .map(|it| it[1] - it[0])
        .sorted_by(f64::total_cmp);
    findings.step = gaps
        .as_slice()
        .get(gaps.len() / 2)
        .copied()
        .or(counts.then_some(1.0));
    if winner.is_none() {
        (findings.opening, findings.counts, findings.reaches_zero) =
            (Some(first.1), counts, zero.is_some());
        findings.first_second = times.first_change(first.0..waited).map(|at| at - begun);
    }
    let (end, is_over) = match (zero, last) {
        (Some(zero), _) if times.at(zero - session.glance).seconds() == Some(1) || !counts => {
            let moved = times.first_change(zero..waited);
            (
                zero,
                !scene.forbid(findings, zero_part, "the timer to stay at 0", moved),
            )
        }
        (_, Some(last)) => {
            scene.fail_at(findings, zero_part, "0 to follow 1", last + 1.5);
            (last + 1.0, false)
        }
        _ => return Ok(()),
    };
    if session.exercise.parts.alarm {
        judge_alarm(&scene, findings, alarm_part, begun, end);
    }
    for (seat, pressed) in presses.into_iter().filter(|_| is_over) {
        judge_refusal(&scene, findings, seat, pressed);
    }
    Ok(())
}

fn judge_alarm(scene: &Scene<'_>, findings: &mut Findings, part: Part, begun: f64, zero: f64) {
    let (reading, expected) = (&scene.reading, "an alarm as the time ran out");
    let due = zero + scene.session.glance..zero + ALARM;
    findings.tried(part);
    if reading.sound_in(due.clone()).is_some() {
        return;
    }
    // What came at once was the beep of the start, or of the win.
    let at_once = begun + scene.session.host_response() + LAG;
    let early = reading
        .sounds
        .iter()
        .rfind(|it| it.start > at_once && it.start < zero);
    if let Some(late) = reading.sound_in(due.end..zero + AFTERMATH) {
        let seen = format!("the alarm came late, {:.1} s after that", late.start - zero);
        scene.fail(findings, part, expected, late.start, &seen);
    } else if let Some(early) = early {
        let seen = format!(
            "the alarm came early: it began {:.1} s before, and was over by then",
            zero - early.start
        );
        scene.fail(findings, part, expected, zero, &seen);
    } else {
        scene.fail_for_silence(findings, part, expected, zero..due.end);
    }
}
