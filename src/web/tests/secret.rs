//! The guard as it is beyond loopback, on a console that listens only on loopback.

use serde_json::json;

use super::*;

const CONTROLLED: [(&str, &str); 13] = [
    ("POST", "/api/match"),
    ("POST", "/api/action"),
    ("POST", "/api/roster"),
    ("POST", "/api/roster/paste"),
    ("POST", "/api/packet"),
    ("GET", "/api/matches"),
    ("GET", "/api/matches/1"),
    ("GET", "/api/matches/1/export.csv"),
    ("GET", "/api/matches/1/export.json"),
    ("GET", "/api/round.vcd"),
    ("POST", "/api/nim"),
    ("POST", "/api/gomoku/judge"),
    ("POST", "/api/gomoku/think"),
];

fn locked(folder: &TempDir) -> (Console, Client) {
    let access = Access::for_listener((Ipv4Addr::UNSPECIFIED, 7).into()).unwrap();
    start(folder, None, access, Timeouts::default())
}

#[track_caller]
fn assert_control(client: &Client, expected: bool) {
    for (method, path) in CONTROLLED {
        let reply = client.request(method, path, b"").unwrap();
        assert_eq!(reply.status != 401, expected, "{path}");
    }
    for path in ["/api/live?control", "/api/live?a&control=1"] {
        assert_eq!(client.socket(path).is_ok(), expected, "{path}");
    }
}

#[test]
fn control_needs_the_cookie_that_the_secret_buys() {
    let folder = TempDir::new().unwrap();
    let (console, mut client) = locked(&folder);
    let secret = console.secret().unwrap();
    let unlock = |secret: &str| {
        let body = json!({"secret": secret}).to_string();
        client
            .request("POST", "/api/unlock", body.as_bytes())
            .unwrap()
    };
    let wrong_ones = ["", &secret[..31], &format!("{secret}0"), &"x".repeat(32)];
    for wrong in wrong_ones {
        let reply = unlock(wrong);
        assert!(reply.status == 401 && !reply.head.contains("set-cookie"));
    }
    let cookie = format!("set-cookie: parlor-7={secret}; Path=/api; HttpOnly; SameSite=Strict");
    assert!(unlock(secret).head.contains(&cookie));

    assert_control(&client, false);
    for offered in wrong_ones.into_iter().chain([secret]) {
        client.headers = vec![("Cookie", format!("a=b; parlor-7={offered}; c=d"))];
        assert_control(&client, offered == secret);
    }
    client
        .headers
        .push(("Origin", "http://quiz.example".into()));
    assert_eq!(
        client.request("POST", "/api/action", b"").unwrap().status,
        403
    );
}

#[test]
fn audience_needs_no_secret_but_must_come_by_address() {
    let folder = TempDir::new().unwrap();
    let (_console, mut client) = locked(&folder);
    client.headers = vec![("Host", "192.0.2.7:7".into())];
    assert_eq!(client.request("GET", "/audience", b"").unwrap().status, 200);
    let mut viewer = client.socket("/api/live").unwrap();
    viewer.until("desk", |_| true).unwrap();

    client.headers = vec![("Host", "quiz.example:7".into())];
    assert_eq!(client.request("GET", "/audience", b"").unwrap().status, 403);
}
