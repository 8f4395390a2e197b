//! The contest rules at the core's pins, with the shipped timers and no host.

use parlor_hdl::spec::panel::{Button, OptionSwitch, PRESET_SWITCH};
use parlor_hdl::spec::rules::Preset::{self, *};
use parlor_hdl::spec::time::Cycles;

use super::rig::{MS, Rig, SECOND, US};

fn choose(rig: &mut Rig, preset: Preset) {
    rig.inputs.switches = (preset as u32) << PRESET_SWITCH;
    rig.wait(MS);
}

fn under(preset: Preset) -> Rig {
    let mut rig = Rig::ready();
    choose(&mut rig, preset);
    rig
}

fn push(rig: &mut Rig, button: Button) -> Cycles {
    rig.tap(|inputs| inputs.buttons = 1 << button as u8)
}

fn locked(rig: &Rig) -> u8 {
    (rig.outputs().leds >> 8) as u8
}

/// What sounds for the next 10 ms, in hertz.
fn pitch(rig: &mut Rig) -> Option<u64> {
    let from = rig.now();
    rig.wait(10 * MS);
    let rises = rig.speaker_rises(from);
    let period = rises.get(1)? - rises[0];
    Some((SECOND + period / 2) / period)
}

/// Closes seat 0 in the cycle `at`, and tells whether it won.
fn wins_at(rig: &mut Rig, at: Cycles) -> bool {
    rig.wait_until(at);
    rig.press(1);
    rig.lamps() == 1
}

#[test]
fn each_preset_has_its_own_times_and_its_own_answer_to_an_early_press() {
    let mut rig = Rig::ready();
    for (preset, expected) in [
        (QuizBowl, ["  03", "5 02", "5 02", "  03"]),
        (ScienceBowl, ["  05", "5 05", "5 05", "  05"]),
        (Jeopardy, ["  05", "  05", "6 05", "  05"]),
        (Knowledge, ["  30", "5F  ", "6 30", "  10"]),
        (Singles, ["  30", "  30", "6 30", "  10"]),
        (TwoTeams, ["  30", "  30", "6 30", "  10"]),
        (FourTeams, ["  30", "  30", "6 30", "  10"]),
        (Classic, ["  30", "  30", "6 30", "6 30"]),
    ] {
        choose(&mut rig, preset);
        let cleared = rig.display();
        rig.press(1 << 5);
        let early = rig.display();
        rig.clear();
        rig.start();
        rig.press(if expected[2].starts_with('5') {
            1 << 5
        } else {
            1 << 6
        });
        let won = rig.display();
        push(&mut rig, Button::Rebound);
        assert_eq!([cleared, early, won, rig.display()], expected, "{preset:?}");
    }
}

#[test]
fn press_in_the_cycle_of_start_is_early_and_the_next_is_in_time() {
    for (preset, early) in [(Knowledge, "0F  "), (Jeopardy, "  05"), (Singles, "  30")] {
        for lag in [0, 1] {
            let mut rig = under(preset);
            rig.inputs.start = true;
            rig.wait(lag);
            rig.press(1);
            let shown = rig.display();
            assert_eq!(shown == early, lag == 0, "{preset:?} shows {shown}");
            assert_eq!(shown.starts_with("0 "), lag == 1);
            assert_eq!(locked(&rig) == 1, preset == Jeopardy && lag == 0);
        }
    }
}

#[test]
fn foul_has_its_own_tone_and_its_rebound_leaves_the_whole_buzz_time() {
    let mut rig = under(Knowledge);
    let pressed = rig.press(1 << 3);
    rig.start();
    assert_eq!(rig.display(), "3F  ");
    rig.assert_tone(pressed, 250, SECOND);
    push(&mut rig, Button::Rebound);
    rig.press(1 << 3);
    rig.start();
    rig.press(1 << 3);
    assert_eq!((rig.display().as_str(), locked(&rig)), ("  30", 1 << 3));
    rig.press(1);
    assert_eq!(rig.display(), "0 30");
}

#[test]
fn hammered_button_is_out_until_250_ms_after_its_last_early_press_even_through_a_held_clear() {
    for (wait, wins) in [(250 * MS, false), (250 * MS + 251 * US, true)] {
        for clear in [false, true] {
            let mut rig = under(Jeopardy);
            rig.inputs.clear = clear;
            let last = (0..5).map(|_| rig.press(1)).max().unwrap();
            rig.inputs.clear = false;
            rig.start();
            (0..5).for_each(|_| _ = rig.press(1));
            assert_eq!((rig.lamps(), locked(&rig)), (0, 1));
            assert_eq!(wins_at(&mut rig, last + wait), wins);
        }
    }
}

#[test]
fn each_team_has_its_own_pitch_and_is_shut_out_whole() {
    for (preset, size, pitches) in [
        (Singles, 1, &[2000; 8][..]),
        (TwoTeams, 4, &[2000, 667]),
        (FourTeams, 2, &[2000, 667, 400, 333]),
    ] {
        let mut rig = under(preset);
        for seat in 0..8 {
            rig.start();
            rig.press(1 << seat);
            assert_eq!(pitch(&mut rig), Some(pitches[seat / size]));
            push(&mut rig, Button::Rebound);
            let team: u8 = ((1 << size) - 1) << (seat / size * size);
            rig.press(team);
            assert_eq!((rig.lamps(), locked(&rig)), (0, team));
            rig.clear();
        }
    }
}

