//! Habits of parlor's own buzzer that no requirement asks for.

use anyhow::Result;
use itertools::Itertools;
use parlor_lab::quiz::{Host, Move, only};

use crate::requirements::{Findings, LAG};
use crate::session::Session;
use crate::trial::Trial;

/// Under 50 scans a second, a display flickers.
const SLOWEST_STEADY_SCAN: f64 = 0.02;
/// A quick finger is down for no longer.
const QUICK_PRESS: f64 = 0.1;

type Advice = Result<Option<&'static str>>;

pub fn gather(session: &mut Session<'_>, findings: &Findings) -> Result<Vec<String>> {
    let mut advice = Vec::from_iter(findings.advice.iter().unique().cloned());
    let least = session.controls.touch.least;
    let first_second = findings
        .first_second
        .filter(|&it| findings.counts && it < 0.9);
    advice.extend([
        session.ghosts.then(|| "Ghosting: one digit follows another with no dark gap, so a real display would smear.".to_owned()),
        (session.scan > SLOWEST_STEADY_SCAN).then(|| format!("Flicker: the display is scanned only {:.0} times a second.", 1.0 / session.scan)),
        first_second.map(|it| format!("A whole first second: the timer's first step came {it:.2} s after start.")),
        (least > QUICK_PRESS).then(|| format!("Slow keys: a quick press can be missed, and one of {least} s was needed.")),
    ].into_iter().flatten());
    // The rest tell nothing of a design that does not hold its winner.
    if let [low, .., high] = findings.winners[..]
        && findings.fades_after.is_none()
    {
        for habit in [noise, held_seat, order, ties, lamp, held_clear, held_start] {
            advice.extend(habit(session.trial()?, low, high)?.map(str::to_owned));
        }
    }
    if findings.counts && findings.opening > Some(4) {
        advice.extend(second_start(session.trial()?)?.map(str::to_owned));
    }
    Ok(advice)
}

/// The winner, once the last press has had its effect.
fn verdict(trial: &mut Trial<'_, '_>) -> Result<Option<usize>> {
    trial.wait(trial.session.response() + trial.session.layout.marks.least_stay)?;
    let deadline = trial.now() + LAG;
    while trial.winner_shown().is_none() && trial.now() < deadline {
        trial.wait(0.05)?;
    }
    Ok(trial.winner_shown())
}

fn cycle(trial: &Trial<'_, '_>) -> u64 {
    trial.session.circuit.ticks_per_cycle()
}

/// The lines of clear and start, where each is a button.
fn buttons(trial: &Trial<'_, '_>) -> Option<(u128, u128)> {
    match trial.session.controls.host {
        Host::Buttons {
            clear: Some(clear),
            start,
        } if clear != start => Some((only(clear), only(start))),
        _ => None,
    }
}

fn noise(mut trial: Trial<'_, '_>, _: usize, high: usize) -> Advice {
    trial.start()?;
    trial.hold_ticks(trial.key(high), cycle(&trial))?;
    let wins = verdict(&mut trial)? == Some(high);
    Ok(wins.then_some("Noise: a spike of one cycle on a seat's wire wins the round."))
}

fn held_seat(mut trial: Trial<'_, '_>, _: usize, high: usize) -> Advice {
    trial.perform(Move::Hold(trial.key(high)))?;
    trial.start()?;
    trial.perform(Move::Release(trial.key(high)))?;
    let host = trial.session.controls.host;
    let was_shut = host.has_idle() || matches!(host, Host::Clear { holds: true, .. });
    let wins = was_shut && verdict(&mut trial)? == Some(high);
    Ok(wins.then_some("Held buttons: one that is held down through start wins at once."))
}

/// The winner when `first` is down for some ticks, and then all of `both`.
fn race(
    trial: &mut Trial<'_, '_>,
    first: usize,
    lead: u64,
    second: usize,
) -> Result<Option<usize>> {
    let ready = trial.save();
    trial.start()?;
    trial.hold_ticks(trial.key(first), lead)?;
    trial.hold(
        trial.key(first) | trial.key(second),
        trial.session.controls.touch.press,
    )?;
    let winner = verdict(trial)?;
    trial.clear()?;
    // With nothing to clear it, it is powered up again.
    if trial.session.controls.host.clearing().is_empty() {
        trial.go_back(ready);
    }
    Ok(winner)
}

fn order(mut trial: Trial<'_, '_>, low: usize, high: usize) -> Advice {
    let lead = cycle(&trial);
    let winners = [
        race(&mut trial, low, lead, high)?,
        race(&mut trial, high, lead, low)?,
    ];
    let is_kept = winners == [Some(low), Some(high)];
    Ok((!is_kept).then_some("Order: a seat that is first by one cycle does not always win."))
}

fn ties(mut trial: Trial<'_, '_>, low: usize, high: usize) -> Advice {
    let winners = [
        race(&mut trial, low, 0, high)?,
        race(&mut trial, low, 0, high)?,
    ];
    if winners
        .iter()
        .any(|it| ![Some(low), Some(high)].contains(it))
    {
        return Ok(Some(
            "Ties: when two seats press in the same cycle, neither is shown as the one winner.",
        ));
    }
    Ok((winners[0] == winners[1])
        .then_some("Ties: the same seat won two in a row; they could take turns."))
}

/// Of a row with a lamp for each seat, beside the digit that names the winner.
fn lamp(mut trial: Trial<'_, '_>, low: usize, high: usize) -> Advice {
    let (seats, marks) = (
        trial.session.controls.seats.len(),
        trial.session.layout.marks.cells(),
    );
    let row = trial
        .session
        .panel
        .lamp_row(seats)
        .filter(|it| !marks.contains(it));
    let Some(cell) = row else {
        return Ok(None);
    };
    trial.start()?;
    let dark = trial.seen()[cell];
    trial.press(high)?;
    trial.press(low)?;
    let mut lit = 0;
    for _ in 0..12 {
        trial.wait(0.05)?;
        lit |= trial.seen()[cell] ^ dark;
    }
    Ok((lit.count_ones() != 1)
        .then_some("Lamps: after a win, the winner's lamp is not the only one lit."))
}

fn held_clear(mut trial: Trial<'_, '_>, _: usize, high: usize) -> Advice {
    let Some((clear, _)) = buttons(&trial) else {
        return Ok(None);
    };
    trial.perform(Move::Hold(clear))?;
    let idle = trial.winner_shown();
    trial.start()?;
    trial.press(high)?;
    let wins = idle != Some(high) && verdict(&mut trial)? == Some(high);
    Ok(wins.then_some("Held buttons: a round can be opened and won while clear is held."))
}

fn held_start(mut trial: Trial<'_, '_>, _: usize, high: usize) -> Advice {
    let Some((_, start)) = buttons(&trial) else {
        return Ok(None);
    };
    trial.perform(Move::Hold(start))?;
    trial.press(high)?;
    let is_refused = verdict(&mut trial)? != Some(high);
    Ok(is_refused.then_some(
        "Held buttons: no press counts while start is held, so a two-way switch would not work.",
    ))
}

fn second_start(mut trial: Trial<'_, '_>) -> Advice {
    let Some((_, start)) = buttons(&trial) else {
        return Ok(None);
    };
    trial.start()?;
    trial.wait(2.0)?;
    let before = trial.time_shown().seconds();
    trial.perform(Move::Tap(start))?;
    let begins_again = before.is_some() && trial.time_shown().seconds() > before;
    Ok(begins_again.then_some("Start: a second press of it begins the countdown again."))
}
