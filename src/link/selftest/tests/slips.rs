//! What a person does wrong, or differently, is not held against the board.

use parlor_hdl::spec::contact::Contact;

use super::*;
use crate::selftest::control::Control::{Clear, Down, Seat, Start};
use crate::selftest::{buttons, clock, outputs};

/// Like `quirk`, for only the first time that each prompt comes.
fn at_first(
    mut quirk: impl FnMut(&Prompt, &mut Bench) -> Option<&'static str>,
) -> impl FnMut(&Prompt, &mut Bench) -> Option<&'static str> {
    let mut seen = Vec::new();
    move |prompt, bench| {
        let is_first = !seen.contains(prompt);
        seen.push(prompt.clone());
        is_first.then(|| quirk(prompt, bench)).flatten()
    }
}

#[test]
fn wrong_button_wrong_key_and_double_press_are_forgiven() {
    let slips = at_first(|prompt, bench| match prompt {
        Prompt::Press(Seat(1)) => {
            bench.tap(Seat(2));
            Some("")
        }
        Prompt::Press(Seat(3) | Down) => Some(""),
        Prompt::Press(Seat(4)) => Some("4"),
        Prompt::Press(Clear) => {
            bench.tap(Clear);
            bench.pass(Duration::from_millis(100));
            None
        }
        Prompt::Lamp(0) => Some("t"),
        Prompt::Lamp(5) => Some("N"),
        Prompt::WhichLamps => Some("8"),
        Prompt::Lamp(6) => {
            bench.tap(Clear);
            None
        }
        Prompt::Digits(_) => Some("n"),
        _ => None,
    });
    let run = Run::new(sound(), &[buttons::check, outputs::check_digits], slips);
    run.assert_clean();
    assert_eq!(run.times_asked(Prompt::Press(Seat(1))), 2);
    assert_eq!(run.times_asked(Prompt::Press(Start)), 2);
    assert_eq!(run.times_asked(Prompt::Lamp(6)), 2);
}

#[test]
fn shield_with_no_wiring_passes_on_switches_that_stay_on() {
    let run = Run::new(sound(), &[buttons::check], |prompt, bench| {
        let (seat, on) = match prompt {
            Prompt::Press(Seat(seat)) | Prompt::Buzz(Seat(seat)) => (*seat, true),
            Prompt::Release(closed) => match closed[..] {
                [Seat(seat)] => (seat, false),
                _ => panic!("{closed:?}"),
            },
            _ => return None,
        };
        bench.set(Contact::Switch(seat), on);
        Some("")
    });
    run.assert_clean();
    assert_eq!(run.times_asked(Prompt::Release(vec![Seat(7)])), 1);
}

#[test]
fn two_way_switch_passes_as_clear_and_start() {
    let throw = |bench: &mut Bench, from, to| {
        bench.push(from, false);
        bench.push(to, true);
    };
    let mut bench = sound();
    bench.push(Clear, true);
    let run = Run::new(bench, &[buttons::check], |prompt, bench| {
        match prompt {
            Prompt::Press(Clear | Start) => throw(bench, Start, Clear),
            Prompt::Release(_) => throw(bench, Clear, Start),
            _ => return None,
        }
        Some("")
    });
    run.assert_clean();
    assert_eq!(run.times_asked(Prompt::Press(Start)), 2);
}

#[test]
fn option_switches_are_asked_for_or_allowed_for() {
    let mut bench = sound();
    // A preset, seats from 1, mute, and the Nim judge.
    for switch in [16, 19, 20, 23] {
        bench.set(Contact::Switch(switch), true);
    }
    let steps = [buttons::check, outputs::check_digits, outputs::check_tones];
    let mut run = Run::new(bench, &steps, |prompt, bench| {
        match prompt {
            Prompt::LeaveOtherModes => bench.set(Contact::Switch(23), false),
            Prompt::Unmute => bench.set(Contact::Switch(20), false),
            _ => {}
        }
        None
    });
    run.assert_clean();
    assert_eq!(run.rules(), Preset::QuizBowl.rules());
}

#[test]
fn mode_switch_that_stays_on_stops_the_test_and_blames_no_button() {
    let mut bench = sound();
    bench.set(Contact::Switch(21), true);
    let run = Run::new(bench, &STEPS, |_, _| None);
    assert!(run.failures().is_empty() && !run.report.passed);
    assert!(run.report.stopped.unwrap().contains("switches 21 to 23"));
}

#[test]
fn skipped_seat_is_neither_a_fault_nor_a_pass_and_quitting_restores_the_rules() {
    let mut run = Run::new(sound(), &STEPS, |prompt, _| match prompt {
        Prompt::Press(Seat(0)) => Some("s"),
        Prompt::Press(Seat(2)) => Some(" Q "),
        _ => None,
    });
    assert_eq!(run.with(Verdict::Skipped), ["seat 0: "]);
    assert!(run.failures().is_empty() && !run.report.passed);
    assert_eq!(run.rules(), Preset::Classic.rules());
}

#[test]
fn preset_chosen_meanwhile_is_the_one_left_in_force() {
    let mut run = Run::new(
        sound(),
        &[outputs::check_tones, clock::check],
        |_, bench| {
            bench.set(Contact::Switch(18), true);
            Some("s")
        },
    );
    assert!(run.failures().is_empty());
    assert_eq!(run.rules(), Preset::Knowledge.rules());
}
