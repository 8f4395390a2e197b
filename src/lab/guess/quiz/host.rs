//! Which of the inputs that led into an open round is the start, and which clears.

use super::inputs::{Inputs, all_of};
use super::probe::{Moment, Plan, Probe};
use super::search::{Hit, fit_press};
use crate::guess::name;
use crate::quiz::{Host, LONG_PRESS, Lines, Move, only};
use crate::wiring::Role;

/// Gives the host's controls and the resets. `hit` is left with the plan that uses them.
pub fn find(probe: &mut Probe, inputs: &Inputs, hit: &mut Hit) -> Option<(Host, Lines)> {
    let start = find_start(probe, inputs, hit).or_else(|| named_start(probe, inputs, hit));
    if let Some(plan) = start {
        hit.plan = plan;
        fit_start_press(probe, inputs, hit);
    } else {
        hit.plan = at_open_levels(&hit.plan);
        probe.touch.host_press = probe.touch.press;
    }
    let host = find_clear(probe, inputs, hit)?;
    Some((host, hit.plan.resets))
}

/// The same with no start: what it holds is at rest so, and what it taps is a reset.
fn at_open_levels(plan: &Plan) -> Plan {
    let mut open = Plan {
        opening: Vec::new(),
        ..*plan
    };
    for step in &plan.opening {
        match step {
            Move::Hold(lines) => open.rest ^= lines,
            _ => open.resets |= step.lines(),
        }
    }
    open
}

/// `plan` with `line` at the other level at rest, and this as its opening.
fn turned(plan: &Plan, line: usize, opening: &[Move]) -> Plan {
    Plan {
        rest: plan.rest ^ only(line),
        resets: plan.resets & !only(line),
        opening: opening.to_vec(),
    }
}

/// A start is an input without which the round stays shut. A button is likelier than a level, unless
/// it is called a switch.
fn find_start(probe: &mut Probe, inputs: &Inputs, hit: &Hit) -> Option<Plan> {
    let open = at_open_levels(&hit.plan);
    let best = hit.quality.openness();
    let mut level = None;
    let given = inputs.lines.iter().position(|it| it.role == Role::Start);
    for line in inputs.controls(&hit.group) {
        let (hint, own) = (inputs.lines[line].hint, only(line));
        let is_fit = matches!(hint, Role::Start | Role::Any | Role::Seats)
            || is_misnamed(probe, inputs, hit, line);
        let is_key =
            hit.group.lines.contains(&line) && hit.plan.opening.iter().all(|it| it.lines() != own);
        if !is_fit || is_key || given.is_some_and(|it| it != line) {
            continue;
        }
        let as_it_is = turned(&turned(&open, line, &[]), line, &[]);
        let mut rests = vec![as_it_is, turned(&open, line, &[])];
        if inputs.fixed & own != 0 || hit.group.lines.contains(&line) {
            rests.retain(|it| (it.rest ^ hit.plan.rest) & own == 0);
        }
        let mut buttons = Vec::new();
        for shut in rests {
            let with = |step: Move| Plan {
                opening: vec![step],
                ..shut.clone()
            };
            let mut opens = |plan: &Plan| hit.judge(probe, inputs, plan).openness() >= best;
            if opens(&shut) {
                continue;
            }
            let holds = opens(&with(Move::Hold(own)));
            if opens(&with(Move::Tap(own))) || opens(&with(Move::LongTap(own))) {
                buttons.push((!holds, with(Move::Tap(own))));
            } else if holds && level.is_none() {
                level = Some(with(Move::Hold(own)));
            }
        }
        if level.iter().any(|it| it.opening == [Move::Hold(own)])
            && inputs.names[line].has(name::SWITCH)
        {
            break;
        }
        // One that acts only as it comes up is most likely the wrong way round.
        if let Some((_, plan)) = buttons.into_iter().min_by_key(|it| it.0) {
            return Some(plan);
        }
    }
    level
}

