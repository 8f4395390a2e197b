//! Each planted fault is named, and nothing else is blamed.

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link::Answer;
use parlor_hdl::spec::panel::Outputs;

use super::*;
use crate::selftest::control::Control::{self, Clear, Down, Rebound, Seat, Start, Up};
use crate::selftest::{buttons, clock, outputs, xor_tree};

const UNSEEN: &str = "dead, or stuck closed from before the test";

fn tested(faults: Faults, steps: &[fn(&mut Walk) -> Step]) -> Run {
    Run::new(Bench::new(faults), steps, |_, _| None)
}

fn miswired(wiring: Vec<(Control, Vec<Control>)>) -> Run {
    let faults = Faults {
        wiring,
        ..Faults::default()
    };
    tested(faults, &[buttons::check])
}

fn swapped(pairs: &[(Control, Control)]) -> Vec<String> {
    let wires = |&(one, other)| [(one, vec![other]), (other, vec![one])];
    miswired(pairs.iter().flat_map(wires).collect()).failures()
}

fn spoilt(outputs: fn(&mut Outputs), step: fn(&mut Walk) -> Step) -> Run {
    let faults = Faults {
        outputs,
        ..Faults::default()
    };
    tested(faults, &[step])
}

#[test]
fn dead_buttons_are_named() {
    let dead = [Seat(0), Clear, Start, Down, Rebound];
    let run = miswired(dead.map(|button| (button, Vec::new())).into());
    let unseen = ["start", "down", "rebound"].map(|name| format!("{name}: {UNSEEN}"));
    let failures = run.failures();
    assert_eq!(failures[..2], ["seat 0: dead", "clear: dead"]);
    assert_eq!(failures[2..], unseen);
    let hidden = ["lamp 0: only a win by its seat lights it"];
    assert_eq!(run.with(Verdict::Skipped), hidden);
}

#[test]
fn swapped_seats_and_controls_are_named_in_pairs() {
    assert_eq!(
        swapped(&[(Seat(1), Seat(6)), (Seat(3), Start), (Clear, Up)]),
        [
            "seat 1: swapped with seat 6",
            "seat 3: swapped with start",
            "seat 6: swapped with seat 1",
            "clear: swapped with up",
            "start: swapped with seat 3",
            "up: swapped with clear",
        ]
    );
}

#[test]
fn clear_swapped_with_start_is_not_taken_for_a_two_way_switch() {
    let expected = ["clear: swapped with start", "start: swapped with clear"];
    assert_eq!(swapped(&[(Clear, Start)]), expected);
}

#[test]
fn swap_with_rebound_is_found_though_it_shows_only_after_a_win() {
    for other in [Seat(0), Start, Down] {
        let expected = [
            format!("{other}: swapped with rebound"),
            format!("rebound: swapped with {other}"),
        ];
        assert_eq!(swapped(&[(other, Rebound)]), expected);
    }
}

#[test]
fn short_between_seats_and_a_wire_on_the_wrong_pin_are_told_apart() {
    let run = miswired(vec![
        (Seat(2), vec![Seat(2), Seat(3)]),
        (Seat(5), vec![Seat(4)]),
    ]);
    let expected = [
        "seat 2: acts as seat 2 and seat 3 at once",
        "seat 5: acts as seat 4",
    ];
    assert_eq!(run.failures(), expected);
}

#[test]
fn buttons_that_are_stuck_or_that_stick_are_named() {
    let mut bench = Bench::new(Faults {
        sticky: vec![Seat(0), Up],
        ..Faults::default()
    });
    bench.set(Contact::Seat(4), true);
    bench.set(Contact::Start, true);
    bench.pass(Duration::from_millis(20));
    let run = Run::new(bench, &[buttons::check], |prompt, _| {
        (*prompt == Prompt::Press(Start)).then_some("")
    });
    let expected = [
        "seat 0: stuck closed",
        "seat 4: stuck closed",
        &format!("start: {UNSEEN}"),
        "up: stuck closed",
    ];
    assert_eq!(run.failures(), expected);
}