#[test]
fn wrong_seats_are_refused_and_the_rest_are_live_until_nobody_is_left() {
    for (preset, size) in [(Singles, 1), (FourTeams, 2), (TwoTeams, 4), (QuizBowl, 4)] {
        let mut rig = under(preset);
        if preset != QuizBowl {
            rig.start();
        }
        for seat in (0..8).step_by(size) {
            rig.press(locked(&rig) | 1 << seat);
            assert_eq!(rig.lamps(), 1 << seat);
            assert!(!rig.display().contains('.'), "a refused seat made a tie");
            push(&mut rig, Button::Rebound);
        }
        rig.start();
        rig.press(0xff);
        assert_eq!(
            (rig.display().as_str(), pitch(&mut rig)),
            ("- 00", Some(500))
        );
        rig.clear();
        rig.start();
        assert!(wins_at(&mut rig, SECOND / 2));
    }
}

#[test]
fn rebound_time_is_exact_and_after_an_interruption_it_waits_for_start() {
    for (interrupted, late) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let mut rig = under(QuizBowl);
        if !interrupted {
            rig.start();
        }
        rig.press(1 << 7);
        // The round takes two cycles longer to reopen than to open.
        let mut opened = push(&mut rig, Button::Rebound) + 2;
        if interrupted {
            assert_eq!(pitch(&mut rig), None);
            opened = rig.start();
        }
        assert_eq!(wins_at(&mut rig, opened + 3 * SECOND + late), late == 0);
    }
}

#[test]
fn pauses_lose_no_cycle_and_no_press_wins_in_one() {
    for late in [0, 1] {
        let mut rig = under(QuizBowl);
        (0..2).for_each(|_| _ = push(&mut rig, Button::Down));
        let mut deadline = rig.start() + SECOND;
        for stretch in [1, 12_345, 100 * MS + 7] {
            rig.wait(stretch);
            let paused = rig.start();
            rig.press(0xff);
            assert_eq!((rig.display().as_str(), rig.lamps()), ("  01.", 0));
            rig.wait(stretch);
            deadline += rig.start() - paused;
        }
        assert_eq!(wins_at(&mut rig, deadline + late), late == 0);
    }
}

#[test]
fn answer_out_of_time_sounds_the_alarm_and_keeps_the_winner() {
    let mut rig = under(QuizBowl);
    let pressed = rig.press(1 << 2);
    rig.wait_until(pressed + 2 * SECOND - 15 * MS);
    assert_eq!((rig.display().as_str(), pitch(&mut rig)), ("2 01", None));
    rig.wait(MS);
    rig.press(1 << 6);
    assert_eq!(
        (rig.display().as_str(), pitch(&mut rig)),
        ("2 00", Some(500))
    );
    push(&mut rig, Button::Rebound);
    rig.press(1 << 6);
    assert_eq!(rig.display(), "6 02");
}

#[test]
fn bonus_waits_for_start_warns_once_and_ends_in_the_alarm() {
    let mut rig = under(ScienceBowl);
    rig.press(1 << 4);
    push(&mut rig, Button::Up);
    push(&mut rig, Button::Rebound);
    assert_eq!((rig.display().as_str(), pitch(&mut rig)), ("4b20.", None));
    let started = rig.start();
    rig.wait_until(started + 20 * SECOND);
    let beeps = rig.speaker_rises(started);
    assert!((1..MS).contains(&(beeps[0] - started - 15 * SECOND)));
    assert!((196..=200).contains(&beeps.len()), "{}", beeps.len());
    rig.wait(MS);
    assert_eq!(
        (rig.display().as_str(), pitch(&mut rig)),
        ("4b00", Some(500))
    );
    push(&mut rig, Button::Up);
    assert_eq!((rig.display().as_str(), pitch(&mut rig)), ("4b20.", None));
}

#[test]
fn up_and_down_move_the_buzz_time_only_while_it_shows() {
    let mut rig = under(QuizBowl);
    push(&mut rig, Button::Up);
    assert_eq!(rig.display(), "  04");
    rig.press(1);
    push(&mut rig, Button::Down);
    push(&mut rig, Button::Rebound);
    push(&mut rig, Button::Up);
    assert_eq!(rig.display(), "  03");
    rig.clear();
    assert_eq!(rig.display(), "  04");
}

#[test]
fn two_way_switch_resting_on_clear_allows_fouls_and_interruptions_once_its_option_is_on() {
    for (preset, on_option, shown) in [
        (Knowledge, true, "5F  "),
        (QuizBowl, true, "5 02"),
        (Knowledge, false, "  30"),
        (Classic, true, "  30"),
    ] {
        let mut rig = under(preset);
        rig.inputs.switches |= u32::from(on_option) << OptionSwitch::TwoWay as u8;
        let flip = |rig: &mut Rig, to_clear: bool| {
            (rig.inputs.clear, rig.inputs.start) = (to_clear, !to_clear);
            rig.wait(10 * MS);
        };
        flip(&mut rig, true);
        rig.press(1 << 5);
        assert_eq!(rig.display(), shown, "{preset:?}");
        flip(&mut rig, false);
        flip(&mut rig, true);
        assert_eq!(rig.lamps(), 0);
        flip(&mut rig, false);
        rig.press(1 << 6);
        assert!(rig.display().starts_with("6 "));
    }
}
