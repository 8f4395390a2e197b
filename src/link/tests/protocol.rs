//! The conversation against the circuit, in simulated time.

use parlor_hdl::spec::link::{Command, EVENTS_KEPT, Phase};
use parlor_hdl::spec::rules::Rules;

use super::circuit::Circuit;
use super::noise::Noise;
use super::rig::Rig;
use super::{RULES, clears, events, winners};
use crate::{Cursor, Update};

const MARGIN: u64 = 37;

fn rig() -> Rig {
    Rig::new(Circuit::at_byte_ports())
}

/// Each question has a close race, a rebound and a second winner.
fn play_and_check(mut rig: Rig, questions: u8) -> Rig {
    rig.command(Command::SetRules(RULES)).unwrap();
    let before = events(&rig.updates).len();
    let mut expected = Vec::new();
    for question in 0..questions {
        let (first, second) = (question % 4, 7 - question % 4);
        let started = rig.command(Command::Start).unwrap();
        assert_eq!(started.standing.phase, Phase::Open);
        rig.circuit.race(&[first, second], MARGIN);
        rig.command(Command::Rebound).unwrap();
        rig.circuit.race(&[first, second], MARGIN);
        let cleared = rig.command(Command::Clear).unwrap();
        assert_eq!(events(&rig.updates).len(), usize::from(cleared.next_event));
        expected.extend([first, second].map(u32::from));
    }
    let events = events(&rig.updates);
    assert_eq!(events, rig.circuit.events_sent());
    assert_eq!(winners(&events), expected);
    assert_eq!(clears(&events[before..]), usize::from(questions));
    let presses = Vec::from_iter(events.iter().filter(|event| event.presses != 0));
    assert_eq!(presses[1].at - presses[0].at, MARGIN);
    rig
}

#[test]
fn noise_loses_no_event_repeats_no_command_and_changes_no_verdict() {
    for seed in 1..=2 {
        let mut rig = rig();
        rig.noise = Noise::new(seed, 0.15);
        assert!(play_and_check(rig, 4).noise.harmed >= 10);
    }
}

#[test]
fn a_command_whose_answers_are_all_lost_is_done_once() {
    let mut rig = rig();
    rig.command(Command::SetRules(RULES)).unwrap();
    rig.updates.clear();
    rig.reaches_host = false;
    let error = rig.command(Command::Clear).unwrap_err();
    assert!(error.to_string().contains("may or may not"), "{error}");
    rig.reaches_host = true;
    rig.catch_up();
    assert_eq!(clears(&events(&rig.updates)), 1);
}

#[test]
fn a_command_is_given_up_after_a_second_and_never_fires_later() {
    let mut rig = rig();
    rig.reaches_board = false;
    let given = rig.now;
    rig.command(Command::Start).unwrap_err();
    assert!((1000..1050).contains(&(rig.now - given).as_millis()));
    rig.reaches_board = true;
    rig.wait(500);
    let state = rig.command(Command::Ask).unwrap();
    assert_eq!(state.standing.phase, Phase::Cleared);
}

#[test]
fn rules_out_of_range_are_refused_and_the_next_command_is_not() {
    let mut rig = rig();
    let rules = Rules { buzz: 100, ..RULES };
    let error = rig.command(Command::SetRules(rules)).unwrap_err();
    assert!(error.to_string().contains("refused"), "{error}");
    assert!(!rig.command(Command::Ask).unwrap().rules_from_host);
    let state = rig.command(Command::SetRules(RULES)).unwrap();
    assert_eq!(state.rules, RULES);
}

#[test]
fn silence_is_reported_once_and_a_state_ends_it() {
    let mut rig = rig();
    rig.updates.clear();
    rig.reaches_board = false;
    rig.wait(4500);
    rig.reaches_board = true;
    rig.wait(1000);
    let [Update::Down(reason), Update::State(_)] = &rig.updates[..] else {
        panic!("{:?}", rig.updates);
    };
    assert!(reason.to_string().contains("check its cable"), "{reason}");
}

#[test]
fn a_resumed_host_gets_just_what_it_missed() {
    let mut rig = rig();
    rig.circuit.press_every_seat();
    rig.catch_up();
    rig.reaches_host = false;
    rig.circuit.press_every_seat();
    rig.wait(100);
    rig.reaches_host = true;
    rig.restart_host(rig.cursor(), 5);
    rig.updates.clear();
    rig.catch_up();
    assert_eq!(events(&rig.updates), rig.circuit.events_sent()[8..]);
    assert_eq!(rig.updates.len(), 8 + 1);
}

#[test]
fn a_new_host_is_spared_the_boards_past() {
    let mut rig = rig();
    rig.circuit.press_every_seat();
    rig.restart_host(None, 5);
    rig.updates.clear();
    rig.catch_up();
    let cursor = Cursor {
        session: 5,
        next_event: 8,
    };
    assert_eq!(rig.updates[0], Update::Restarted { cursor });
    assert_eq!(events(&rig.updates), []);
}

#[test]
fn after_a_power_cut_the_events_are_followed_from_power_up() {
    let mut rig = rig();
    rig.circuit.press_every_seat();
    rig.catch_up();
    let old = rig.cursor().unwrap();
    rig.updates.clear();

    // The new board's ninth event reaches the host before any state does.
    rig.circuit = Circuit::at_byte_ports();
    rig.circuit.press_every_seat();
    rig.circuit.exchange(&Command::Ask.frame(0));
    rig.circuit.exchange(&[]);
    rig.circuit.press_every_seat();
    rig.catch_up();
    let Update::Restarted { cursor, .. } = rig.updates[0] else {
        panic!("{:?}", rig.updates);
    };
    assert_ne!(cursor.session, old.session);
    let numbers = events(&rig.updates).into_iter().map(|event| event.number);
    assert!(numbers.eq(0..16));
}

#[test]
fn an_overflowed_log_gives_a_gap_and_then_all_that_was_kept() {
    let mut rig = rig();
    let mut circuit = Circuit::at_byte_ports();
    for _ in 0..65 {
        circuit.press_every_seat();
    }
    rig.circuit = circuit;
    rig.updates.clear();
    rig.catch_up();
    let [Update::Restarted { .. }, Update::Gap { lost, cursor }, ..] = rig.updates[..] else {
        panic!("{:?}", &rig.updates[..2]);
    };
    assert_eq!((lost, cursor.next_event), (520 - EVENTS_KEPT, lost));
    let events = events(&rig.updates).into_iter();
    let presses = events.map(|event| (event.number, event.presses));
    assert!(presses.eq((lost..520).map(|number| (number, 1 << (number % 8)))));
}

mod with_verilator {
    use super::*;

    #[test]
    #[ignore = "needs Verilator and g++"]
    fn a_noisy_match_over_the_uart_pins_comes_through_whole() {
        let mut rig = Rig::new(Circuit::at_pins());
        rig.noise = Noise::new(3, 0.15);
        assert!(play_and_check(rig, 2).noise.harmed >= 5);
    }
}
