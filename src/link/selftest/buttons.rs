//! Asks for each seat and host control, and names those that are dead or swapped.

use std::collections::BTreeMap;

use super::control::{Control, names};
use super::listening::{AFTER_A_WIN, Heard, READING, listen, note_stuck, settle, win};
use super::outputs;
use super::person::Prompt;
use super::report::{Check, Finding, Verdict};
use super::walk::{Step, Walk};

const MOST_TRIES: usize = 4;
/// These neither repeat nor show while held, so only a second press tells that they opened.
const OPEN_UNSEEN: [Control; 2] = [Control::Start, Control::Rebound];

#[derive(Clone, PartialEq, Eq)]
enum Outcome {
    /// What it did when it was right, or else twice in a row. Empty if that was nothing.
    Acts(Vec<Control>),
    Erratic,
    Skipped(&'static str),
    /// That is in the report already.
    Stuck,
}

const SILENT: Outcome = Outcome::Acts(Vec::new());
const NO_WINNER: Outcome = Outcome::Skipped("it shows only after a win, and no seat won");

type Outcomes = BTreeMap<Control, Outcome>;

pub fn check(walk: &mut Walk) -> Step {
    let mut outcomes = Outcomes::new();
    for control in Control::all() {
        let mut outcome = try_out(walk, control, control == Control::Rebound)?;
        if OPEN_UNSEEN.contains(&control) && outcome == Outcome::Acts(vec![control]) {
            outcome = try_again(walk, control)?;
        }
        conclude(walk, &mut outcomes, control, outcome)?;
    }
    // Whatever is swapped with rebound was silent, and so is rebound if that is down.
    if walk
        .report
        .is(Check::Control(Control::Rebound), Verdict::Failed)
    {
        for (control, _) in outcomes.clone().into_iter().filter(|it| it.1 == SILENT) {
            let text = format!("Trying {control} another way, in case it is swapped.");
            walk.person.tell(&text);
            match try_out(walk, control, control != Control::Rebound)? {
                Outcome::Acts(heard) if !heard.is_empty() => {
                    conclude(walk, &mut outcomes, control, Outcome::Acts(heard))?;
                }
                _ => {}
            }
        }
    }
    settle(walk, READING)?;
    outputs::skip_unlit_lamps(walk);
    Ok(())
}

/// One wrong press is taken for a slip. Only the same again is a fault.
fn try_out(walk: &mut Walk, control: Control, after_a_win: bool) -> Step<Outcome> {
    let mut last = None;
    for _ in 0..MOST_TRIES {
        if !after_a_win {
            settle(walk, READING)?;
        } else if win(walk, AFTER_A_WIN)?.is_none() {
            return Ok(NO_WINNER);
        }
        if walk.stuck.contains(&control) {
            return Ok(Outcome::Stuck);
        } else if control == Control::Start && walk.stuck.contains(&Control::Clear) {
            return Ok(Outcome::Skipped("clear is stuck, and overrides it"));
        }
        let Heard::Controls(heard) = listen(walk, &Prompt::Press(control))? else {
            return Ok(Outcome::Skipped(""));
        };
        if heard == [control] || last.as_ref() == Some(&heard) {
            return Ok(Outcome::Acts(heard));
        }
        walk.person.tell(&match &heard[..] {
            [] => "  Nothing arrived. Once more, to be sure.".to_owned(),
            _ => format!("  That was {}. Once more, to be sure.", names(&heard)),
        });
        last = Some(heard);
    }
    Ok(Outcome::Erratic)
}

fn try_again(walk: &mut Walk, control: Control) -> Step<Outcome> {
    (walk.person).tell("  That worked. Once more, to see that it has opened.");
    let outcome = try_out(walk, control, control == Control::Rebound)?;
    if outcome != SILENT {
        return Ok(outcome);
    }
    note_stuck(walk, control);
    Ok(Outcome::Stuck)
}

fn conclude(walk: &mut Walk, outcomes: &mut Outcomes, control: Control, outcome: Outcome) -> Step {
    outcomes.insert(control, outcome.clone());
    let heard = match outcome {
        Outcome::Acts(heard) => heard,
        Outcome::Stuck => return Ok(()),
        Outcome::Skipped(reason) => {
            walk.note(Check::Control(control), Finding::skipped(reason));
            return Ok(());
        }
        Outcome::Erratic => {
            let advice = format!("Check {} for a loose contact.", place(control));
            let finding = Finding::failed("did something else each time", advice);
            walk.note(Check::Control(control), finding);
            return Ok(());
        }
    };
    let finding = match heard[..] {
        [] => dead(control),
        [other] if other == control => Finding::passed(""),
        [other] if outcomes.get(&other) == Some(&Outcome::Acts(vec![control])) => {
            (walk.report).enter(Check::Control(other), swapped(other, control));
            swapped(control, other)
        }
        [other] => Finding::failed(
            format!("acts as {other}"),
            format!(
                "Its wire goes to {}, and not to {}.",
                place(other),
                place(control)
            ),
        ),
        _ => Finding::failed(
            format!("acts as {} at once", names(&heard)),
            format!("Look for a short between {} and the other.", place(control)),
        ),
    };
    walk.note(Check::Control(control), finding);
    if let [Control::Seat(seat)] = heard[..]
        && walk.state.standing.winner == 1 << seat
    {
        walk.winners.push((control, seat));
        outputs::check_lamp(walk, control, seat)?;
    }
    Ok(())
}

fn swapped(control: Control, other: Control) -> Finding {
    let advice = format!(
        "Exchange the wires at {} and {}.",
        place(control),
        place(other)
    );
    Finding::failed(format!("swapped with {other}"), advice)
}

fn dead(control: Control) -> Finding {
    let detail = match control {
        Control::Seat(_) | Control::Clear => "dead",
        // The link shows these only as they close.
        _ => "dead, or stuck closed from before the test",
    };
    let advice = match control.signal() {
        Some(signal) => format!("Check the button, its wire to {signal}, and its ground."),
        None => format!(
            "Check {}, that the shield is seated, and that the bitstream is for this board.",
            control.on_shield()
        ),
    };
    Finding::failed(detail, advice)
}

fn place(control: Control) -> String {
    control.signal().unwrap_or_else(|| control.on_shield())
}
