//! The link on the whole core, with the shipped timers.

use parlor_hdl::spec::link::{
    Command, Deframer, END, ESCAPE, EVENTS_KEPT, Phase, Report, Standing,
};
use parlor_hdl::spec::panel::PRESET_SWITCH;
use parlor_hdl::spec::rules::{Early, Preset, Rules, Teams};
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_simulator::engine::Engine;

use super::link_rig::LinkRig;
use super::rig::{MS, Rig, SECOND, US};

const BRISK: Rules = Rules {
    contest: true,
    early: Early::Legal,
    teams: Teams::FourOfTwo,
    buzz: 97,
    answer: 1,
    rebound: 64,
    bonus: 2,
    warning: 0,
};

fn first_at(rig: &LinkRig, test: impl Fn(Standing) -> bool) -> Cycles {
    rig.events
        .iter()
        .find(|event| test(event.standing))
        .unwrap()
        .at
}

#[test]
fn every_press_is_recorded_in_order_with_its_exact_margin_across_a_tick() {
    let tick = Timing::REAL.tick;
    let mut rig = LinkRig::ready();
    rig.order(Command::Start);
    let race = [
        (5, 0),
        (2, 1),
        (7, 2),
        (0, 3),
        (1, 4),
        (6, 5),
        (3, 6),
        (4, 3 * tick + 1),
    ];
    // The seven close presses straddle the tick in one of these, wherever the stamp is taken.
    for lead in [1003, 1008] {
        rig.events.clear();
        rig.wait(2 * tick - rig.engine.now() % tick - lead);
        let first = rig.engine.now();
        for (seat, margin) in race {
            rig.wait(first + margin - rig.engine.now());
            rig.inputs.seats |= 1 << seat;
        }
        rig.wait(MS);
        let presses: Vec<_> = rig
            .events
            .iter()
            .filter(|event| event.presses != 0)
            .collect();
        let record = presses
            .iter()
            .map(|event| (event.presses, event.at - presses[0].at));
        assert_eq!(
            Vec::from_iter(record),
            race.map(|(seat, margin)| (1 << seat, margin))
        );
        let state = rig.state.unwrap();
        assert_eq!((state.standing.winner, state.seats_down), (1 << 5, 0xff));
        rig.inputs.seats = 0;
        rig.wait(9 * MS);
    }
}

#[test]
fn hosts_rules_hold_through_clear_and_other_switches_until_a_preset_switch_moves() {
    let mut rig = LinkRig::ready();
    rig.order(Command::Start);
    assert_eq!(
        rig.order(Command::SetRules(BRISK)).standing.phase,
        Phase::Reading
    );
    rig.inputs.switches = 1 << (PRESET_SWITCH + 3);
    rig.tap(|inputs| inputs.clear = true);
    let state = rig.order(Command::Ask);
    assert_eq!((state.rules, state.rules_from_host), (BRISK, true));
    rig.inputs.switches = (Preset::Jeopardy as u32) << PRESET_SWITCH;
    rig.wait(MS);
    let state = rig.state.unwrap();
    assert_eq!(
        (state.rules, state.rules_from_host),
        (Preset::Jeopardy.rules(), false)
    );
}

#[test]
fn rules_out_of_range_are_refused_and_leave_the_round_alone() {
    let mut rig = LinkRig::ready();
    let before = rig.order(Command::Start);
    for rules in [
        Rules { buzz: 0, ..BRISK },
        Rules {
            rebound: 0,
            ..BRISK
        },
        Rules { buzz: 100, ..BRISK },
        Rules {
            warning: 100,
            ..BRISK
        },
    ] {
        let state = rig.order(Command::SetRules(rules));
        assert!(state.refused);
        assert_eq!(
            (state.rules, state.standing),
            (before.rules, before.standing)
        );
    }
    assert!(!rig.order(Command::SetRules(BRISK)).refused);
}

#[test]
fn repeated_tag_is_answered_but_not_carried_out_again() {
    let mut rig = LinkRig::ready();
    let clear = Command::Clear.frame(9);
    rig.send(&clear);
    rig.tap(|inputs| inputs.start = true);
    rig.tap(|inputs| inputs.seats = 4);
    let state = rig.send(&clear).unwrap();
    assert_eq!((state.tag, state.standing.winner), (9, 4));
}