/// The textbook calls its host's switch clear, and a design may leave the clearing to its reset.
fn is_misnamed(probe: &mut Probe, inputs: &Inputs, hit: &Hit, line: usize) -> bool {
    let (own, resets) = (
        &inputs.lines[line],
        all_of(&inputs.those(|it| it.hint == Role::Reset)),
    );
    let has_start = inputs.lines.iter().any(|it| it.hint == Role::Start);
    if (own.hint, own.role) != (Role::Clear, Role::Any)
        || resets == 0
        || has_start
        || !hit.plan.opening.is_empty()
    {
        return false;
    }
    Won::of(probe, inputs, hit).is_some_and(|won| {
        let [by_itself, by_reset] =
            [only(line), resets].map(|it| won.is_undone_by(probe, &[Move::LongTap(it)]));
        by_reset && !by_itself
    })
}

/// One that is called so counts, though keys win without it, unless its work comes after a win.
fn named_start(probe: &mut Probe, inputs: &Inputs, hit: &Hit) -> Option<Plan> {
    let is_called = |&it: &usize| inputs.names[it].has(name::BEGIN);
    let given = inputs.lines.iter().position(|it| it.role == Role::Start);
    let line = given.or((0..inputs.lines.len())
        .filter(is_called)
        .find(|&it| inputs.lines[it].hint == Role::Start))?;
    let (own, mut plan) = (only(line), at_open_levels(&hit.plan));
    plan.resets &= !own;
    let moment = probe.enter(&plan)?;
    let key = hit.keys(inputs, &plan).first().copied();
    let mut after = |step: Move| {
        let started = probe.after(&moment, &[step])?;
        Some(probe.press(&started, key)?.left)
    };
    let (untouched, tapped, held) = (
        after(Move::Tap(0))?,
        after(Move::Tap(own))?,
        after(Move::Hold(own))?,
    );
    if given.is_none() && untouched == tapped && untouched == held {
        let won = probe.press(&moment, key)?.then;
        let [untouched, held] = [0, own].map(|it| probe.after(&won, &[Move::Hold(it)]));
        if probe.wait(&untouched?, LONG_PRESS)?.0 != probe.wait(&held?, LONG_PRESS)?.0 {
            return None;
        }
    }
    let is_level = tapped == untouched && held != untouched;
    plan.opening = vec![if is_level {
        Move::Hold(own)
    } else {
        Move::Tap(own)
    }];
    Some(plan)
}

fn fit_start_press(probe: &mut Probe, inputs: &Inputs, hit: &Hit) {
    let (found, keys) = (probe.touch, hit.keys(inputs, &hit.plan));
    let shut = probe.enter(&Plan {
        opening: Vec::new(),
        ..hit.plan
    });
    let fitted = fit_press(|press, delay| {
        probe.touch.host_press = press;
        let later = probe.pass(shut.as_ref()?, delay)?;
        let open = probe.after(&later, &hit.plan.opening)?;
        Some(probe.quality(&open, &keys)?.openness() >= hit.quality.openness())
    });
    probe.touch.host_press = fitted
        .map_or(found.host_press, |it| it.1)
        .max(found.press.min(LONG_PRESS));
}

/// A round that one key has won, and another key.
pub struct Won {
    pub moment: Moment,
    pub other: usize,
    /// With no lockout, only the timer tells that a new round is open.
    goes_by_timer: bool,
}

impl Won {
    pub fn of(probe: &mut Probe, inputs: &Inputs, hit: &Hit) -> Option<Self> {
        let (open, keys) = (probe.enter(&hit.plan)?, hit.keys(inputs, &hit.plan));
        let mut live = keys
            .into_iter()
            .filter(|&it| probe.takes(&open, it) == Some(true));
        let (first, other) = (live.next()?, live.next()?);
        let moment = probe.press(&open, Some(first))?.then;
        Some(Self {
            moment,
            other,
            goes_by_timer: hit.quality.runs && !hit.quality.locks,
        })
    }

