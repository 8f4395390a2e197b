use serde_json::json;

use super::machine::Machine;
use super::programmers::{PROBE, V1, V2};
use crate::plugged_board::PluggedBoard;

#[test]
fn bare_machine_is_told_what_to_install() {
    let phrases = [
        "missing  yosys",
        "parlor sim is ready",
        "parlor build lacks a tool",
        "sudo apt install fpga-icestorm g++",
        "https://github.com/YosysHQ/nextpnr",
    ];
    Machine::new().expect("doctor", 0, &phrases);
}

#[test]
fn installed_tools_are_listed_with_their_versions() {
    let machine = Machine::new();
    machine.mock("yosys", "echo 'Yosys 0.99 (git sha1 abc)'");
    machine.mock("iceprog", "exit 1");
    let report = machine.json("doctor --json");
    let tools = report["tools"].as_array().unwrap();
    let tool = |name: &str| tools.iter().find(|tool| tool["name"] == name).unwrap();
    assert_eq!(tool("yosys")["version"], "0.99");
    assert!(tool("iceprog")["path"].is_string());
    assert!(tool("icepack")["path"].is_null());
    assert_eq!(report["can_build"], false);
    assert_eq!(report["can_flash"], true);
}

#[test]
fn each_board_is_named_with_what_stands_in_the_way_of_flashing_it() {
    let machine = Machine::with(&["iceprog"], &[PROBE, V1, V2]);
    let report = machine.json("doctor --json --port absent");
    let [v1, v2] = [0, 1].map(|index| &report["boards"][index]);
    assert_eq!(
        (&v1["board"], &v1["device"]),
        (&json!("cu-v1"), &json!("1:5"))
    );
    assert_eq!(
        (&v1["can_open"], &v1["problems"]),
        (&json!(true), &json!([]))
    );
    assert!(
        v2["problems"][0]
            .as_str()
            .unwrap()
            .contains("install openFPGALoader")
    );

    machine.list(&[V1], Some("permission denied"));
    let phrases = [
        "Board: cu-v1",
        "FT1AAA",
        "permission denied",
        "Close any",
        "no serial port absent",
    ];
    machine.expect("doctor --port absent", 0, &phrases);
}

#[test]
fn with_no_cu_in_sight_no_port_is_tried() {
    let machine = Machine::with(&[], &[PROBE]);
    machine.expect(
        "doctor",
        0,
        &["no known board is plugged in", "Dual RS232-HS", "cable"],
    );
    assert!(machine.json("doctor --json")["link"].is_null());
    Machine::new().expect(
        "doctor",
        0,
        &["cannot read the list of USB devices", "--port"],
    );
}

#[test]
fn circuit_on_the_port_is_reported_with_its_protocol() {
    let board = PluggedBoard::plug_in();
    let phrases = [
        board.path(),
        "A parlor circuit answers, with protocol version 1",
    ];
    Machine::with(&[], &[V1]).expect(&format!("doctor --port {}", board.path()), 0, &phrases);
}
