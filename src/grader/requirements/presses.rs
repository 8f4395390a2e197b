//! R1, R3 and R5: every seat can win, and its win is shown and shuts the others out.

use std::ops::Range;

use anyhow::Result;

use super::scene::Scene;
use super::survey::{Solo, Survey};
use super::{Findings, LAG};
use crate::layout::Flaw;
use crate::parts::Part;
use crate::senses::Heard;
use crate::session::Session;
use crate::story::list;

/// A lead that no debounce may take for a tie, at the least.
const CLEAR_LEAD: f64 = 0.06;

pub fn judge_every_seat(session: &Session<'_>, findings: &mut Findings, survey: &Survey) {
    let (marks, seats) = (&session.layout.marks, &session.controls.seats);
    findings.winners = marks.winners();
    findings.tried(Part::EverySeat);
    findings.tried(Part::SeatCount);
    if let Some(asked) = session
        .exercise
        .seats
        .filter(|&it| it as usize != seats.len())
    {
        let names = list((0..seats.len()).map(|it| session.seat_name(it)));
        let seen = format!("it has {}: {names}", seats.len());
        let scene = Scene::new(session, survey.untouched.clone());
        scene.fail(
            findings,
            Part::SeatCount,
            &format!("{asked} seats"),
            survey.started,
            &seen,
        );
    }
    if let Some(reason) = &session.doubtful_seat {
        findings.doubt(&[Part::EverySeat], reason);
    }
    for (seat, solo) in survey.solos.iter().enumerate() {
        let (scene, name) = (
            Scene::new(session, solo.kept.clone()),
            session.seat_name(seat),
        );
        let at = marks.moment.max(solo.pressed + session.glance);
        let is_shut = |&(other, later): &(usize, f64)| scene.shown_from(other, later).is_none();
        let mut rivals = solo
            .others
            .iter()
            .filter(|it| findings.winners.contains(&it.0))
            .peekable();
        let shuts_out = rivals.peek().is_some() && rivals.all(is_shut);
        let sounds = scene.sounds_beyond(&survey.untouched, solo.pressed..at);
        let expected = match marks.flaws[seat] {
            None => {
                findings.tried(Part::Number);
                continue;
            }
            Some(Flaw::Unseen) if !(seats[seat].is_live || shuts_out || sounds) => {
                scene.fail(
                    findings,
                    Part::EverySeat,
                    &format!("{name} to win"),
                    at,
                    "no output changed",
                );
                continue;
            }
            Some(Flaw::Illegible) => {
                findings.doubt(&[Part::Number], "each seat lights another shape, but not a digit. In what order are the segments?");
                continue;
            }
            // The pins tell the seats apart, so it is the grader that cannot.
            Some(flaw @ (Flaw::Unseen | Flaw::LikeNoWinner | Flaw::SameAs(_)))
                if session.controls.are_told_apart
                    && seats[seat].is_live
                    && findings.winners.len() < 2
                    || flaw == Flaw::LikeNoWinner && findings.winners.is_empty() =>
            {
                findings.doubt(&[Part::Number], "a press changes the outputs, but no seat was read in them. How is the winner shown?");
                continue;
            }
            Some(Flaw::Unseen | Flaw::LikeNoWinner) => {
                format!("{name}'s win to look other than no win")
            }
            Some(Flaw::SameAs(twin)) => format!(
                "{name}'s win to look other than {}'s",
                session.seat_name(twin)
            ),
            Some(Flaw::WrongLabel(label)) => format!("{name} to show as {label}"),
        };
        scene.fail_at(findings, Part::Number, &expected, at);
    }
}

pub fn judge_wins(session: &Session<'_>, findings: &mut Findings, survey: &Survey) {
    for seat in findings.winners.clone() {
        let Solo {
            ref kept,
            pressed,
            ref others,
        } = survey.solos[seat];
        let (scene, glance) = (Scene::new(session, kept.clone()), session.glance);
        let due = pressed..pressed + session.response() + LAG;
        findings.tried(Part::WinSound);
        if Heard::overlap(&survey.untouched.sounds, &due) > due.end - due.start - 2.0 * glance {
            findings.doubt(
                &[Part::WinSound],
                "the speaker sounds with no press too. Does its pitch change at a win?",
            );
        } else if !scene.sounds_beyond(&survey.untouched, due.clone()) {
            match kept.sound_in(due.clone()) {
                Some(_) => scene.fail(
                    findings,
                    Part::WinSound,
                    "a sound",
                    pressed,
                    "there was no more than with no press",
                ),
                None => scene.fail_for_silence(findings, Part::WinSound, "a sound", due),
            }
        }
        let (alone, end) = (others[0].1 - glance, pressed + lasting(session, findings));
        let is_frozen = judge_frozen(&scene, findings, pressed..alone);
        let shown = scene
            .shown_from(seat, pressed)
            .unwrap_or(session.layout.marks.moment);
        let lost = |span: Range<f64>| {
            kept.winners
                .first(span, |&it| it != Some(seat))
                .filter(|&at| at < end)
        };
        let expected = format!("{}'s win to stay", session.seat_name(seat));
        if scene.forbid(
            findings,
            Part::Hold,
            &format!("{expected} until clear"),
            lost(shown..alone),
        ) || end < alone
        {
            continue;
        }
        let after = alone..kept.record.end + LAG;
        let taken = kept
            .winners
            .first(after.clone(), |&it| it.is_some_and(|it| it != seat))
            .filter(|&at| at < end);
        let taken = taken.or(lost(after.clone()));
        scene.forbid(findings, Part::Lockout, &expected, taken);
        if is_frozen && taken.is_none() {
            scene.forbid(
                findings,
                Part::Stop,
                "the time to stay",
                kept.times.first_change(after),
            );
        }
    }
}

