//! The option switches, at the core's pins.

use parlor_hdl::spec::panel::{Button, OptionSwitch};

use super::rig::{MS, Rig};

fn with(option: OptionSwitch) -> Rig {
    let mut rig = Rig::ready();
    rig.inputs.switches = 1 << option as u8;
    rig.wait(MS);
    rig
}

#[test]
fn seats_can_be_numbered_from_one() {
    let mut rig = with(OptionSwitch::SeatsFromOne);
    for seat in 0..8 {
        rig.start();
        rig.press(1 << seat);
        assert_eq!(
            (rig.display(), rig.lamps()),
            (format!("{} 30", seat + 1), 1 << seat)
        );
        rig.clear();
    }
}

#[test]
fn mute_silences_a_round_that_still_runs() {
    let mut rig = with(OptionSwitch::Mute);
    rig.start();
    rig.press(2);
    assert_eq!(rig.lamps(), 2);
    assert!(rig.speaker_rises(0).is_empty());
}

#[test]
fn in_button_check_each_lamp_follows_its_own_button() {
    let mut rig = with(OptionSwitch::ButtonCheck);
    rig.start();
    for seats in [0x01, 0x81, 0xff, 0x5a, 0] {
        rig.hold(MS, |inputs| inputs.seats = seats);
        assert_eq!((rig.lamps(), rig.outputs().leds), (seats, seats.into()));
    }
    rig.hold(MS, |inputs| inputs.switches = 0);
    assert_eq!(rig.lamps(), 0);
    assert!(rig.speaker_rises(0).is_empty());
}

#[test]
fn nim_judge_shows_the_winning_move_or_dashes() {
    let mut rig = with(OptionSwitch::NimJudge);
    let judge = rig.inputs.switches;
    for (heaps, display, verdict) in [
        (0x3450, "A-02", 0x82),
        (0x1f20, "b-12", 0x4c),
        (0x00a0, "C-10", 0x2a),
        (0x0009, "d-09", 0x19),
        (0x1357, "----", 0),
        (0, "----", 0),
    ] {
        rig.inputs.switches = judge | heaps;
        rig.wait(MS);
        assert_eq!(rig.display(), display);
        assert_eq!(
            (rig.outputs().leds, rig.lamps()),
            (verdict << 16 | heaps, 0)
        );
    }
}

#[test]
fn nim_judge_leaves_the_quiz_settings_alone() {
    let mut rig = Rig::ready();
    let up = 1 << Button::Up as u8;
    rig.tap(|inputs| inputs.buttons = up);
    rig.inputs.switches = 1 << OptionSwitch::NimJudge as u8 | 0xff;
    rig.wait(MS);
    rig.tap(|inputs| inputs.buttons = up);
    rig.inputs.switches = 0xff;
    rig.wait(MS);
    rig.start();
    assert_eq!((rig.display().as_str(), rig.lamps()), ("  31", 0));
}

#[test]
fn button_still_held_from_nim_does_not_move_the_limit() {
    let mut rig = with(OptionSwitch::NimGame);
    rig.inputs.buttons = 1 << Button::Down as u8;
    rig.wait(400 * MS);
    rig.inputs.switches = 0;
    rig.wait(300 * MS);
    assert_eq!(rig.display(), "  30");
}
