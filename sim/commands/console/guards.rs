//! Other sites, large requests and crowds are turned away.

use serde_json::json;
use tungstenite::Message;

use super::rig::{Folder, eventually, refusal, with};

#[test]
fn only_loopback_names_are_answered() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let port = console.address.port();
    for name in ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"] {
        let client = with(&console, "Host", &format!("{name}:{port}"));
        let reply = client.request("GET", "/api/presets", b"").unwrap();
        assert_eq!(reply.status, 200, "{name}");
    }
    // These are only header text: every connection goes to the console.
    for name in [
        "quiz.example",
        "localhost.example",
        "127.0.0.1.example",
        "192.0.2.1",
    ] {
        let client = with(&console, "Host", &format!("{name}:{port}"));
        assert_eq!(refusal(&client, "GET", "/", ""), "403 bad_host", "{name}");
        assert_eq!(client.socket("/api/live").err().unwrap().to_string(), "403");
    }
}

#[test]
fn other_origins_can_neither_post_nor_open_a_socket() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let ours = format!("http://{}", console.address);
    for origin in [
        "http://quiz.example",
        "null",
        "http://127.0.0.1:1",
        &format!("{ours}0"),
    ] {
        let client = with(&console, "Origin", origin);
        assert_eq!(
            refusal(&client, "POST", "/api/match", "{}"),
            "403 bad_origin"
        );
        for path in ["/api/live", "/api/live?control"] {
            assert_eq!(client.socket(path).err().unwrap().to_string(), "403");
        }
    }
    assert!(
        with(&console, "Origin", &ours)
            .socket("/api/live?control")
            .is_ok()
    );
}

#[test]
fn every_reply_forbids_framing_and_outside_content() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    for (path, status, media_type) in [
        ("/", 200, "text/html"),
        ("/board", 200, "text/html"),
        ("/audience", 200, "text/html"),
        ("/matches", 200, "text/html"),
        ("/static/shared/base.css", 200, "text/css"),
        ("/api/matches", 200, "application/json"),
        ("/api/action", 405, "application/json"),
        ("/nowhere", 404, "application/json"),
        ("/static/../lib.rs", 404, "application/json"),
    ] {
        let reply = console.request("GET", path, b"").unwrap();
        assert_eq!(reply.status, status, "{path}");
        let policy = ["default-src 'none'", "frame-ancestors 'none'", "nosniff"];
        for phrase in policy.into_iter().chain([media_type]) {
            assert!(reply.head.contains(phrase), "no {phrase} in {}", reply.head);
        }
        assert!(!reply.head.contains("unsafe"));
    }
}

#[test]
fn body_is_taken_up_to_its_limit() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let post = |length| refusal(&console, "POST", "/api/action", &" ".repeat(length));
    assert_eq!(post(256 * 1024), "400 bad_request");
    assert_eq!(post(256 * 1024 + 1), "413 too_large");
}

#[test]
fn long_message_ends_its_socket() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut socket = console.socket("/api/live?control").unwrap();
    socket.0.send(Message::text(" ".repeat(1024))).unwrap();
    let error = socket.until("error", |_| true).unwrap();
    assert_eq!(error["code"], "bad_request");

    socket.send(&json!(" ".repeat(1023))).unwrap();
    assert!(socket.until("error", |_| true).is_err());
}

#[test]
fn full_hall_leaves_room_for_the_host() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut hall = Vec::from_iter((0..150).map_while(|_| console.socket("/api/live").ok()));
    assert_eq!(hall.len(), 100);
    assert_eq!(
        console.socket("/api/live").err().unwrap().to_string(),
        "503"
    );

    let mut host = console.socket("/api/live?control").unwrap();
    console.new_match();
    host.until("desk", |desk| desk["match"].is_object())
        .unwrap();

    hall.pop();
    eventually(|| console.socket("/api/live").is_ok());
}