/// For how long a win stays by itself. What comes after is no fault of the lockout.
fn lasting(session: &Session<'_>, findings: &Findings) -> f64 {
    findings
        .fades_after
        .map_or(session.layout.answer_time(), |it| it - LAG)
}

/// The time of the press that begins `span` must show until its end. Says whether it does.
pub fn judge_frozen(scene: &Scene<'_>, findings: &mut Findings, span: Range<f64>) -> bool {
    let (times, session) = (&scene.reading.times, scene.session);
    let before = times.at(span.start - 2.0 * session.glance);
    let Some(seconds) = before.seconds().filter(|_| findings.opening.is_some()) else {
        return false;
    };
    // One more second may end while the press is debounced, or be on its way to the display.
    let settled = span.start + session.response() + LAG;
    let mut changes = times
        .during(span.start - 2.0 * session.glance..span.end)
        .skip(1)
        .peekable();
    let step = changes
        .next_if(|&(at, it)| at < settled && it.seconds().is_some_and(|it| it + 1 == seconds));
    let wrong = changes.next().map(|it| it.0.max(span.start));
    if wrong.is_none() && step.is_some_and(|it| it.0 > settled - LAG) {
        findings
            .advice
            .push("Stop: the timer takes one more step after a win.".to_owned());
    }
    let hint = match wrong.and_then(|at| times.at(at).seconds()) {
        Some(later) if later > seconds && session.layout.answer_timer.is_some() => {
            " (unless answer_timer = true)"
        }
        _ => "",
    };
    !scene.forbid(
        findings,
        Part::Stop,
        &format!("the timer to stop at {seconds} and stay{hint}"),
        wrong,
    )
}

/// Every other seat goes down soon after the first, while that is still held.
pub fn try_close_seconds(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let touch = session.controls.touch;
    let lead = CLEAR_LEAD.max(1.5 * touch.least);
    for first in findings.winners.clone() {
        let mut trial = session.trial()?;
        let started = trial.start()?;
        trial.pause(started, findings.delay)?;
        let (own, name) = (trial.key(first), trial.session.seat_name(first).to_owned());
        let all = (0..trial.session.controls.seats.len()).fold(0, |all, it| all | trial.key(it));
        let pressed = trial.now();
        trial.tell(format!(
            "pressed {name}, and all the other seats {:.0} ms later",
            lead * 1e3
        ));
        trial.hold(own, lead)?;
        trial.hold(all, (touch.press - lead).max(CLEAR_LEAD))?;
        trial.hold(all & !own, touch.press)?;
        trial.wait(trial.session.response() + LAG)?;
        let reading = trial.finish()?;
        let scene = Scene::new(session, reading);
        let (winners, end) = (
            &scene.reading.winners,
            scene
                .reading
                .record
                .end
                .min(pressed + lasting(session, findings)),
        );
        let another = winners.first(
            pressed..end.max(pressed + lead + 2.0 * session.response()),
            |it| it.is_some_and(|it| it != first),
        );
        let is_lost = *winners.at(end) != Some(first) && !findings.has_failed(Part::Hold);
        scene.forbid(
            findings,
            Part::Lockout,
            &format!("{name} to win"),
            another.or(is_lost.then_some(end)),
        );
    }
    Ok(())
}

pub fn judge_refusal(scene: &Scene<'_>, findings: &mut Findings, seat: usize, pressed: f64) {
    let before = pressed - 2.0 * scene.session.glance;
    if scene.reading.seconds_at(before) == Some(0)
        && *scene.reading.winners.at(before) != Some(seat)
    {
        let taken = scene.shown_from(seat, pressed).map(|at| at.max(pressed));
        let expected = format!("{} to be too late", scene.session.seat_name(seat));
        scene.forbid(findings, Part::LatePress, &expected, taken);
    }
}
