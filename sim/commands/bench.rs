//! `parlor bench`, on a machine with no tools. The parts that need them are tested beside their
//! source, on small circuits.

use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

/// Expects the exit code `code` and an untouched folder, and gives the output and then the errors.
#[track_caller]
fn bench(arguments: &[&str], code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .arg("bench")
        .args(arguments)
        .current_dir(folder.path())
        .env("PATH", folder.path())
        .env("TMPDIR", folder.path())
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    text
}

#[test]
fn fairness_is_measured_and_judged_without_any_tool() {
    let text = bench(&["fairness"], 0);
    let verdict = |measure: &str| {
        let row = text.lines().find(|line| line.contains(measure)).unwrap();
        Vec::from_iter(row.split('|').map(str::trim).skip(4).take(2))
    };
    assert_eq!(verdict("Order resolution"), ["10 ns", "met"]);
    assert_eq!(verdict("Shortest pulse"), ["10 µs", "met"]);
    assert!(!text.contains("LUT4s"), "{text}");
    assert_eq!(text.contains("unoptimised"), cfg!(debug_assertions));
}

#[test]
fn json_has_the_chosen_part_and_leaves_the_others_empty() {
    let figures: Value = serde_json::from_str(&bench(&["round", "--json"], 0)).unwrap();
    let round = &figures["round"];
    assert_eq!(round["simulated_seconds"], 37.6);
    assert!(round["vcd_bytes"].as_u64().unwrap() > 100_000);
    assert_eq!(
        round["peak_memory_bytes"].is_u64(),
        cfg!(target_os = "linux")
    );
    assert_eq!(figures["classic"], Value::Null);
    assert_eq!(figures["targets"], json!([]));
}

#[test]
fn battle_races_cat_over_the_given_cases() {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    write!(input, "1  0 1 1 1 0  1 1 1 1 1  1 1 1 1 1").unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(["bench", "battle", "--json", "--battle-cases"]);
    let figures: Value =
        serde_json::from_slice(&command.arg(input.path()).unwrap().stdout).unwrap();
    assert_eq!(figures["battle"]["bytes"], "Case 1:\n".len());
    assert_eq!(figures["targets"][0]["id"], "battle_time");
}

#[test]
fn all_missing_tools_are_named_at_once() {
    let text = bench(&[], 1);
    for phrase in ["sudo apt install", "yosys", "verilator", "iverilog"] {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn unknown_part_is_refused_with_the_known_ones() {
    assert!(bench(&["block"], 2).contains("blocks, classic"));
}
