//! The Gomoku engine beside a quiz. Searches here would last an hour, so only order matters.

use std::io::{ErrorKind, Read};
use std::net::TcpStream;
use std::thread;

use parlor_hdl::spec::rules::Preset;
use serde_json::{Value, json};

use super::*;
use crate::limits::SEARCHES;
use parlor_referee::Setup;

/// Far apart, so that no search can settle the game and end early.
const QUIET_GAME: &[u8] = b"c3m13c13m3";

fn is_answered(stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let peeked = stream.peek(&mut [0]);
    stream.set_nonblocking(false).unwrap();
    !peeked.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..6000).map(|_| thread::sleep(Duration::from_millis(10)));
    let outcome = attempts.find_map(|()| attempt());
    outcome.expect("it never came to pass")
}

/// Sends one search too many. Its refusal shows that the others have all been taken.
fn fill_the_queue(client: &Client) -> Vec<TcpStream> {
    let path = format!("/api/gomoku/think?milliseconds={}", NEVER.as_millis());
    let send = |_| client.send("POST", &path, QUIET_GAME).unwrap();
    let mut searches = Vec::from_iter((0..=SEARCHES).map(send));
    let refused = eventually(|| searches.iter().position(is_answered));
    let mut reply = String::new();
    searches.remove(refused).read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 503"), "{reply}");
    assert!(reply.contains(r#""code":"busy""#), "{reply}");
    searches
}

#[test]
fn quiz_is_played_while_the_engine_thinks_and_hanging_up_frees_the_engine() {
    let folder = TempDir::new().unwrap();
    let (_console, client) = start(&folder, None, Access::Loopback, ENDLESS);
    let mut host = client.socket("/api/live?control").unwrap();
    let lit = |board: &Value| board["digits"] != json!([0, 0, 0, 0]);
    host.until("board", lit).unwrap();
    let searches = fill_the_queue(&client);

    // By the board's own buttons, since an order over the link has a deadline.
    for contact in [json!("start"), json!({"seat": 5})] {
        for closed in [true, false] {
            let change = json!({"contact": contact, "closed": closed});
            host.send(&change).unwrap();
        }
    }
    let buzzed = |board: &Value| board["lamps"] == 1 << 5;
    host.until("board", buzzed).unwrap();
    let setup = json!(Setup::new(Preset::TwoTeams));
    client.post("/api/match", &setup).unwrap();
    let points = json!({"type": "adjust", "side": 1, "points": 10});
    let desk = client.post("/api/action", &points).unwrap();
    assert_eq!(desk["match"]["sides"][1]["score"], 10);
    let other_game = client.request("POST", "/api/gomoku/judge", b"h8");
    assert_eq!(other_game.unwrap().status, 200);
    assert!(!searches.iter().any(is_answered));

    drop(searches);
    let ask = || client.request("POST", "/api/gomoku/think?milliseconds=0", QUIET_GAME);
    let reply = eventually(|| Some(ask().unwrap()).filter(|reply| reply.status != 503));
    assert_eq!(reply.status, 200, "{}", reply.body);
}

#[test]
fn console_closes_in_mid_search() {
    let folder = TempDir::new().unwrap();
    let (console, client) = start(&folder, None, Access::Loopback, ENDLESS);
    let _searches = fill_the_queue(&client);
    let closing = thread::spawn(|| drop(console));
    eventually(|| closing.is_finished().then_some(()));
}
