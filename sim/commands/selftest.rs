//! `parlor selftest`. The planted faults are in the console package, in simulated time.

use std::fs;
use std::process::Command;

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::link;
use parlor_hdl::spec::rules::Preset;
use parlor_link::{Client, SerialLink};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

use crate::dialogue::Dialogue;
use crate::piped::piped;
use crate::plugged_board::PluggedBoard;

fn selftest(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg("selftest").args(arguments);
    command
}

fn verdict<'a>(report: &'a Value, check: &str) -> &'a Value {
    let mut checks = report["checks"].as_array().unwrap().iter();
    &checks.find(|it| it["check"] == check).unwrap()["verdict"]
}

/// The test of `board`, with seat 0 done and seat 1 asked for.
fn under_way(board: &PluggedBoard) -> Dialogue {
    let mut test = Dialogue::start(selftest(&["--port", board.path()]));
    test.until("Press seat 0");
    board.press(Contact::Seat(0));
    test.until("Is lamp 0 lit");
    test.say("y");
    test.until("Press seat 1");
    test
}

fn has_row(text: &str, row: &str) -> bool {
    let spaced = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    text.lines().any(|line| spaced(line).starts_with(row))
}

#[test]
fn virtual_board_is_announced_worked_by_typing_and_reported_when_the_input_ends() {
    let folder = TempDir::new().unwrap();
    let mut command = selftest(&["--virtual", "--json", "--save", "report.json"]);
    command.current_dir(&folder);
    let [output, dialogue] = piped(command, "0\ny\nswitch 99 on\n2\n2\ns\n", 1);
    assert!(dialogue.starts_with("This tests the VIRTUAL board"));
    assert!(dialogue.contains("Virtual lamps: 0[*] 1[.]"), "{dialogue}");
    assert!(dialogue.contains("seat 1 FAILED: acts as seat 2"));

    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(report["simulated"], true);
    assert_eq!(report["stopped"], "the input ended");
    let verdicts = ["seat 0", "seat 1", "lamp 2", "clock"].map(|it| verdict(&report, it));
    assert_eq!(verdicts, ["passed", "failed", "skipped", "not_reached"]);
    let saved = fs::read_to_string(folder.path().join("report.json"));
    assert_eq!(saved.unwrap(), output);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn ctrl_c_gives_the_report_so_far_and_puts_the_rules_back() {
    let mut board = PluggedBoard::plug_in();
    let test = under_way(&board);
    kill_process(Pid::from_child(&test.process), Signal::INT).unwrap();
    let text = test.finish(1);
    let port = format!("Port {}", board.path());
    for row in [
        &port,
        "Protocol 1",
        "lamp 0 passed",
        "Stopped early: interrupted",
    ] {
        assert!(has_row(&text, row), "{row}: {text}");
    }

    board.unplug();
    board.plug_in_again();
    let link = SerialLink::open(board.path()).unwrap();
    let state = Client::spawn(Box::new(link), None, |_| {}).command(link::Command::Ask);
    assert_eq!(state.unwrap().rules, Preset::Classic.rules());
}

#[test]
fn board_unplugged_half_way_fails_the_link_and_no_seat() {
    let mut board = PluggedBoard::plug_in();
    let test = under_way(&board);
    board.unplug();
    let text = test.finish(1);
    for row in ["link FAILED", "seat 0 passed", "rules FAILED"] {
        assert!(has_row(&text, row), "{row}: {text}");
    }
    assert!(!has_row(&text, "seat 1"), "{text}");
}

#[test]
fn missing_board_fails_and_no_simulation_stands_in() {
    let [output, _] = piped(selftest(&["--port", "./absent", "--json"]), "", 1);
    let report: Value = serde_json::from_str(&output).unwrap();
    assert_eq!([&report["simulated"], &report["passed"]], [false, false]);
    assert_eq!(verdict(&report, "link"), "failed");
    assert!(output.contains("there is no serial port ./absent"));
    let [help, _] = piped(selftest(&["--help"]), "", 0);
    assert!(help.contains("[default: auto]") && help.contains("Examples:"));
}

#[test]
fn bad_usage_is_refused_before_the_first_question() {
    for (arguments, expected) in [
        (["--virtual", "--port", "./absent"], "cannot be used with"),
        (["--virtual", "--save", "absent/report"], "cannot write"),
    ] {
        let [output, errors] = piped(selftest(&arguments), "", 2);
        assert!(output.is_empty() && errors.contains(expected), "{errors}");
    }
}
