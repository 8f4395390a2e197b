//! The presses nearest the end of the time.

use anyhow::Result;

use super::countdown::{opening, wait_for};
use super::presses::{judge_frozen, judge_refusal};
use super::scene::Scene;
use super::{Findings, LAG};
use crate::parts::Part;
use crate::session::Session;

/// A press in the last second is in time, and one just after it is not.
pub fn press_on_each_side(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let (Some(&first), Some(&last), Some(_)) = (
        findings.winners.first(),
        findings.winners.last(),
        findings.opening,
    ) else {
        return Ok(());
    };
    // A slow design needs the rest of that second, or more, to take a press in.
    let needed = session.controls.touch.press + 4.0 * session.glance + 0.2;
    let last_second = findings.step.map(|step| 1 + (needed / step) as u32);
    let mut trial = session.trial()?;
    trial.start()?;
    if let Some(last_second) = last_second
        && wait_for(&mut trial, last_second)?
    {
        let pressed = trial.press(last)?;
        trial.wait(2.5)?;
        let reading = trial.finish()?;
        let scene = Scene::new(session, reading);
        let is_refused = scene.shown_from(last, pressed).is_none();
        if !scene.forbid(
            findings,
            Part::LastSecond,
            "it to win",
            is_refused.then_some(pressed + session.response()),
        ) {
            judge_frozen(&scene, findings, pressed..scene.reading.record.end);
        }
    }
    if !findings.reaches_zero {
        return Ok(());
    }
    let mut trial = session.trial()?;
    trial.start()?;
    wait_for(&mut trial, 0)?;
    trial.wait(0.05)?;
    // Two, since the mark of a void round may look like one of their numbers.
    let mut presses = vec![(last, trial.press(last)?), (first, trial.press(first)?)];
    trial.wait(LAG)?;
    let restarted = match trial.session.controls.host.has_start_button() {
        true => Some(trial.start()?),
        false => None,
    };
    trial.wait(1.0)?;
    let again = trial.press(last)?;
    let reading = trial.finish()?;
    let scene = Scene::new(session, reading);
    // With no clear before it, start may do nothing or open a whole new round.
    let fresh = restarted.and_then(|at| opening(session, &scene.reading, at, findings.opening));
    if fresh.is_none_or(|it| Some(it.1) != findings.opening) && !findings.has_failed(Part::Zero) {
        let moved = restarted.and_then(|at| {
            scene
                .reading
                .times
                .first(at..again, |it| it.seconds() > Some(0))
        });
        scene.forbid(findings, Part::Zero, "0 to stay, or a fresh round", moved);
        presses.push((last, again));
    }
    for (seat, pressed) in presses {
        judge_refusal(&scene, findings, seat, pressed);
    }
    Ok(())
}