#[test]
fn answer_and_bonus_clocks_are_exact_and_a_pause_takes_nothing_from_them() {
    let mut rig = LinkRig::ready();
    rig.order(Command::SetRules(BRISK));
    rig.tap(|inputs| inputs.seats = 4);
    assert!(rig.order(Command::Pause).standing.paused);
    let (won, paused) = (
        first_at(&rig, |now| now.interrupted),
        first_at(&rig, |now| now.paused),
    );
    rig.events.clear();
    rig.order(Command::Start);
    rig.wait(SECOND);
    let after = first_at(&rig, |now| now.overtime) - first_at(&rig, |now| !now.paused);
    // The answer clock starts in the cycle after the verdict.
    assert_eq!(paused - (won + 1) + after, SECOND);

    assert_eq!(rig.order(Command::Bonus).standing.time_left, 2);
    rig.events.clear();
    rig.order(Command::Start);
    rig.wait(2 * SECOND);
    let bonus = first_at(&rig, |now| now.overtime) - first_at(&rig, |now| !now.paused);
    assert_eq!((bonus, rig.state.unwrap().standing.winner), (2 * SECOND, 4));
}

#[test]
fn garbage_and_cut_frames_change_nothing_at_the_pins() {
    let clear = Command::Clear.frame(1);
    let mut noise: Vec<u8> = (0..=255).chain([ESCAPE, END, ESCAPE, ESCAPE]).collect();
    (1..clear.len() - 1).for_each(|cut| noise.extend(&clear[..cut]));
    let [quiet, noisy] = [&[][..], &noise].map(|noise| {
        let mut rig = LinkRig::ready();
        rig.tap(|inputs| inputs.start = true);
        rig.inputs.seats = 8;
        assert_eq!(rig.send(noise), None);
        assert_eq!(rig.order(Command::Ask).standing.winner, 8);
        rig.changes
    });
    quiet.assert_same(&noisy);
}

#[test]
fn host_that_comes_late_gets_the_last_500_events_once_each() {
    let mut rig = LinkRig::ready();
    for _ in 0..65 {
        for seat in 0..8 {
            rig.inputs.seats |= 1 << seat;
            rig.wait(1);
        }
        rig.wait(11 * US);
        rig.inputs.seats = 0;
        rig.wait(9 * MS);
    }
    let state = rig.order(Command::Ask);
    assert_eq!(
        (state.next_event, state.events_kept, rig.events.len()),
        (520, EVENTS_KEPT, 0)
    );
    rig.order(Command::Replay { from: 3 });
    let record = rig.events.iter().map(|event| (event.number, event.presses));
    let expected = (20..520).map(|number| (number, 1 << (number % 8)));
    assert_eq!(Vec::from_iter(record), Vec::from_iter(expected));
}

#[test]
fn line_is_silent_with_no_host() {
    let mut rig = Rig::ready();
    rig.start();
    rig.press(1);
    rig.hold(MS, |inputs| inputs.serial_space = true);
    rig.clear();
    assert!(
        rig.since(0)
            .iter()
            .all(|(_, outputs)| !outputs.serial_space)
    );
}

/// Reads the transmit pin as a UART would whose bits last `bit` cycles.
fn bytes_on_the_pin(rig: &Rig, bit: Cycles) -> Vec<u8> {
    let changes = rig.since(0);
    let space = |at| {
        changes[changes.partition_point(|change| change.0 <= at) - 1]
            .1
            .serial_space
    };
    let (mut bytes, mut idle_from) = (Vec::new(), 0);
    for &(at, outputs) in changes {
        if at >= idle_from && outputs.serial_space {
            let middle = |place: Cycles| at + bit * place + bit / 2;
            bytes.push(
                (0..8)
                    .map(|place| u8::from(!space(middle(place + 1))) << place)
                    .sum(),
            );
            idle_from = middle(9);
            assert!(!space(idle_from), "no stop bit");
        }
    }
    bytes
}

#[test]
fn pins_carry_frames_both_ways_with_a_baud_error_of_2_percent() {
    for bit in [98, 102] {
        let mut rig = Rig::ready();
        let session = u32::from_le_bytes([END, ESCAPE, 0x55, 0xff]);
        for byte in (Command::Claim { session }).frame(7) {
            for place in 0..10 {
                let mark = (0x200 | u16::from(byte) << 1) >> place & 1 == 1;
                rig.hold(bit, |inputs| inputs.serial_space = !mark);
            }
        }
        rig.wait(MS);
        let mut host = Deframer::default();
        let frames = bytes_on_the_pin(&rig, bit)
            .into_iter()
            .filter_map(|byte| host.push(byte));
        let reports: Vec<_> = frames.map(|frame| Report::parse(&frame)).collect();
        let [Some(Report::State(state))] = reports[..] else {
            panic!("{reports:?}");
        };
        assert_eq!((state.tag, state.session), (7, session));
    }
}
