//! A host's slips, and a console that is killed in mid-question.

use serde_json::{Value, json};

use super::rig::{Console, Folder, buzz, refusal, scores, set, with};

/// Seat 0 has interrupted a toss-up.
fn after_a_buzz(folder: &Folder) -> Console {
    let console = folder.start(&[]);
    let mut host = console.host();
    console
        .post("/api/match", &console.get("/api/presets")[1])
        .unwrap();
    console.act(json!({"type": "read_on"}));
    buzz(&mut host, 0);
    console
}

fn standing(desk: &Value) -> Value {
    let standing = &desk["circuit"]["standing"];
    json!([standing["phase"], standing["winner"], standing["locked"]])
}

#[test]
fn undo_brings_the_circuit_back_with_the_score() {
    let folder = Folder::new();
    let console = after_a_buzz(&folder);
    let undo = |desk: Value| {
        console.act(json!({"type": "take_back", "step": desk["match"]["can"]["take_back"]["id"]}))
    };
    let desk = undo(console.act(json!({"type": "wrong", "buzz": 1})));
    assert_eq!(desk["circuit"]["winner_restored"], true);
    let desk = console.act(json!({"type": "right", "buzz": 1}));
    assert_eq!(
        (standing(&desk), scores(&desk)),
        (json!(["bonus", 1, 0]), [10, 0])
    );
    undo(desk);
    let desk = console.act(json!({"type": "wrong", "buzz": 1}));
    assert_eq!(
        (standing(&desk), scores(&desk)),
        (json!(["reading", 0, 0x0f]), [-5, 0])
    );
}

#[test]
fn killed_console_comes_back_to_its_lockout_and_to_its_bonus_part() {
    let folder = Folder::new();
    after_a_buzz(&folder).act(json!({"type": "wrong", "buzz": 1}));

    let console = folder.start(&[]);
    let mut host = console.socket("/api/live?control").unwrap();
    host.until("desk", |desk| standing(desk) == json!(["reading", 0, 0x0f]))
        .unwrap();
    assert_eq!(buzz(&mut host, 4)["match"]["question"], 1);
    console.act(json!({"type": "right", "buzz": 2}));
    console.act(json!({"type": "bonus", "buzz": 2, "part": 1, "right": true}));
    drop(console);

    let console = folder.start(&[]);
    let mut host = console.socket("/api/live?control").unwrap();
    host.until("desk", |desk| desk["circuit"]["winner_restored"] == true)
        .unwrap();
    set(&mut host, json!({"seat": 2}), true);
    let desk = host
        .until("desk", |desk| desk["circuit"]["seats_down"] == 4)
        .unwrap();
    assert_eq!(standing(&desk), json!(["bonus", 0x10, 0x0f]));
    let books = &desk["match"];
    assert_eq!(
        json!([books["question"], books["bonus"]["part"], books["buzz"]]),
        json!([1, 2, null])
    );
}

#[cfg(unix)]
#[test]
fn closed_terminal_leaves_every_match_in_the_one_file() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let mut console = after_a_buzz(&folder);
    console.act(json!({"type": "right", "buzz": 1}));
    let id = console.process.id().to_string();
    let hang_up = std::process::Command::new("kill")
        .args(["-HUP", &id])
        .status();
    assert!(hang_up.unwrap().success() && console.process.wait().unwrap().success());
    assert!(!folder.path("parlor.db-wal").exists());
    std::fs::copy(folder.path("parlor.db"), elsewhere.path("parlor.db")).unwrap();
    assert_eq!(scores(&elsewhere.start(&[]).desk()), [10, 0]);
}

#[test]
fn request_with_a_key_counts_once_even_across_a_restart() {
    let folder = Folder::new();
    let point = json!({"type": "adjust", "side": 0, "points": 1});
    for _ in 0..2 {
        let console = folder.start(&[]);
        let setup = &console.get("/api/presets")[6];
        let (begin, adjust) = (
            with(&console, "Idempotency-Key", "a"),
            with(&console, "Idempotency-Key", "b"),
        );
        for _ in 0..2 {
            assert_eq!(begin.post("/api/match", setup).unwrap()["match_id"], 1);
            assert_eq!(scores(&adjust.post("/api/action", &point).unwrap()), [1, 0]);
        }
        assert_eq!(
            refusal(&begin, "POST", "/api/action", &point.to_string()),
            "409 key_reused"
        );
    }
}

#[test]
fn match_cut_short_by_another_is_amended_and_resumed() {
    let folder = Folder::new();
    let console = after_a_buzz(&folder);
    console.act(json!({"type": "right", "buzz": 1}));
    console.act(json!({"type": "clear"}));
    buzz(&mut console.host(), 5);
    assert_eq!(console.new_match()["replaced_match"], 1);

    let mut record = console.get("/api/matches/1")["sheet"][0]["record"].clone();
    (record["type"], record["answers"][0]["judgement"]) = (json!("amend"), json!("power"));
    assert_eq!(
        scores(&console.post("/api/matches/1/action", &record).unwrap()),
        [0, 0]
    );
    let clear = r#"{"type": "clear"}"#;
    assert_eq!(
        refusal(&console, "POST", "/api/matches/1/action", clear),
        "409 match_finished"
    );
    assert_eq!(
        refusal(&console, "POST", "/api/matches/3/resume", ""),
        "404 not_found"
    );

    let desk = console.post("/api/matches/1/resume", &json!({})).unwrap();
    assert_eq!(
        (standing(&desk), scores(&desk)),
        (json!(["won", 0x20, 0]), [15, 0])
    );
    drop(console);
    let console = folder.start(&[]);
    assert_eq!(console.desk()["match_id"], 1);
    assert_eq!(console.get("/api/matches/2")["finished"], true);
}
