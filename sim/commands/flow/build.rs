use std::fs;

use parlor_testing::in_checkout;

use super::machine::Machine;

const TOOLS: [&str; 3] = ["yosys", "nextpnr-ice40", "icepack"];

fn nextpnr_reaching(mhz: &str) -> String {
    format!(
        r#"touch layout.asc
        echo '{{"fmax": {{"clk": {{"achieved": '{mhz}', "constraint": 100}}}},
            "utilization": {{"ICESTORM_LC": {{"used": 3}}}}}}' >report.json"#
    )
}

/// Mock tools that all succeed.
fn machine() -> Machine {
    let machine = Machine::new();
    fs::copy(
        in_checkout("bitstreams/quiz-cu-v1.bin"),
        machine.path("good.bin"),
    )
    .unwrap();
    machine.mock(
        "yosys",
        r#"[ "$1" = -V ] && exec echo Yosys 9.9
        echo '{"modules": {"top": {"cells": {"a": {"type": "SB_LUT4"}}}}}' >netlist.json"#,
    );
    let nextpnr = format!(
        "[ $1 = --version ] && exit\n{}",
        nextpnr_reaching("123.456")
    );
    machine.mock("nextpnr-ice40", &nextpnr);
    machine.mock("icepack", r#"cp "$HOME/good.bin" "$2""#);
    machine
}

/// Builds once, then again with `commands` as `tool`, which must fail and publish nothing.
#[track_caller]
fn assert_last_good_build_survives(tool: &str, commands: &str, phrases: &[&str]) {
    let machine = machine();
    machine.parlor("build", 0);
    // The mocks always make the same bytes, which would hide a replacement.
    machine.write("build/quiz-cu-v1.bin", "last good");
    let manifest = machine.read("build/manifest.json");

    machine.mock(tool, commands);
    machine.expect("build", 1, phrases);
    assert_eq!(machine.read("build/quiz-cu-v1.bin"), b"last good");
    assert_eq!(machine.read("build/manifest.json"), manifest);
}

#[test]
fn report_gives_the_size_and_frequency() {
    let phrases = [
        "build/quiz-cu-v1.bin",
        "1 LUT4s",
        "3 logic cells",
        "123.45 MHz",
    ];
    machine().expect("build", 0, &phrases);
}

#[test]
fn failing_tool_is_quoted_and_the_last_good_build_survives() {
    for tool in TOOLS {
        let log = format!("build/cu-v1/{tool}.log");
        let commands = "echo 'ERROR: no room' >&2; exit 1";
        assert_last_good_build_survives(tool, commands, &["ERROR: no room", &log]);
    }
}

#[test]
fn silent_tool_cannot_pass_off_an_earlier_runs_files() {
    for tool in TOOLS {
        assert_last_good_build_survives(tool, "exit 0", &["did not write"]);
    }
}

#[test]
fn near_miss_of_the_clock_fails_the_build() {
    let phrases = ["misses 100 MHz", "99.99 MHz"];
    assert_last_good_build_survives("nextpnr-ice40", &nextpnr_reaching("99.999"), &phrases);
}

#[test]
fn truncated_bitstream_is_not_published() {
    let commands = r#"head -c 1000 "$HOME/good.bin" >"$2""#;
    assert_last_good_build_survives("icepack", commands, &["cut short"]);
}

#[test]
fn slow_placement_is_retried_with_another_seed() {
    let machine = machine();
    let choose = "case $* in --version) exit;; *'--seed 1 '*) mhz=95;; *) mhz=105;; esac";
    machine.mock(
        "nextpnr-ice40",
        &format!("{choose}\n{}", nextpnr_reaching("$mhz")),
    );
    let entry = &machine.json("build --json")["boards"]["cu-v1"];
    assert_eq!(entry["seed"], 2);
    assert_eq!(entry["max_mhz"], 105.0);
    assert_eq!(entry["tools"]["yosys"], "9.9");
}

#[test]
fn missing_tools_are_all_named_before_anything_is_written() {
    let machine = Machine::new();
    machine.expect(
        "build",
        1,
        &["apt install fpga-icestorm nextpnr-ice40 yosys"],
    );
    assert!(!machine.path("build").exists());
}

#[test]
fn someone_elses_manifest_is_not_replaced() {
    let machine = machine();
    machine.write("manifest.json", r#"{"name": "my site"}"#);
    machine.expect("build --out .", 2, &["manifest.json", "--out"]);
    assert_eq!(machine.read("manifest.json"), br#"{"name": "my site"}"#);
}

#[test]
fn edited_source_or_bitstream_is_replaced_only_by_force() {
    for name in ["cu-v1/top.v", "cu-v1/top.pcf", "quiz-cu-v1.bin"] {
        let (machine, path) = (machine(), format!("build/{name}"));
        machine.parlor("build", 0);
        machine.write(&path, "mine");
        machine.expect("build", 2, &[&format!("{path} is in the way"), "--force"]);
        assert_eq!(machine.read(&path), b"mine");
        machine.parlor("build --force", 0);
        machine.parlor("build", 0);
    }
}

#[test]
fn unknown_board_and_a_file_for_a_folder_are_bad_usage() {
    machine().expect("build --board au", 2, &["cu-v1, cu-v2, basys3"]);
    machine().expect("build --out good.bin", 2, &["good.bin", "output folder"]);
}

#[test]
#[ignore = "needs Yosys, nextpnr and IceStorm"]
fn default_board_meets_timing_with_ice40_tools() {
    assert_meets_timing("", &["cu-v1"]);
}

#[test]
#[ignore = "slow, and needs Yosys, nextpnr and IceStorm"]
fn both_boards_meet_timing_with_ice40_tools() {
    assert_meets_timing("--board cu-v1 --board CU-V2 ", &["cu-v1", "cu-v2"]);
}

fn assert_meets_timing(options: &str, boards: &[&str]) {
    let machine = Machine::new();
    for tool in TOOLS {
        machine.pass_through(tool);
    }
    let report = machine.json(&format!("build {options}--out a;b --json"));
    for board in boards {
        let entry = &report["boards"][board];
        assert!(entry["max_mhz"].as_f64().unwrap() >= 100.0);
        assert_eq!(
            entry["bytes"],
            machine.read(&format!("a;b/quiz-{board}.bin")).len()
        );
        let kept = |name| String::from_utf8(machine.read(&format!("a;b/{board}/{name}"))).unwrap();
        assert!(kept("top.v").contains("module top"));
        assert!(kept("yosys.log").contains("SB_LUT4"));
        // nextpnr only warns of a pin that the circuit lacks.
        assert!(!kept("nextpnr-ice40.log").contains("unmatched constraint"));
    }
}
