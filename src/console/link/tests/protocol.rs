//! The conversation against the circuit, in simulated time.

use parlor_hdl::spec::link::{Command, EVENTS_KEPT, Phase};
use parlor_hdl::spec::rules::Rules;

use super::circuit::Circuit;
use super::noise::Noise;
use super::table::Table;
use super::{RULES, clears, events, winners};
use crate::link::{Cursor, Update};

const MARGIN: u64 = 37;

fn table() -> Table {
    Table::new(Circuit::at_byte_ports())
}

/// Each question has a close race, a rebound and a second winner.
fn play_and_check(mut table: Table, questions: u8) -> Table {
    table.command(Command::SetRules(RULES)).unwrap();
    let before = events(&table.updates).len();
    let mut expected = Vec::new();
    for question in 0..questions {
        let (first, second) = (question % 4, 7 - question % 4);
        let started = table.command(Command::Start).unwrap();
        assert_eq!(started.standing.phase, Phase::Open);
        table.circuit.race(&[first, second], MARGIN);
        table.command(Command::Rebound).unwrap();
        table.circuit.race(&[first, second], MARGIN);
        let cleared = table.command(Command::Clear).unwrap();
        assert_eq!(
            events(&table.updates).len(),
            usize::from(cleared.next_event)
        );
        expected.extend([first, second].map(u32::from));
    }
    let events = events(&table.updates);
    assert_eq!(events, table.circuit.events_sent());
    assert_eq!(winners(&events), expected);
    assert_eq!(clears(&events[before..]), usize::from(questions));
    let presses = Vec::from_iter(events.iter().filter(|event| event.presses != 0));
    assert_eq!(presses[1].at - presses[0].at, MARGIN);
    table
}

#[test]
fn noise_loses_no_event_repeats_no_command_and_changes_no_verdict() {
    for seed in 1..=2 {
        let mut table = table();
        table.noise = Noise::new(seed, 0.15);
        assert!(play_and_check(table, 4).noise.harmed >= 10);
    }
}

#[test]
fn a_command_whose_answers_are_all_lost_is_done_once() {
    let mut table = table();
    table.command(Command::SetRules(RULES)).unwrap();
    table.updates.clear();
    table.reaches_host = false;
    let error = table.command(Command::Clear).unwrap_err();
    assert!(error.to_string().contains("may or may not"), "{error}");
    table.reaches_host = true;
    table.catch_up();
    assert_eq!(clears(&events(&table.updates)), 1);
}

#[test]
fn a_command_is_given_up_after_a_second_and_never_fires_later() {
    let mut table = table();
    table.reaches_board = false;
    let given = table.now;
    table.command(Command::Start).unwrap_err();
    assert!((1000..1050).contains(&(table.now - given).as_millis()));
    table.reaches_board = true;
    table.wait(500);
    let state = table.command(Command::Ask).unwrap();
    assert_eq!(state.standing.phase, Phase::Cleared);
}

#[test]
fn rules_out_of_range_are_refused_and_the_next_command_is_not() {
    let mut table = table();
    let rules = Rules { buzz: 100, ..RULES };
    let error = table.command(Command::SetRules(rules)).unwrap_err();
    assert!(error.to_string().contains("refused"), "{error}");
    assert!(!table.command(Command::Ask).unwrap().rules_from_host);
    let state = table.command(Command::SetRules(RULES)).unwrap();
    assert_eq!(state.rules, RULES);
}

#[test]
fn silence_is_reported_once_and_a_state_ends_it() {
    let mut table = table();
    table.updates.clear();
    table.reaches_board = false;
    table.wait(4500);
    table.reaches_board = true;
    table.wait(1000);
    let [Update::Down(reason), Update::State(_)] = &table.updates[..] else {
        panic!("{:?}", table.updates);
    };
    assert!(reason.contains("check its cable"), "{reason}");
}

#[test]
fn a_resumed_host_gets_just_what_it_missed() {
    let mut table = table();
    table.circuit.press_every_seat();
    table.catch_up();
    table.reaches_host = false;
    table.circuit.press_every_seat();
    table.wait(100);
    table.reaches_host = true;
    table.restart_host(table.cursor(), 5);
    table.updates.clear();
    table.catch_up();
    assert_eq!(events(&table.updates), table.circuit.events_sent()[8..]);
    assert_eq!(table.updates.len(), 8 + 1);
}

#[test]
fn a_new_host_is_spared_the_boards_past() {
    let mut table = table();
    table.circuit.press_every_seat();
    table.restart_host(None, 5);
    table.updates.clear();
    table.catch_up();
    let cursor = Cursor {
        session: 5,
        next_event: 8,
    };
    assert_eq!(table.updates[0], Update::Restarted { cursor });
    assert_eq!(events(&table.updates), []);
}

#[test]
fn after_a_power_cut_the_events_are_followed_from_power_up() {
    let mut table = table();
    table.circuit.press_every_seat();
    table.catch_up();
    let old = table.cursor().unwrap();
    table.updates.clear();

    // The new board's ninth event reaches the host before any state does.
    table.circuit = Circuit::at_byte_ports();
    table.circuit.press_every_seat();
    table.circuit.exchange(&Command::Ask.frame(0));
    table.circuit.exchange(&[]);
    table.circuit.press_every_seat();
    table.catch_up();
    let Update::Restarted { cursor } = table.updates[0] else {
        panic!("{:?}", table.updates);
    };
    assert_ne!(cursor.session, old.session);
    let numbers = events(&table.updates).into_iter().map(|event| event.number);
    assert!(numbers.eq(0..16));
}

#[test]
fn an_overflowed_log_gives_a_gap_and_then_all_that_was_kept() {
    let mut table = table();
    let mut circuit = Circuit::at_byte_ports();
    for _ in 0..65 {
        circuit.press_every_seat();
    }
    table.circuit = circuit;
    table.updates.clear();
    table.catch_up();
    let [Update::Restarted { .. }, Update::Gap { lost, cursor }, ..] = table.updates[..] else {
        panic!("{:?}", &table.updates[..2]);
    };
    assert_eq!((lost, cursor.next_event), (520 - EVENTS_KEPT, lost));
    let events = events(&table.updates).into_iter();
    let presses = events.map(|event| (event.number, event.presses));
    assert!(presses.eq((lost..520).map(|number| (number, 1 << (number % 8)))));
}

mod with_verilator {
    use super::*;

    #[test]
    #[ignore = "needs Verilator and g++"]
    fn a_noisy_match_over_the_uart_pins_comes_through_whole() {
        let mut table = Table::new(Circuit::at_pins());
        table.noise = Noise::new(3, 0.15);
        assert!(play_and_check(table, 2).noise.harmed >= 5);
    }
}