#[test]
fn start_and_rebound_that_stick_on_their_first_press_are_named() {
    let faults = Faults {
        sticky: vec![Start, Rebound],
        ..Faults::default()
    };
    let expected = ["start: stuck closed", "rebound: stuck closed"];
    assert_eq!(tested(faults, &[buttons::check]).failures(), expected);
}

#[test]
fn stuck_clear_is_blamed_alone_and_what_it_hides_is_skipped() {
    let mut bench = sound();
    bench.set(Contact::Clear, true);
    let run = Run::new(bench, &STEPS, |_, _| None);
    assert_eq!(run.failures(), ["clear: stuck closed"]);
    // Start, rebound, eight lamps, the digits, the tones and the clock.
    assert_eq!(run.report.count(Verdict::Skipped), 13);
}

#[test]
fn dark_and_crossed_lamps_are_named() {
    let cross = |pins: &mut Outputs| {
        pins.lamps = match pins.lamps {
            0x02 => 0,
            0x10 => 0x50,
            other => other,
        }
    };
    let expected = ["lamp 1: stays dark", "lamp 4: lights as lamp 4 and 6"];
    assert_eq!(spoilt(cross, buttons::check).failures(), expected);
}

#[test]
fn dead_or_crossed_segment_fails_the_digits() {
    let dead = spoilt(|pins| pins.segments &= !0x10, outputs::check_digits);
    assert_eq!(dead.failures(), ["digits: did not show \"  88.\""]);
    let cross_a_and_f = |pins: &mut Outputs| {
        let differ = (pins.segments ^ pins.segments >> 5) & 1;
        pins.segments ^= differ * 0x21;
    };
    let crossed = spoilt(cross_a_and_f, outputs::check_digits);
    assert_eq!(crossed.failures(), ["digits: did not show \"  24.\""]);
}

#[test]
fn dead_left_digit_fails_the_digits() {
    let faults = Faults {
        outputs: |pins| pins.digits &= 0b0111,
        ..Faults::default()
    };
    let run = tested(faults, &[buttons::check, outputs::check_digits]);
    assert_eq!(run.failures(), ["digits: did not show \"0b57.\""]);
}

#[test]
fn dead_speaker_fails_the_tones_after_a_second_hearing() {
    let run = spoilt(|pins| pins.speaker = false, outputs::check_tones);
    assert_eq!(run.failures(), ["tones: not heard, or not at two pitches"]);
    assert_eq!(run.times_asked(Prompt::Tones), 2);
}

#[test]
fn clock_that_is_off_either_way_is_measured() {
    for second in [0.98, 1.02] {
        let faults = Faults {
            second,
            ..Faults::default()
        };
        let expected = format!("clock: its second lasts {second:.3} s");
        assert_eq!(tested(faults, &[clock::check]).failures(), [expected]);
    }
}

#[test]
fn wrong_gate_take_or_winner_fails_the_xor_tree() {
    let spoilers: [(fn(&mut Answer), _); 3] = [
        (|answer| answer.data[11] &= !0x20, "the gates gave"),
        (|answer| answer.data[7] = 0, "the takes were"),
        (|answer| answer.first_wins = true, "the wrong winner"),
    ];
    for (answers, expected) in spoilers {
        let faults = Faults {
            answers,
            ..Faults::default()
        };
        let failures = tested(faults, &[xor_tree::check]).failures();
        assert!(matches!(&failures[..], [one] if one.contains(expected)));
    }
}

#[test]
fn board_lost_half_way_keeps_the_results_so_far() {
    let losses: [(fn(&mut Bench), _); 2] = [
        (|bench| bench.plugged = false, "unplugged"),
        (Bench::lose_power, "restarted"),
    ];
    for (lose, expected) in losses {
        let run = Run::new(sound(), &STEPS, |prompt, bench| {
            (*prompt == Prompt::Lamp(1))
                .then(|| lose(bench))
                .map(|()| "y")
        });
        let failures = run.failures();
        assert!(failures[0].contains(expected), "{failures:?}");
        assert!(!failures.iter().any(|it| it.starts_with("seat")));
        assert!(run.with(Verdict::Passed).contains(&"seat 1: ".to_owned()));
        assert!(run.report.stopped.is_some() && !run.report.passed);
    }
}