    /// Whether `moves` take the win away, and let the other key win.
    pub fn is_undone_by(&self, probe: &mut Probe, moves: &[Move]) -> bool {
        let idly = Vec::from_iter(moves.iter().map(|&step| match step {
            Move::LongTap(_) => Move::LongTap(0),
            _ => Move::Tap(0),
        }));
        let mut undoes = || {
            let (worked, left) = (
                probe.after(&self.moment, moves)?,
                probe.after(&self.moment, &idly)?,
            );
            let has_changed = probe.wait(&worked, 0.0)?.0 != probe.wait(&left, 0.0)?.0;
            let is_open = probe.takes(&worked, self.other)?
                && (!self.goes_by_timer || probe.runs(&worked)?);
            Some(has_changed && is_open)
        };
        undoes() == Some(true)
    }
}

fn find_clear(probe: &mut Probe, inputs: &Inputs, hit: &Hit) -> Option<Host> {
    let opener = hit.plan.opening.last().copied();
    let start = opener.map(|it| it.lines().trailing_zeros() as usize);
    let host_with = |clear: Option<usize>| match (opener, start, clear) {
        (Some(Move::Hold(_)), Some(start), _) => Host::Switch { clear, start },
        (_, Some(start), _) => Host::Buttons { clear, start },
        (_, None, Some(line)) => Host::Clear { line, holds: true },
        (_, None, None) => Host::None,
    };
    let mut controls = inputs.controls(&hit.group);
    controls.retain(|&it| {
        Some(it) != start && (hit.quality.is_convincing() || !hit.group.lines.contains(&it))
    });
    let hinted = |role| {
        Vec::from_iter(
            controls
                .iter()
                .copied()
                .filter(|&it| inputs.lines[it].hint == role),
        )
    };
    let (clears, resets) = (hinted(Role::Clear), hinted(Role::Reset));
    let named = clears.iter().chain(&resets).next().copied();
    let given = inputs.lines.iter().position(|it| it.role == Role::Clear);
    let Some(won) = Won::of(probe, inputs, hit) else {
        return Some(host_with(given.or(named)));
    };
    let undoes = |probe: &mut Probe, host: Host| {
        won.is_undone_by(
            probe,
            &Vec::from_iter(host.clearing().into_iter().chain(host.opening())),
        )
    };
    // One that is called clear, and stops a countdown, is at fault if it leaves a win.
    let open = probe.enter(&hit.plan)?;
    let is_own = |probe: &mut Probe, line: usize| {
        let [untouched, tapped] =
            [0, only(line)].map(|it| probe.after(&open, &[Move::LongTap(it)]));
        Some(probe.wait(&untouched?, 0.0)?.0 != probe.wait(&tapped?, 0.0)?.0)
    };
    let mut works = |&line: &usize| {
        undoes(probe, host_with(Some(line)))
            || clears.contains(&line) && is_own(probe, line) == Some(true)
    };
    let mut clear = given.or_else(|| clears.iter().chain(&resets).copied().find(&mut works));
    if clear.is_none() {
        if let Some(alone) = start.and_then(|start| {
            let (single, twice) = (host_with(None), host_with(Some(start)));
            match single {
                Host::Switch { .. } => Some(single).filter(|&it| undoes(probe, it)),
                _ if undoes(probe, single) => Some(Host::Clear {
                    line: start,
                    holds: false,
                }),
                _ => Some(twice).filter(|&it| undoes(probe, it)),
            }
        }) {
            return Some(alone);
        }
        clear = controls
            .into_iter()
            .find(|&it| undoes(probe, host_with(Some(it))));
    }
    Some(match host_with(clear.or(named)) {
        Host::Clear { line, .. } => {
            let down = probe.after(&won.moment, &[Move::Hold(only(line))])?;
            let [untouched, tapped] = [None, Some(won.other)].map(|key| {
                let later = probe.press(&down, key)?.then;
                let up = probe.after(&later, &[Move::Release(only(line))])?;
                Some(probe.wait(&up, 0.0)?.0)
            });
            Host::Clear {
                line,
                holds: untouched? == tapped? && !probe.runs(&down)?,
            }
        }
        host => host,
    })
}
