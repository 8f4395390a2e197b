//! `parlor sim`: finding, refusing, playing and reporting scenarios.

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const RACE: &str = "10ms press start for 20ms\n50ms press seat 3\n+20ms expect display \"3 30\"\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        Self(folder)
    }

    fn parlor(&self, args: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(&self.0).args(args);
        command
    }

    /// Checks the exit code, and returns standard output and standard error.
    fn run(&self, args: &[&str], code: i32) -> (String, String) {
        let run = Command::from_std(self.parlor(args)).assert().code(code);
        let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
        let output = run.get_output();
        (text(&output.stdout), text(&output.stderr))
    }

    fn json(&self, args: &[&str], code: i32) -> Value {
        serde_json::from_str(&self.run(args, code).0).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

#[test]
fn bare_command_tells_the_built_in_round_and_writes_its_trace() {
    let folder = Folder::with(&[]);
    let (story, errors) = folder.run(&[], 0);
    let mut rest = story.as_str();
    for moment in [
        "1000 Hz for 0.50 s",
        "lamps    5",
        "2000 Hz for 1.00 s",
        "display  \"5 28\"",
        "lamps    off",
        "display  \"  10\"",
        "display  \"  09\"",
        "500 Hz for 2.00 s",
        "expectations held",
        "gtkwave round.gtkw",
    ] {
        rest = rest.split_once(moment).expect(moment).1;
    }
    assert_eq!(errors, "");
    assert_eq!(folder.names(), ["round.gtkw", "round.vcd"]);
}

#[test]
fn json_gives_what_was_seen_and_heard() {
    let folder = Folder::with(&[("race.txt", RACE.as_bytes())]);
    let report = folder.json(&["sim", "race.txt", "--json"], 0);
    let values = |kind: &str, field: &str| -> Value {
        let events = report["events"].as_array().unwrap().iter();
        let of_kind = events.filter(|event| event["kind"] == kind);
        of_kind.map(|event| event[field].clone()).collect()
    };
    assert_eq!(values("input", "at_ns"), json!([10_000_000, 50_000_000]));
    assert_eq!(values("display", "text"), json!(["  30", "3 30"]));
    assert_eq!(values("lamps", "lit"), json!([[3]]));
    assert_eq!(values("tone", "hertz"), json!([1000, 2000]));
    assert_eq!(values("tone", "cut_off"), json!([false, true]));
    assert_eq!(report["end_ns"], 170_000_000);
    assert_eq!([&report["checked"], &report["failed"]], [1, 0]);
    assert_eq!(report["files"], json!(["race.vcd", "race.gtkw"]));
}

#[test]
fn failed_expectation_fails_the_run_by_line_and_keeps_the_trace() {
    let scenario = format!("{RACE}expect lamps 4\n");
    let folder = Folder::with(&[("race.txt", scenario.as_bytes())]);
    let (_, errors) = folder.run(&["sim", "race.txt"], 1);
    let miss = "race.txt, line 4: expected lamps 4, found lamps 3";
    assert!(errors.contains(miss), "{errors}");
    assert!(folder.read("race.vcd").contains("$enddefinitions"));
    assert_eq!(folder.json(&["sim", "race.txt", "--json"], 1)["failed"], 1);
}

#[test]
fn closed_output_loses_neither_the_trace_nor_the_verdict() {
    let folder = Folder::with(&[("wrong.txt", b"20ms expect lamps 4")]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = folder.parlor(&["sim", "wrong.txt"]);
    let status = command.stdout(writer).stderr(Stdio::null()).status();
    assert_eq!(status.unwrap().code(), Some(1));
    assert_eq!(folder.names(), ["wrong.gtkw", "wrong.txt", "wrong.vcd"]);
}

#[test]
fn bad_scenario_is_refused_by_line_and_spares_the_earlier_trace() {
    let huge = vec![b'#'; 2_000_001];
    for (scenario, cause) in [
        (&b"1s press start\n2s dance"[..], "line 2: unknown event"),
        (b"\n\n1s press seat 8", "line 3: there is no seat 8"),
        (b"2s press up\n1s press up", "line 2: time goes backwards"),
        (b"", "line 1: the scenario is empty"),
        (b"# later\n", "line 1: the scenario is empty"),
        (b"\x7fELF\x02\x01\0\0", "line 1: this is binary data"),
        (b"1s press up\n94608000s end", "line 2: this is past"),
        (&huge, "limit of 2 MB"),
    ] {
        let folder = Folder::with(&[("bad.txt", scenario), ("bad.vcd", b"earlier")]);
        let (story, errors) = folder.run(&["sim", "bad.txt"], 2);
        assert!(errors.starts_with("error: bad.txt"), "{errors}");
        assert!(errors.contains(cause), "{errors}");
        assert_eq!(story, "");
        assert_eq!(folder.read("bad.vcd"), "earlier");
        assert_eq!(folder.names(), ["bad.txt", "bad.vcd"]);
    }
}

#[test]
fn no_trace_replaces_its_own_scenario() {
    for args in [
        &["sim", "race.vcd"][..],
        &["sim", "race.gtkw"],
        &["sim", "race.txt", "--vcd", "./race.txt"],
        &["sim", "race.txt", "--svg", "race.txt"],
        &["sim", "race.txt", "--wav", "race.txt"],
    ] {
        let folder = Folder::with(&[(args[1], RACE.as_bytes())]);
        let (_, errors) = folder.run(args, 2);
        assert!(errors.contains("scenario"), "{errors}");
        assert_eq!(folder.read(args[1]), RACE);
        assert_eq!(folder.names(), [args[1]]);
    }
}

#[test]
fn printed_scenario_saved_as_utf16_plays_like_the_built_in_one() {
    let (text, _) = Folder::with(&[]).run(&["sim", "tie", "--print"], 0);
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let saved: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::with(&[("mine.txt", &saved)]);
    let copy = folder.json(&["sim", "mine.txt", "--json"], 0);
    let original = folder.json(&["sim", "Tie", "--json"], 0);
    assert_eq!(copy["checked"], 6);
    assert_eq!(copy["events"], original["events"]);
}

#[test]
fn list_names_the_built_in_scenarios() {
    let folder = Folder::with(&[]);
    let list = folder.json(&["sim", "--list", "--json"], 0);
    let (plain, _) = folder.run(&["sim", "--list"], 0);
    let scenarios = list["scenarios"].as_array().unwrap();
    for name in "round r1 r2 r3 r4 r5 r6 tie false-start noise options nim".split(' ') {
        assert!(scenarios.iter().any(|scenario| scenario["name"] == name));
        assert!(plain.lines().any(|line| line.starts_with(name)));
    }
    assert!(folder.names().is_empty());
}

#[test]
fn file_comes_before_a_built_in_name_and_a_slip_gets_a_guess() {
    let folder = Folder::with(&[("tie", RACE.as_bytes())]);
    assert_eq!(folder.run(&["sim", "tie", "--print"], 0).0, RACE);
    let (_, errors) = folder.run(&["sim", "niose"], 2);
    assert!(errors.contains("did you mean `noise`?"), "{errors}");
}

#[test]
fn first_scenario_s_traps_are_explained_or_gone() {
    let folder = Folder::with(&[]);
    let play = |scenario: &str, code: i32| {
        let mut command = Command::from_std(folder.parlor(&["sim", "-"]));
        let run = command.write_stdin(scenario).assert().code(code);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    };
    let warning = play("press start\n20ms press S3\n+20ms expect lamps off", 0);
    assert!(
        warning.starts_with(
            "warning: standard input, line 1: the circuit is still in its power-up reset"
        ),
        "{warning}"
    );
    assert_eq!(
        play("1ms press start\n20ms press S3 s5\n+11us expect lamps 3", 0),
        ""
    );
    assert!(folder.names().contains(&"scenario.vcd".to_owned()));

    let early = play(
        "1ms press start\n20ms press S3\nexpect lamps 3\n+1ms expect display \"3 30\"\n+20ms expect lamps 4",
        1,
    );
    let hints = Vec::from_iter(
        early
            .lines()
            .skip(1)
            .map(|line| line.contains("too soon after line 2")),
    );
    assert_eq!(hints, [true, true, false], "{early}");
    assert!(early.contains("10µs to pass the filter"), "{early}");
    assert!(play("1ms press S8", 2).contains("the seats are S0 to S7"));
}
