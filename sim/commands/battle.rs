//! `parlor battle`

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::piped::piped;

/// At 001:00 blue's dragon is born with a morale of 17/8.
const TIE: &str = "1\n20 3 1 1 60\n8 99 99 5 99\n1 1 1 1 1\n";

pub fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg("battle").args(arguments.split_whitespace());
    command.current_dir(folder);
    command
}

#[track_caller]
pub fn battle(folder: &TempDir, arguments: &str, input: &str, code: i32) -> [String; 2] {
    piped(command(folder, arguments), input, code)
}

pub fn folder_with(input: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    folder
}

#[test]
fn file_and_standard_input_give_the_same_and_ties_are_a_choice() {
    let folder = folder_with(TIE);
    let [up, _] = battle(&folder, "in", "", 0);
    assert!(up.ends_with("001:00 blue dragon 2 born\nIts morale is 2.13\n"));
    assert_eq!(battle(&folder, "", TIE, 0)[0], up);
    let [even, _] = battle(&folder, "--ties-to-even", TIE, 0);
    assert_eq!(even, up.replace("2.13", "2.12"));
}

#[test]
fn json_is_an_event_a_line() {
    let [lines, _] = battle(&folder_with(TIE), "in --json", "", 0);
    let event = |line| serde_json::from_str::<Value>(line).unwrap();
    assert_eq!(
        lines.lines().map(event).nth(1).unwrap(),
        json!({
            "case": 1, "minute": 10, "place": 3, "event": "marched", "health": 5, "force": 1,
            "warrior": {"side": "blue", "kind": "lion", "number": 1}
        })
    );
}

#[test]
fn check_passes_the_right_output_and_explains_a_wrong_one() {
    let folder = folder_with(TIE);
    let [even, _] = battle(&folder, "in --ties-to-even", "", 0);
    let [report, _] = battle(&folder, "in --check - --ties-to-even", &even, 0);
    assert_eq!(report, "All 10 lines agree.\n");
    let [report, _] = battle(&folder, "in --check -", &even, 0);
    assert!(
        report.starts_with("All 10 lines agree.\nNote: ") && report.contains("printf"),
        "{report}"
    );
    fs::write(folder.path().join("mine"), even.replace("2.12", "2.14")).unwrap();
    let [report, error] = battle(&folder, "--check mine", TIE, 1);
    assert_eq!(error, "error: mine differs at line 10\n");
    for phrase in [
        "Its morale is 2.14",
        "just before 001:00: 25 elements",
        "\nRounding\n",
    ] {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
    let [report, _] = battle(&folder, "in --check mine --json", "", 1);
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["line"], 10);
}

#[test]
fn one_case_of_a_random_input_is_printed_or_drawn() {
    let [input, _] = battle(&folder_with(""), "--random 3 --seed 7", "", 0);
    let folder = folder_with(&input);
    let ([all, _], [last, _]) = (
        battle(&folder, "in", "", 0),
        battle(&folder, "in --case 3", "", 0),
    );
    assert!(last.starts_with("Case 3:\n") && all.ends_with(&last));
    battle(&folder, "in --case 3 --svg war.svg", "", 0);
    let svg = fs::read_to_string(folder.path().join("war.svg")).unwrap();
    assert!(svg.contains(">Case 3, from 000:00 to "));
}

#[test]
fn bad_input_is_refused_before_any_output() {
    let folder = folder_with(&format!("2{}20 x", &TIE[1..]));
    for (arguments, message) in [
        (
            "in",
            "in: case 2 of 2: N (the cities): line 5: \"x\" is not",
        ),
        ("in --svg war.svg", "case 2 of 2"),
        ("absent", "cannot read absent"),
        ("--check absent", "cannot read absent"),
        ("--check -", "cannot both be standard input"),
        ("--case 2", "there is no case 2; the input has 1"),
        ("--case 0", "there is no case 0"),
    ] {
        let [output, error] = battle(&folder, arguments, TIE, 2);
        assert!(output.is_empty() && error.contains(message), "{error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn closed_pipe_ends_it_quietly() {
    let [input, _] = battle(&folder_with(""), "--random 500", "", 0);
    let folder = folder_with(&input);
    for arguments in ["in", "in --json", "--random 100000"] {
        let mut command = command(&folder, arguments);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..])
        );
    }
}
