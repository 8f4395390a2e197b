//! R4: the host sets the time for a round.

use std::rc::Rc;

use anyhow::Result;

use super::countdown::{judge_steps, opening_time, wait_for};
use super::{Findings, Scene};
use crate::grade::record::Record;
use crate::grade::trial::{CLEAR, PRESS, Session};
use crate::grade::verdict::Requirement::{R4, R6};
use crate::grade::wiring::Pin;

/// The most seconds that one press may add or take.
const LARGEST_STEP: i32 = 10;
/// Enough to carry into the tens.
const PRESSES_UP: i32 = 11;
/// Down is pressed until a round is about this short.
const SHORT_ROUND: i32 = 3;

#[derive(Clone, Copy)]
struct Setting {
    button: Pin,
    presses: i32,
    /// A design for a two-way switch may take its setting only while clear is closed.
    holding: u32,
}

struct Round {
    record: Rc<Record>,
    started: f64,
    opening: Option<i32>,
}

pub fn try_up_and_down(session: &mut Session<'_>, findings: &mut Findings) -> Result<()> {
    let Some(default) = findings.opening.map(i32::from) else {
        return Ok(());
    };
    for (button, sign, room) in [(Pin::Up, 1, 99 - default), (Pin::Down, -1, default - 1)] {
        // At the very end of its range, a design may wrap round or stop.
        if !session.exercise.wiring.has(button) || room <= 0 {
            continue;
        }
        let change = |round: &Round| round.opening.map(|opening| sign * (opening - default));
        let mut setting = Setting {
            button,
            presses: 1,
            holding: 0,
        };
        let mut round = play(session, setting, false)?;
        if change(&round) == Some(0) {
            setting.holding = CLEAR;
            round = Some(play(session, setting, false)?)
                .filter(|held| change(held) != Some(0))
                .unwrap_or(round);
        }
        let (name, way) = (button.name(), if sign > 0 { "more" } else { "less" });
        let Some(step @ 1..=LARGEST_STEP) = change(&round) else {
            let scene = Scene::new(
                &round.record,
                format!("After clear, {name} was pressed once, and then start"),
            );
            let expected = format!("a round of a little {way} than {default} s");
            scene.fail_at(
                findings,
                (R4, "setting"),
                &expected,
                round.started + session.response(),
            );
            continue;
        };

        setting.presses = if sign > 0 {
            PRESSES_UP.min(room / step)
        } else {
            (default - SHORT_ROUND) / step
        };
        if setting.presses < 2 {
            continue;
        }
        let to_the_end = sign < 0 && findings.counts && findings.reaches_zero;
        let round = play(session, setting, to_the_end)?;
        let scene = Scene::new(
            &round.record,
            format!(
                "After clear, {name} was pressed {} times, and then start",
                setting.presses
            ),
        );
        let opened = round.started + session.response();
        // A design may have a shortest and a longest round of its own.
        if !change(&round).is_some_and(|change| (step..=step * setting.presses).contains(&change)) {
            let expected = format!("a round of {} s", default + sign * step * setting.presses);
            scene.fail_at(findings, (R4, "setting"), &expected, opened);
        } else if to_the_end && judge_steps(&scene, findings, round.started, session) {
            let zero = round.record.first(opened..round.record.end, |readout| {
                readout.seconds() == Some(0)
            });
            let has_alarm = zero
                .is_some_and(|(zero, _)| round.record.sound_in(zero..round.record.end).is_some());
            if !has_alarm && !findings.has(R6) {
                let seen = "it did not end in 00 and an alarm";
                scene.fail(
                    findings,
                    (R4, "setting"),
                    "the round to last as long as was set",
                    (round.record.end, seen),
                );
            }
        }
    }
    Ok(())
}

fn play(session: &mut Session<'_>, setting: Setting, to_the_end: bool) -> Result<Round> {
    let mut trial = session.trial()?;
    for _ in 0..setting.presses {
        trial.hold(setting.holding, PRESS)?;
        trial.hold(setting.holding | setting.button.bit(), PRESS)?;
    }
    trial.hold(setting.holding, PRESS)?;
    trial.wait(PRESS)?;
    let started = trial.start()?;
    if to_the_end {
        wait_for(&mut trial, 0)?;
        trial.wait(1.3)?;
    }
    let record = trial.finish()?;
    let opening = opening_time(&record, started, session).map(i32::from);
    Ok(Round {
        record,
        started,
        opening,
    })
}
