//! A match on the virtual board.

use serde_json::{Value, json};

use super::rig::{Folder, buzz, eventually, refusal, scores, set};

#[test]
fn question_with_a_rebound_is_played_scored_and_exported() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut host = console.host();
    assert_eq!(
        refusal(&console, "GET", "/api/round.vcd", ""),
        "404 no_round"
    );
    assert_eq!(
        console.new_match()["circuit"]["rules"]["teams"],
        "two_of_four"
    );

    let desk = console.act(json!({"type": "start"}));
    assert_eq!(desk["circuit"]["standing"]["phase"], "open");
    buzz(&mut host, 5);
    let desk = console.act(json!({"type": "wrong", "buzz": 1}));
    assert_eq!(desk["circuit"]["standing"]["locked"], 0xf0);
    buzz(&mut host, 1);
    let mut viewer = console.socket("/api/live").unwrap();
    viewer.until("board", |board| board["lamps"] == 2).unwrap();
    let right = json!({"type": "right", "buzz": 2});
    assert_eq!(scores(&console.act(right.clone())), [10, -10]);
    let again = refusal(&console, "POST", "/api/action", &right.to_string());
    assert_eq!(again, "409 already_judged");
    console.act(json!({"type": "finish"}));

    assert_eq!(console.get("/api/matches")[0]["finished"], true);
    let report = console.get("/api/matches/1");
    assert_eq!(report["players"][1]["right"], 1);
    assert_eq!(console.get("/api/matches/1/export.json"), report);
    let download = |path| console.request("GET", path, b"").unwrap();
    let sheet = download("/api/matches/1/export.csv");
    assert!(sheet.head.contains("attachment; filename=\"match-1.csv\""));
    assert!(sheet.body.contains("2,'=李雷,"), "{}", sheet.body);
    assert!(download("/api/round.vcd").body.contains("$enddefinitions"));
}

#[test]
fn bad_requests_get_their_codes() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut setup = console.get("/api/presets")[0].clone();
    setup["rules"]["buzz"] = json!(0);
    for (method, path, body, expected) in [
        (
            "POST",
            "/api/action",
            r#"{"type": "finish"}"#,
            "409 no_match",
        ),
        (
            "POST",
            "/api/action",
            r#"{"type": "press"}"#,
            "400 bad_request",
        ),
        ("POST", "/api/match", &setup.to_string(), "409 bad_rules"),
        ("POST", "/api/roster", "", "400 no_names"),
        ("POST", "/api/roster?teams=three", "Ann", "400 bad_request"),
        ("GET", "/api/matches/1", "", "404 not_found"),
        ("GET", "/api/matches/one", "", "404 not_found"),
        ("GET", "/api/matches/%ff", "", "404 not_found"),
        ("GET", "/static/%ff", "", "404 not_found"),
        ("GET", "/api/live", "", "400 bad_request"),
    ] {
        assert_eq!(refusal(&console, method, path, body), expected, "{path}");
    }
    let mut host = console.host();
    set(&mut host, json!({"seat": 8}), true);
    let error = host.until("error", |_| true).unwrap();
    assert!(error["message"].as_str().unwrap().contains("no seat 8"));
}

#[test]
fn roster_is_seated_for_the_teams_asked() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let file = "name,team\r\nAnn,Red\r\n李雷,Blue\r\n".as_bytes();
    let reply = console.request("POST", "/api/roster?teams=two_of_four", file);
    let roster: Value = serde_json::from_str(&reply.unwrap().body).unwrap();
    assert_eq!(
        [&roster["players"][4], &roster["teams"][1]],
        ["李雷", "Blue"]
    );
}

#[test]
fn closed_socket_lets_go_of_its_own_buttons_and_leaves_the_switches() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let down = || console.desk()["circuit"]["seats_down"].clone();
    let (mut leaving, mut staying) = (console.host(), console.host());
    set(&mut leaving, json!({"switch": 20}), true);
    for (socket, seats) in [(&mut leaving, [0, 1]), (&mut staying, [1, 2])] {
        for seat in seats {
            set(socket, json!({"seat": seat}), true);
        }
    }
    eventually(|| down() == 0b111);
    drop(leaving);
    eventually(|| down() == 0b110);
    assert_eq!(console.desk()["circuit"]["mute"], true);
}

#[test]
fn viewer_that_presses_is_dropped_and_moves_nothing() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut viewer = console.socket("/api/live").unwrap();
    set(&mut viewer, json!({"switch": 20}), true);
    assert!(viewer.until("error", |_| true).is_err());

    let mut host = console.host();
    set(&mut host, json!({"switch": 19}), true);
    let board = host.until("board", |board| board["switches"] != 0).unwrap();
    assert_eq!(board["switches"], 1 << 19);
}

#[test]
fn match_gets_its_rules_back_after_a_preset_switch() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut host = console.host();
    let rules = console.new_match()["match"]["setup"]["rules"].clone();
    set(&mut host, json!({"switch": 18}), true);
    let is_back = |desk: &Value| {
        desk["circuit"]["preset"] == "knowledge" && desk["circuit"]["rules"] == rules
    };
    assert_eq!(host.until("desk", is_back).unwrap()["fault"], Value::Null);
}

#[test]
fn start_begins_a_match_by_itself_but_wipes_no_buzz() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut host = console.host();
    let phase = |desk: &Value| desk["circuit"]["standing"]["phase"].clone();
    for (contact, then) in [(json!("start"), "open"), (json!({"seat": 2}), "won")] {
        [true, false]
            .into_iter()
            .for_each(|closed| set(&mut host, contact.clone(), closed));
        host.until("desk", |desk| phase(desk) == then).unwrap();
    }
    let start = json!({"type": "start"});
    assert_eq!(
        refusal(&console, "POST", "/api/action", &start.to_string()),
        "409 cannot_start"
    );
    assert_eq!(
        (phase(&console.desk()), console.get("/api/matches")),
        (json!("won"), json!([]))
    );
    console.act(json!({"type": "clear"}));
    let desk = console.act(start);
    assert_eq!(
        (phase(&desk), &desk["match"]["played"]),
        (json!("open"), &json!(1))
    );
}
