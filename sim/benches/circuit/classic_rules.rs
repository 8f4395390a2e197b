//! The classic rules at the core's pins, with the shipped timers.

use parlor_hdl::core::Core;
use parlor_hdl::on_bench;
use parlor_hdl::quiz::classic_buzzer::ClassicBuzzer;
use parlor_hdl::spec::panel::{Button, Inputs};
use parlor_hdl::spec::time::Timing;
use parlor_simulator::engine::RustEngine;

use super::rig::{MS, Rig, SECOND, US};

fn push(button: Button) -> impl Fn(&mut Inputs) {
    move |inputs| inputs.buttons |= 1 << button as u8
}

fn with_limit_of_one() -> Rig {
    let mut rig = Rig::ready();
    for _ in 0..29 {
        rig.tap(push(Button::Down));
    }
    rig
}

#[test]
fn powers_up_cleared_dark_and_silent() {
    let mut rig = Rig::ready();
    assert_eq!(rig.display(), "  30");
    assert!(
        rig.since(0)
            .iter()
            .all(|(_, out)| out.lamps == 0 && out.leds == 0 && !out.speaker)
    );
}

#[test]
fn every_seat_lights_its_lamp_after_the_same_delay_of_under_20_microseconds() {
    let mut rig = Rig::ready();
    for seat in 0..8 {
        for on_shield in [false, true] {
            rig.start();
            let closed = rig.tap(|inputs| match on_shield {
                true => inputs.switches = 1 << seat,
                false => inputs.seats = 1 << seat,
            });
            let (lit, outputs) = *rig
                .since(closed)
                .iter()
                .find(|(_, out)| out.lamps != 0)
                .unwrap();
            assert_eq!(
                (lit - closed, outputs.lamps, outputs.leds),
                (1007, 1 << seat, 1 << seat)
            );
            assert_eq!(rig.display(), format!("{seat} 30"));
            rig.clear();
        }
    }
}

#[test]
fn seat_one_cycle_earlier_wins_while_the_others_bounce() {
    let mut rig = Rig::ready();
    for (first, second) in (0..64)
        .map(|pair| (pair / 8, pair % 8))
        .filter(|(a, b)| a != b)
    {
        rig.start();
        rig.hold(1, |inputs| inputs.seats = 1 << first);
        for bounce in [0xff, 0, 0xff, 0] {
            rig.hold(3 * US, |inputs| {
                inputs.seats = 1 << first | 1 << second | bounce
            });
        }
        assert_eq!(rig.display(), format!("{first} 30"));
        rig.clear();
    }
}

#[test]
fn ties_are_flagged_and_take_turns_across_clear_until_reset() {
    let mut rig = Rig::ready();
    let tie = |rig: &mut Rig| {
        rig.clear();
        rig.start();
        rig.press(0b0010_0110);
        rig.display()
    };
    assert_eq!(
        [(); 4].map(|()| tie(&mut rig)),
        ["1. 30", "2. 30", "5. 30", "1. 30"]
    );
    rig.tap(|inputs| inputs.reset = true);
    assert_eq!(tie(&mut rig), "1. 30");
}

#[test]
fn win_freezes_the_clock_and_holds_until_clear() {
    let mut rig = Rig::ready();
    let started = rig.start();
    rig.assert_tone(started, 1000, SECOND / 2);
    rig.wait(SECOND / 2);
    let pressed = rig.press(1 << 6);
    rig.assert_tone(pressed, 2000, SECOND);
    rig.press(1);
    rig.start();
    assert_eq!((rig.display().as_str(), rig.lamps()), ("6 29", 1 << 6));
    rig.clear();
    assert_eq!((rig.display().as_str(), rig.lamps()), ("  30", 0));
}

#[test]
fn timeout_sounds_the_alarm_refuses_presses_and_stays_at_zero() {
    let mut rig = with_limit_of_one();
    let started = rig.start();
    rig.assert_tone(started + SECOND, 500, 2 * SECOND);
    rig.press(0xff);
    rig.start();
    assert_eq!((rig.display().as_str(), rig.lamps()), ("- 00", 0));
}

