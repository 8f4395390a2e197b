//! Brings the board to a state in which a press shows on the link, and waits for one.
//!
//! No one state shows every control. While a question is read, all but rebound show, and after a
//! win, all but down.

use std::time::Duration;

use parlor_hdl::spec::link::{Command, Phase};
use parlor_hdl::spec::rules::{Early, Rules, Teams};

use super::control::Control;
use super::person::Prompt;
use super::report::{Check, Finding};
use super::walk::{GaveUp, POLL, Step, Stop, Walk};

/// Buzzers are live at once, so a clear shows too, and the limit can move both ways.
pub const READING: Rules = Rules {
    contest: true,
    early: Early::Legal,
    teams: Teams::Singles,
    buzz: 50,
    answer: 0,
    rebound: 99,
    bonus: 0,
    warning: 0,
};
/// After a win, start has a clock to pause and up a bonus to give.
pub const AFTER_A_WIN: Rules = Rules {
    answer: 99,
    bonus: 99,
    ..READING
};

/// Controls that act this close together came from one press.
const ONE_PRESS: Duration = Duration::from_millis(40);
/// Outlasts a double press.
const QUIET: Duration = Duration::from_millis(300);
/// Outlasts the wait before a held up or down repeats, and the throw of a two-way switch.
const LONG_QUIET: Duration = Duration::from_millis(700);
/// A contact may be closed for this long before the person is asked about it.
const LONGEST_HOLD: Duration = Duration::from_millis(800);

pub enum Heard {
    /// Empty if the person pressed and nothing showed.
    Controls(Vec<Control>),
    Skip,
}

/// Sets `rules`, which also clears, once the quiz has the panel.
pub fn set_rules(walk: &mut Walk, rules: Rules) -> Step {
    if !await_switch(walk, &Prompt::LeaveOtherModes, |walk| {
        !walk.state.quiz_suspended
    })? {
        let reason = "one of switches 21 to 23 stays on, which holds the quiz cleared; check that \
                      the shield is seated, and that the bitstream is the one for this board";
        return Err(Stop::Early(reason.to_owned()));
    }
    walk.command(Command::SetRules(rules))?;
    walk.command(Command::Ask)?;
    walk.heard.clear();
    Ok(())
}

/// Whether `is_done` came to hold. The person is asked only if it does not hold yet.
pub fn await_switch(walk: &mut Walk, prompt: &Prompt, is_done: fn(&Walk) -> bool) -> Step<bool> {
    if !is_done(walk) {
        walk.ask(prompt);
    }
    while !is_done(walk) && walk.gave_up(prompt)?.is_none() {
        walk.follow(POLL)?;
    }
    Ok(is_done(walk))
}

/// Sets `rules` and waits until no control is closed, but those that the person cannot open.
pub fn settle(walk: &mut Walk, rules: Rules) -> Step {
    let began = walk.board.now();
    let mut asked = None;
    loop {
        let may_repeat = walk.heard.contains(&Control::Up) || walk.heard.contains(&Control::Down);
        set_rules(walk, rules)?;
        walk.wait(if may_repeat { LONG_QUIET } else { QUIET })?;
        let closed = closed(walk);
        if walk.state.quiz_suspended {
            continue;
        } else if closed.is_empty() {
            return Ok(());
        } else if walk.board.now() < began + LONGEST_HOLD {
            continue;
        }
        let prompt = Prompt::Release(closed.clone());
        if asked.replace(prompt.clone()).as_ref() != Some(&prompt) {
            walk.ask(&prompt);
        }
        if walk.gave_up(&prompt)?.is_some() {
            // A contact that is opened as Enter is pressed gets one more look.
            set_rules(walk, rules)?;
            walk.wait(QUIET)?;
            let still = self::closed(walk);
            for control in closed.into_iter().filter(|it| still.contains(it)) {
                note_stuck(walk, control);
            }
        }
    }
}

fn closed(walk: &Walk) -> Vec<Control> {
    let held_clear = (walk.state.standing.phase == Phase::Cleared).then_some(Control::Clear);
    let held = Vec::from_iter(Control::seats(walk.state.seats_down).chain(held_clear));
    let is_closed = |control: &Control| held.contains(control) || walk.heard.contains(control);
    let closed = Control::all().filter(is_closed);
    closed.filter(|it| !walk.stuck.contains(it)).collect()
}

pub fn note_stuck(walk: &mut Walk, control: Control) {
    let place = control.on_shield();
    let mut advice = match control.signal() {
        Some(signal) => format!(
            "Check {place}, that the button is normally open, and {signal} for a short to ground."
        ),
        None => format!("Check that nothing holds down {place}."),
    };
    if control == Control::Clear {
        advice += " A two-way switch may be wired the other way round.";
    }
    walk.stuck.push(control);
    walk.note(
        Check::Control(control),
        Finding::failed("stuck closed", advice),
    );
}

/// Asks for a press, and tells what it did.
pub fn listen(walk: &mut Walk, prompt: &Prompt) -> Step<Heard> {
    walk.heard.clear();
    walk.ask(prompt);
    while walk.heard.is_empty() {
        match walk.gave_up(prompt)? {
            Some(GaveUp::Skip) => return Ok(Heard::Skip),
            Some(GaveUp::Tried) => break,
            None => walk.follow(POLL)?,
        }
    }
    walk.wait(ONE_PRESS)?;
    if *prompt == Prompt::Press(Control::Start) && walk.heard == [Control::Clear] {
        // A two-way switch can only come to start by way of clear.
        walk.wait(QUIET)?;
        await_switch(walk, &Prompt::Release(vec![Control::Clear]), |walk| {
            walk.state.standing.phase != Phase::Cleared || walk.state.quiz_suspended
        })?;
        walk.wait(LONG_QUIET)?;
        if walk.heard == [Control::Clear, Control::Start] {
            walk.heard.remove(0);
        }
    }
    let mut heard = walk.heard.clone();
    heard.sort();
    Ok(Heard::Controls(heard))
}

/// Has a working seat pressed under `rules`. Gives the winner, unless no seat can or will win.
pub fn win(walk: &mut Walk, rules: Rules) -> Step<Option<u8>> {
    for attempt in 0..3 {
        settle(walk, rules)?;
        let is_free = |control| !walk.stuck.contains(&control);
        let mut usable = (walk.winners.iter())
            .filter(|&&(_, seat)| is_free(Control::Seat(seat)) && is_free(Control::Clear))
            .cycle();
        let Some(&(button, _)) = usable.nth(attempt) else {
            break;
        };
        if let Heard::Skip = listen(walk, &Prompt::Buzz(button))? {
            break;
        }
        if walk.state.standing.phase == Phase::Won {
            walk.wait(QUIET)?;
            return Ok(Some(walk.state.standing.winner.trailing_zeros() as u8));
        }
    }
    Ok(None)
}
