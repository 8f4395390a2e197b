//! Plays a design as a quiz buzzer, to find its seats' keys and its host's controls.
//!
//! It knows nothing of what the outputs mean. A key is known by leaving them otherwise than they
//! would have been without it, and by shutting the other keys out.

mod host;
mod inputs;
mod probe;
mod search;
mod seats;
mod unclear;

use std::time::Duration;

use super::Draft;
use super::trial::Trial;
use crate::quiz::{self, Controls, Host, LONG_PRESS, Lines, Move, only};
use crate::wiring::{Basis, Level, Part, Role};
pub use inputs::{Inputs, all_of};
use probe::Probe;
pub use unclear::Unclear;

/// Unless the design `is_buzzer`, it looks only briefly, and takes nothing less than a lockout.
pub fn find(
    draft: &Draft,
    inputs: &Inputs,
    trial: &mut Trial,
    is_buzzer: bool,
) -> Result<Controls, Unclear> {
    let has_seats = inputs.lines.iter().any(|it| it.role == Role::Seats);
    match inputs.has_keypad() && !has_seats {
        // The seats may have keys of their own beside it.
        true if inputs.groups().is_ok_and(|it| it[0].is_named) => {
            play(draft, inputs, trial, false).or(Err(Unclear::Keypad))
        }
        true => Err(Unclear::Keypad),
        false => play(draft, inputs, trial, is_buzzer),
    }
}

fn play(
    draft: &Draft,
    inputs: &Inputs,
    trial: &mut Trial,
    is_buzzer: bool,
) -> Result<Controls, Unclear> {
    let groups = inputs.groups()?;
    let mut probe = Probe::new(draft, &inputs.lines, trial);
    let found = search::find(&mut probe, inputs, &groups, is_buzzer);
    probe.trial.renew_effort();
    let controls = found.and_then(|mut hit| {
        let (host, resets) = host::find(&mut probe, inputs, &mut hit)?;
        let seats = seats::find(&mut probe, inputs, &hit, host)?;
        let controls = Controls {
            lines: inputs.lines.clone(),
            rest: hit.plan.rest,
            resets,
            host,
            are_numbered: hit.group.is_numbered,
            are_told_apart: seats.are_told_apart,
            seats: seats.seats,
            touch: probe.touch,
        };
        let is_sure =
            hit.quality.is_convincing() || is_buzzer && (hit.group.is_named || groups.len() == 1);
        let names = Vec::from_iter(hit.group.lines.iter().map(|&it| &*inputs.lines[it].name));
        // If the host has one of a row of keys, only a design that works shows which.
        let is_mixed = host.lines() & all_of(&hit.group.lines) != 0;
        let works = hit.quality.is_convincing()
            && controls.are_told_apart
            && !matches!(host, Host::Buttons { clear: None, .. });
        Some(match is_sure {
            _ if is_mixed && !works => Err(Unclear::MixedKeys(names.join(", "))),
            _ if controls.seats.len() < 2 => Err(Unclear::NoKeys),
            true => Ok(controls),
            false => Err(Unclear::NoLockout(names.join(", "))),
        })
    });
    controls.unwrap_or_else(|| Err(probe.why_not()))
}

/// Gives the `guessed` ports the levels and the roles that were found.
pub fn connect(draft: &mut Draft, controls: &Controls, guessed: &[usize]) {
    let (clear, start) = match controls.host {
        Host::Buttons { clear, start } | Host::Switch { clear, start } => (clear, Some(start)),
        Host::Clear { line, .. } => (Some(line), None),
        Host::None => (None, None),
    };
    let role_of = |line: usize| match controls.seats.iter().find(|it| it.line == line) {
        Some(seat) if seat.is_live => Role::Seats,
        _ if start == Some(line) => Role::Start,
        _ if clear == Some(line) => Role::Clear,
        _ if controls.resets & only(line) != 0 => Role::Reset,
        _ => Role::Any,
    };
    for &place in guessed {
        let own = (0..controls.lines.len()).filter(|&it| controls.lines[it].place == place);
        let own = Vec::from_iter(own);
        let Some(&middle) = own.get(own.len() / 2) else {
            continue;
        };
        let role = Some(role_of(middle)).filter(|&role| own.iter().all(|&it| role_of(it) == role));
        let (role, starts) = (
            role.unwrap_or_default(),
            Level::of(controls.rest & only(middle) != 0),
        );
        let was = &draft.wiring.0[place];
        let is_switch = match role {
            Role::Start => matches!(controls.host, Host::Switch { .. }),
            _ => matches!(was.part, Part::Switch { .. }) && role != Role::Seats,
        };
        let part = match is_switch {
            true => Part::Switch { starts, role },
            false => Part::Button {
                active: starts.opposite(),
                role,
            },
        };
        let basis = if part == was.part {
            was.basis
        } else {
            Basis::Behaviour
        };
        draft.connect(place, part, basis);
    }
}

/// Plays a round that nobody wins, and one for each seat, for `trial` to see what the outputs do.
pub fn demonstrate(controls: &Controls, trial: &mut Trial) -> Option<()> {
    /// Each number of a usual round has then shown, and its alarm.
    const ROUND: usize = 35;
    let Controls { touch, .. } = *controls;
    let ticks = |trial: &Trial, seconds: f64| trial.circuit.ticks(Duration::from_secs_f64(seconds));
    let set = |trial: &mut Trial, held: Lines| {
        let inputs = quiz::inputs(&controls.lines, controls.rest ^ held);
        trial.simulation.as_mut()?.set(&inputs).ok()
    };
    trial.power_up(&quiz::inputs(&controls.lines, controls.rest))?;
    let mut held = 0;
    for step in controls
        .preparing()
        .into_iter()
        .chain(controls.host.opening())
    {
        for (lines, seconds) in step.steps(&mut held, touch) {
            set(trial, lines)?;
            trial.wave(ticks(trial, seconds))?;
        }
    }
    let open = trial.simulation.as_ref()?.snapshot();
    let watch = |trial: &mut Trial, seconds: usize| {
        (0..2 * seconds).try_for_each(|_| trial.run(ticks(trial, 0.5)).map(drop))
    };
    watch(trial, 1)?;
    trial.note_rest()?;
    for seat in controls.seats.iter().rev() {
        trial.simulation.as_mut()?.restore(&open);
        for (lines, seconds) in Move::Tap(only(seat.line)).steps(&mut held, touch) {
            set(trial, lines)?;
            trial.run(ticks(trial, seconds.max(touch.press)))?;
        }
        watch(trial, LONG_PRESS.ceil() as usize)?;
    }
    // The last win is left to stand, for a timer on the answer.
    watch(trial, 10)?;
    trial.simulation.as_mut()?.restore(&open);
    watch(trial, ROUND)
}