#[test]
fn round_is_open_for_exactly_its_limit_at_any_phase() {
    let mut rig = with_limit_of_one();
    for (delay, display) in [
        (0, "  01"),
        (1, "3 01"),
        (SECOND - 1, "3 01"),
        (SECOND, "3 01"),
        (SECOND + 1, "- 00"),
    ] {
        rig.wait(12_345);
        rig.inputs.start = true;
        rig.wait(delay);
        rig.press(1 << 3);
        assert_eq!(rig.display(), display, "{delay} cycles after start");
        assert_eq!(rig.lamps() != 0, display.starts_with('3'));
        rig.inputs.start = false;
        rig.clear();
    }
}

#[test]
fn held_button_does_not_win_and_blocks_nobody() {
    let mut rig = Rig::ready();
    rig.inputs.seats = 1;
    rig.clear();
    rig.start();
    assert_eq!(rig.lamps(), 0);
    rig.press(1 << 4);
    assert_eq!(rig.lamps(), 1 << 4);
}

#[test]
fn button_counts_again_never_under_5_ms_and_always_by_11() {
    let mut rig = Rig::ready();
    for phase in 0..8 {
        for (open, lamps) in [(5 * MS, 0), (11 * MS, 1)] {
            rig.wait(phase * 260 * US);
            rig.inputs.seats = 1;
            rig.start();
            rig.hold(open, |inputs| inputs.seats = 0);
            rig.wait(20 * US);
            assert_eq!(rig.lamps(), lamps);
            rig.inputs.seats = 0;
            rig.clear();
        }
    }
}

#[test]
fn contacts_closed_at_power_up_are_not_presses() {
    let mut rig = Rig::on(RustEngine::new(Timing::REAL));
    rig.inputs = Inputs {
        seats: 1,
        start: true,
        buttons: 1 << Button::Up as u8,
        ..rig.inputs
    };
    rig.wait(SECOND);
    assert_eq!(rig.display(), "  30");
    assert!(rig.speaker_rises(0).is_empty());
}

#[test]
fn contacts_are_ready_within_1_ms_of_power_up_or_reset() {
    let mut rig = Rig::ready();
    for _ in 0..2 {
        rig.hold(20 * US, |inputs| inputs.start = true);
        rig.hold(20 * US, |inputs| inputs.seats = 4);
        assert_eq!(rig.lamps(), 4);
        rig.hold(20 * US, |inputs| inputs.reset = true);
        rig.wait(MS);
        assert_eq!(rig.lamps(), 0);
    }
}

#[test]
fn clear_beats_start_and_silences_at_once_and_lets_go_at_once() {
    let mut rig = Rig::ready();
    rig.start();
    let cleared = rig.now();
    rig.inputs.clear = true;
    rig.tap(push(Button::Start));
    rig.press(1);
    assert_eq!(rig.lamps(), 0);
    assert!(
        rig.since(cleared + 11 * US)
            .iter()
            .all(|(_, outputs)| !outputs.speaker)
    );

    // A two-way switch, thrown from clear to start.
    rig.inputs.clear = false;
    rig.start();
    rig.press(1);
    assert_eq!(rig.lamps(), 1);
    rig.tap(push(Button::Clear));
    assert_eq!(rig.lamps(), 0);
}

#[test]
fn start_held_through_clear_does_not_open_a_round() {
    let mut rig = Rig::ready();
    rig.inputs.start = true;
    rig.clear();
    rig.press(1);
    assert_eq!(rig.lamps(), 0);
}

#[test]
fn limit_changes_only_while_cleared_and_survives_clear_but_not_reset() {
    let mut rig = Rig::ready();
    rig.hold(700 * MS, push(Button::Up));
    assert_eq!(rig.display(), "  33");
    rig.start();
    rig.tap(push(Button::Down));
    rig.clear();
    assert_eq!(rig.display(), "  33");
    rig.tap(|inputs| inputs.reset = true);
    assert_eq!(rig.display(), "  30");
}

#[test]
fn button_held_through_reset_stops_repeating() {
    let mut rig = Rig::ready();
    push(Button::Down)(&mut rig.inputs);
    rig.wait(450 * MS);
    rig.tap(|inputs| inputs.reset = true);
    rig.wait(200 * MS);
    assert_eq!(rig.display(), "  30");
}

