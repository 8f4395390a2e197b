//! Habits of parlor's own buzzer that no requirement asks for.

use anyhow::Result;

use super::requirements::{Findings, Winner};
use super::trial::{CLEAR, PRESS, START, Session, Trial, seat};
use super::wiring::Pin;

/// Under 50 scans a second, a display flickers.
const SLOWEST_STEADY_SCAN: f64 = 0.02;

pub fn gather(session: &mut Session<'_>, findings: &Findings) -> Result<Vec<String>> {
    let mut advice = Vec::new();
    if session.ghosts {
        advice.push(
            "Ghosting: one digit follows another with no dark gap, so a real display would smear."
                .to_owned(),
        );
    }
    if session.scan > SLOWEST_STEADY_SCAN {
        advice.push(format!(
            "Flicker: the display is scanned only {:.0} times a second.",
            1.0 / session.scan
        ));
    }
    if let Some(length) = findings
        .first_second
        .filter(|&length| findings.counts && length < 0.9)
    {
        advice.push(format!(
            "A whole first second: the timer's first step came {length:.2} s after start."
        ));
    }
    if let [low, .., high] = findings.winners[..] {
        for habit in [noise, held_seat, order, ties, lamp, held_clear, held_start] {
            advice.extend(habit(session.trial()?, low, high)?);
        }
    }
    if findings.counts && session.exercise.limit > 4 {
        advice.extend(second_start(session.trial()?)?);
    }
    Ok(advice)
}

type Advice = Result<Option<String>>;

fn if_so(is_due: bool, advice: &str) -> Advice {
    Ok(is_due.then(|| advice.to_owned()))
}

/// The number on the left once the last press has had its effect.
fn verdict(trial: &mut Trial<'_, '_>) -> Result<Option<u8>> {
    let deadline = trial.now() + 0.8;
    trial.wait(trial.session.response())?;
    while trial.seen().seat().is_none() && trial.now() < deadline {
        trial.wait(0.05)?;
    }
    Ok(trial.seen().seat())
}

fn noise(mut trial: Trial<'_, '_>, _: Winner, high: Winner) -> Advice {
    trial.start()?;
    trial.hold_cycles(seat(high.seat), 1)?;
    if_so(
        verdict(&mut trial)? == Some(high.number),
        "Noise: a spike of one cycle on a seat's wire wins the round.",
    )
}

fn held_seat(mut trial: Trial<'_, '_>, _: Winner, high: Winner) -> Advice {
    for buttons in [0, START, 0] {
        trial.hold(buttons | seat(high.seat), PRESS)?;
    }
    if_so(
        verdict(&mut trial)? == Some(high.number),
        "Held buttons: one that is held down through start wins at once.",
    )
}

fn order(mut trial: Trial<'_, '_>, low: Winner, high: Winner) -> Advice {
    let mut is_kept = true;
    for (first, second) in [(low, high), (high, low)] {
        trial.start()?;
        trial.hold_cycles(seat(first.seat), 1)?;
        trial.hold(seat(first.seat) | seat(second.seat), PRESS)?;
        is_kept &= verdict(&mut trial)? == Some(first.number);
        trial.tap(CLEAR)?;
    }
    if_so(
        !is_kept,
        "Order: a seat that is first by one cycle does not always win.",
    )
}

fn ties(mut trial: Trial<'_, '_>, low: Winner, high: Winner) -> Advice {
    let mut verdicts = Vec::new();
    for _ in 0..2 {
        trial.start()?;
        trial.hold(seat(low.seat) | seat(high.seat), PRESS)?;
        verdicts.push(verdict(&mut trial)?);
        trial.tap(CLEAR)?;
    }
    if verdicts
        .iter()
        .any(|verdict| ![Some(low.number), Some(high.number)].contains(verdict))
    {
        return if_so(
            true,
            "Ties: when two seats press in the same cycle, neither's number shows.",
        );
    }
    if_so(
        verdicts[0] == verdicts[1],
        "Ties: the same seat won two in a row; they could take turns.",
    )
}

fn lamp(mut trial: Trial<'_, '_>, low: Winner, high: Winner) -> Advice {
    trial.start()?;
    trial.tap(seat(high.seat))?;
    trial.tap(seat(low.seat))?;
    trial.wait(0.6)?;
    let is_wrong = trial.session.exercise.wiring.has(Pin::Lamps) && trial.lamps != 1 << high.seat;
    if_so(
        is_wrong,
        "Lamps: after a win, the winner's lamp is not the only one lit.",
    )
}

fn held_clear(mut trial: Trial<'_, '_>, _: Winner, high: Winner) -> Advice {
    for buttons in [0, START, 0, seat(high.seat), 0] {
        trial.hold(buttons | CLEAR, PRESS)?;
    }
    if_so(
        verdict(&mut trial)? == Some(high.number),
        "Held buttons: a round can be opened and won while clear is held.",
    )
}

fn held_start(mut trial: Trial<'_, '_>, _: Winner, high: Winner) -> Advice {
    trial.wait_to_start()?;
    for buttons in [0, 0, seat(high.seat), 0] {
        trial.hold(buttons | START, PRESS)?;
    }
    if_so(
        verdict(&mut trial)? != Some(high.number),
        "Held buttons: no press counts while start is held, so a two-way switch would not work.",
    )
}

fn second_start(mut trial: Trial<'_, '_>) -> Advice {
    trial.start()?;
    trial.wait(2.0)?;
    let before = trial.seen().seconds();
    trial.tap(START)?;
    if_so(
        before.is_some() && trial.seen().seconds() > before,
        "Start: a second press of it begins the countdown again.",
    )
}
