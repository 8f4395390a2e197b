//! `/api/nim`, against the simulated circuit and against a board that is out of reach.

use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use parlor_hdl::spec::rules::Preset;
use serde_json::{Value, json};

use super::*;
use parlor_referee::Setup;

struct Unplugged;

impl Link for Unplugged {
    fn send(&mut self, _: &[u8]) -> Result<()> {
        bail!("the cable is out")
    }

    fn receive(&mut self, _: Duration) -> Result<Vec<u8>> {
        bail!("the cable is out")
    }
}

#[test]
fn circuit_solves_a_position_under_each_rule() {
    let folder = TempDir::new().unwrap();
    let (_console, client) = linked(&folder);
    let solve = |position: Value| client.post("/api/nim", &position).unwrap();
    let expected = json!({
        "winner": "first",
        "winning_moves": [{"heap": 0, "take": 2}],
        "machine_move": {"heap": 0, "take": 2},
        "gates": [7, 5, 0, 0, 2, 0, 2],
    });
    assert_eq!(solve(json!({"heaps": [3, 4, 5]})), expected);

    let lost = solve(json!({"heaps": [1, 1, 1], "misere": true}));
    assert_eq!(lost["winner"], "second");
    assert_eq!(lost["winning_moves"], json!([]));
    assert_eq!(lost["machine_move"], json!({"heap": 0, "take": 1}));

    let limited = solve(json!({"heaps": [255, 9], "max_take": 3}));
    assert_eq!(limited["gates"], json!([2, 0, 0, 0, 2, 0, 2]));
    let both = json!([{"heap": 0, "take": 2}, {"heap": 1, "take": 2}]);
    assert_eq!(limited["winning_moves"], both);

    let over = solve(json!({"heaps": [0], "misere": true}));
    assert_eq!(over["winner"], "first");
    assert_eq!(over["machine_move"], Value::Null);
}

#[test]
fn rival_pages_get_their_own_answers_while_a_quiz_goes_on() {
    let folder = TempDir::new().unwrap();
    let (_console, client) = linked(&folder);
    let setup = json!(Setup::new(Preset::TwoTeams));
    let before = client.post("/api/match", &setup).unwrap();
    thread::scope(|scope| {
        for page in 1..=4 {
            let client = &client;
            scope.spawn(move || {
                for stones in [page, page + 10, page + 20] {
                    let solution = client.post("/api/nim", &json!({"heaps": [stones]}));
                    assert_eq!(solution.unwrap()["gates"][6], stones);
                }
            });
        }
        let started = client.post("/api/action", &json!({"type": "start"}));
        assert_eq!(started.unwrap()["circuit"]["standing"]["phase"], "open");
    });
    let mut socket = client.socket("/api/live").unwrap();
    let after = socket.until("desk", |_| true).unwrap();
    assert_eq!(after["circuit"]["rules"], before["circuit"]["rules"]);
    assert_eq!(after["match"]["sides"], before["match"]["sides"]);
    assert_eq!(after["fault"], Value::Null);
}

#[test]
fn bad_position_names_its_field_and_no_board_means_no_answer() {
    let folder = TempDir::new().unwrap();
    let board = Some(Box::new(Unplugged) as Box<dyn Link>);
    let (_console, client) = start(&folder, board, Access::Loopback, Timeouts::default());
    for (position, status, named) in [
        (r#"{}"#, 400, "heaps"),
        (r#"{"heaps": []}"#, 400, "1 to 8"),
        (r#"{"heaps": [1, 1, 1, 1, 1, 1, 1, 1, 1]}"#, 400, "1 to 8"),
        (r#"{"heaps": [1, 256]}"#, 400, "heaps[1]"),
        (r#"{"heaps": [-1]}"#, 400, "heaps[0]"),
        (r#"{"heaps": [1], "max_take": 0}"#, 400, "max_take"),
        (r#"{"heaps": [1], "misery": true}"#, 400, "misery"),
        (r#"{"heaps": [1]}"#, 503, "link_down"),
    ] {
        let reply = client.request("POST", "/api/nim", position.as_bytes());
        let reply = reply.unwrap();
        assert_eq!(reply.status, status, "{position}");
        assert!(reply.body.contains(named), "{position}: {}", reply.body);
    }
}
