//! Has the person confirm the lamps, the digits and the tones. One "no" may be a slip, so each is
//! asked about again before it fails.

use std::time::Duration;

use parlor_hdl::spec::glyph::{HEX_DIGITS, POINT};
use parlor_hdl::spec::link::{Command, Phase, State};
use parlor_hdl::spec::panel::{SEATS, seats_in};
use parlor_hdl::spec::rules::Rules;
use parlor_simulator::trace::decoder::Readout;

use super::control::Control;
use super::listening::{READING, await_switch, listen, settle, win};
use super::person::Prompt;
use super::report::{Check, Finding, Verdict};
use super::walk::{Step, Walk};

/// A round of 1 s, and the 2 s of its alarm.
const ROUND_AND_ALARM: Duration = Duration::from_millis(3100);
/// The scan shows a new picture whole within this.
const REFRESH: Duration = Duration::from_millis(40);
pub const CLEAR_IS_STUCK: &str = "clear is stuck, so no round can open";

/// `seat` has just won, by a press of `button`.
pub fn check_lamp(walk: &mut Walk, button: Control, seat: u8) -> Step {
    let finding = loop {
        let lit = match walk.confirm(&Prompt::Lamp(seat))? {
            Some(true) => Some(1 << seat),
            Some(false) => walk.question(&Prompt::WhichLamps, read_lamps)?,
            None => None,
        };
        match lit {
            None => break Finding::skipped(""),
            Some(lit) if lit == 1 << seat => break Finding::passed(""),
            Some(lit) if walk.state.standing.winner == 1 << seat => break wrong_lamps(seat, lit),
            Some(_) => {}
        }
        walk.person.tell("  The board was cleared meanwhile.");
        settle(walk, READING)?;
        listen(walk, &Prompt::Buzz(button))?;
        if walk.state.standing.winner != 1 << seat {
            break Finding::skipped("its seat did not win again");
        }
    };
    walk.note(Check::Lamp(seat), finding);
    Ok(())
}

fn read_lamps(line: &str) -> Option<u8> {
    if matches!(line, "none" | "n" | "no") {
        return Some(0);
    }
    let mut words = line.split([' ', ',']).filter(|word| !word.is_empty());
    let lit = words.try_fold(0, |lit, word| {
        Some(lit | 1u8.checked_shl(word.parse().ok()?)?)
    });
    lit.filter(|&lit| lit != 0)
}

fn wrong_lamps(seat: u8, lit: u8) -> Finding {
    let numbers = Vec::from_iter(seats_in(lit).map(|lamp| lamp.to_string())).join(" and ");
    match lit {
        0 => Finding::failed(
            "stays dark",
            format!("Check led[{seat}], its transistor, the LED's direction, and the 5 V supply."),
        ),
        _ => Finding::failed(
            format!("lights as lamp {numbers}"),
            format!("Check where led[{seat}] goes, and each driver's 3.3 kΩ to ground."),
        ),
    }
}

pub fn skip_unlit_lamps(walk: &mut Walk) {
    for lamp in (0..SEATS as u8).map(Check::Lamp) {
        if walk.report.is(lamp, Verdict::NotReached) {
            let finding = Finding::skipped("only a win by its seat lights it");
            walk.report.enter(lamp, finding);
        }
    }
}

/// 88 and the point have every segment, and no two segments agree throughout 2, 4, b, 5 and 7. The
/// left two digits light only after a win.
pub fn check_digits(walk: &mut Walk) -> Step {
    let finding = digits(walk)?;
    walk.note(Check::Digits, finding);
    Ok(())
}

fn digits(walk: &mut Walk) -> Step<Finding> {
    for (seconds, in_bonus) in [(88, false), (24, false), (57, true)] {
        let mut denied = false;
        loop {
            if !pause_at(walk, seconds, in_bonus)? {
                return Ok(Finding::skipped(match in_bonus {
                    true => "the right two passed, but the left two need a win",
                    false => CLEAR_IS_STUCK,
                }));
            }
            let shown = picture(walk.state);
            match walk.confirm(&Prompt::Digits(shown))? {
                None => return Ok(Finding::skipped("")),
                Some(true) => break,
                Some(false) if picture(walk.state) != shown || !walk.state.standing.paused => {
                    walk.person.tell("  A button changed it meanwhile.");
                }
                Some(false) if denied => {
                    return Ok(Finding::failed(
                        format!("did not show \"{shown}\""),
                        "Check that the shield is seated, that no wire touches its pins, and \
                         that the bitstream is for this board.",
                    ));
                }
                Some(false) => {
                    denied = true;
                    walk.person.tell("  Once more, to be sure.");
                }
            }
        }
    }
    Ok(Finding::passed(""))
}

/// Whether the clock could be stopped, which it does at `seconds` unless the link is slow.
fn pause_at(walk: &mut Walk, seconds: u8, in_bonus: bool) -> Step<bool> {
    let rules = Rules {
        buzz: seconds,
        bonus: seconds,
        ..READING
    };
    if !in_bonus {
        settle(walk, rules)?;
        walk.command(Command::Start)?;
        walk.command(Command::Pause)?;
    } else if win(walk, rules)?.is_some() {
        walk.command(Command::Bonus)?;
    } else {
        return Ok(false);
    }
    walk.wait(REFRESH)?;
    Ok(!walk.stuck.contains(&Control::Clear))
}

/// What a sound display shows of a paused clock.
fn picture(state: State) -> Readout {
    let digit = |number: u8| HEX_DIGITS[usize::from(number & 15)];
    let standing = state.standing;
    let seat = standing.winner.trailing_zeros() as u8 + u8::from(state.seats_from_one);
    let [left, mark] = match standing.phase {
        Phase::Bonus => [digit(seat), digit(0xb)],
        _ => [0, 0],
    };
    let (tens, ones) = (standing.time_left / 10, standing.time_left % 10);
    Readout([left, mark, digit(tens), digit(ones) | POINT])
}

pub fn check_tones(walk: &mut Walk) -> Step {
    let finding = tones(walk)?;
    walk.note(Check::Tones, finding);
    Ok(())
}

fn tones(walk: &mut Walk) -> Step<Finding> {
    for _ in 0..2 {
        if !await_switch(walk, &Prompt::Unmute, |walk| !walk.state.mute)? {
            return Ok(Finding::skipped("mute is on"));
        }
        settle(walk, Rules { buzz: 1, ..READING })?;
        if walk.stuck.contains(&Control::Clear) {
            return Ok(Finding::skipped(CLEAR_IS_STUCK));
        }
        walk.ask(&Prompt::Listen);
        walk.command(Command::Start)?;
        walk.wait(ROUND_AND_ALARM)?;
        match walk.confirm(&Prompt::Tones)? {
            None => return Ok(Finding::skipped("")),
            Some(true) => return Ok(Finding::passed("")),
            Some(false) => {}
        }
    }
    Ok(Finding::failed(
        "not heard, or not at two pitches",
        "Check the speaker pin, its transistor and the 5 V supply. The shield has no speaker, and \
         a self-oscillating buzzer has only one pitch.",
    ))
}