#[test]
fn spikes_on_every_input_change_nothing_in_any_state() {
    let play = |spike| {
        let mut rig = Rig::ready();
        for next_step in [Rig::start, |rig: &mut Rig| rig.press(2), Rig::start] {
            for _ in 0..40 {
                // The spikes straddle ticks, where the switches are sampled.
                rig.wait_until((rig.now() / (250 * US) + 2) * 250 * US - 10);
                rig.hold(20, |inputs| *inputs = spike);
            }
            rig.wait(MS);
            next_step(&mut rig);
        }
        rig.changes
    };
    let everything = Inputs {
        reset: true,
        seats: 0xff,
        clear: true,
        start: true,
        switches: 0xff_ffff,
        buttons: 0x1f,
        serial_space: true,
    };
    play(everything).assert_same(&play(Inputs::default()));
}

#[test]
fn display_refreshes_at_250_hertz() {
    let mut rig = Rig::ready();
    rig.wait(100 * MS);
    let turns = rig
        .since(MS)
        .iter()
        .filter(|(_, outputs)| outputs.digits == 1);
    assert_eq!(turns.count(), 25);
}

#[test]
fn clear_and_start_count_after_ten_microseconds_and_not_a_cycle_less() {
    let mut rig = Rig::ready();
    for (closed, lamps) in [(10 * US - 1, 0), (10 * US, 1)] {
        rig.hold(closed, |inputs| inputs.start = true);
        rig.press(1);
        assert_eq!(rig.lamps(), lamps);
    }
    for (closed, lamps) in [(10 * US - 1, 1), (10 * US, 0)] {
        rig.hold(closed, |inputs| inputs.clear = true);
        rig.wait(MS);
        assert_eq!(rig.lamps(), lamps);
    }
}

#[test]
fn button_bouncing_through_start_does_not_win() {
    let mut rig = Rig::ready();
    for bounce in 0..10 {
        rig.inputs.start = bounce == 3;
        rig.hold(MS, |inputs| inputs.seats = 1);
        rig.wait(4 * MS);
    }
    assert_eq!(rig.lamps(), 0);
    rig.press(2);
    assert_eq!(rig.lamps(), 2);
}

#[test]
fn first_and_later_seconds_each_last_exactly_a_second() {
    let mut rig = Rig::ready();
    for (delay, display) in [
        (SECOND, "0 30"),
        (SECOND + 1, "0 29"),
        (2 * SECOND, "0 29"),
        (2 * SECOND + 1, "0 28"),
    ] {
        let started = rig.start();
        rig.wait_until(started + delay);
        rig.press(1);
        assert_eq!(rig.display(), display, "{delay} cycles after start");
        rig.clear();
    }
}

#[test]
fn classic_buzzer_alone_plays_as_the_core_does() {
    let timing = Timing {
        contact_filter: 2,
        tick: 4,
        tick_fraction: 0,
        second: 20,
        serial_bit: 4,
    };
    let mut core = on_bench!(Core::new(timing));
    let mut alone = on_bench!(ClassicBuzzer::<8>::with_timing(timing, 30));
    let mut lamps_seen = Vec::new();
    for action in "wait up down start tie clear start tie reset down start".split(' ') {
        for cycle in 0..160 {
            let doing = |name| action == name && cycle < 5;
            let seats: u8 = if doing("tie") { 0x42 } else { 0 };
            alone.seats.next = u64::from(seats).into();
            alone.clear.next = doing("clear");
            alone.start.next = doing("start");
            alone.up.next = doing("up");
            alone.down.next = doing("down");
            alone.reset.next = doing("reset");
            core.inputs.next = Inputs {
                seats,
                clear: doing("clear"),
                start: doing("start"),
                reset: doing("reset"),
                buttons: u8::from(doing("up")) << Button::Up as u8
                    | u8::from(doing("down")) << Button::Down as u8,
                ..Inputs::default()
            }
            .into();
            // The core's lamps pass through one more flop.
            let lamps = alone.lamps.val();
            alone.step();
            core.step();
            assert_eq!(core.lamps.val(), lamps);
            assert_eq!(core.digits.val(), alone.digits.val());
            assert_eq!(core.segments.val(), alone.segments.val());
            assert_eq!(core.speaker.val(), alone.speaker.val());
            lamps_seen.push(lamps.to_u8());
        }
    }
    lamps_seen.dedup();
    assert_eq!(lamps_seen, [0, 0x02, 0, 0x40, 0]);
}
