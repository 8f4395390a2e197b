//! Good requests with one value changed, or cut short: each is obeyed or refused.

use parlor_hdl::spec::contact::Contact;
use parlor_hdl::spec::rules::Preset;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::*;
use crate::limits::MESSAGE_BYTES;
use parlor_referee::Setup;

fn good_requests() -> [(&'static str, Value); 7] {
    let setup = Setup::new(Preset::TwoTeams);
    let act = |action| ("/api/action", action);
    [
        ("/api/match", json!(setup)),
        ("/api/nim", json!({"heaps": [3, 4], "max_take": 2})),
        ("/api/unlock", json!({"secret": "word"})),
        act(json!({"type": "adjust", "side": 1, "points": 5})),
        act(json!({"type": "bonus", "buzz": 1, "part": 1, "right": true})),
        act(json!({"type": "take_back", "step": 1})),
        act(json!({"type": "revise", "setup": setup})),
    ]
}

fn change_a_value(value: &mut Value, random: &mut ChaCha8Rng) {
    let mut parts = match value {
        Value::Array(items) => Vec::from_iter(items),
        Value::Object(fields) => Vec::from_iter(fields.values_mut()),
        _ => Vec::new(),
    };
    if !parts.is_empty() && random.random_ratio(9, 10) {
        let chosen = random.random_range(0..parts.len());
        return change_a_value(parts[chosen], random);
    }
    let numbers = json!([0, -1, 8, 255, 0.5, i32::MIN, i32::MAX, u32::MAX, u64::MAX]);
    let others = json!([null, true, "", "抢\u{0}", "答".repeat(500), [], {}]);
    let pool = if value.is_number() { numbers } else { others };
    *value = pool.as_array().unwrap().choose(random).unwrap().clone();
}

fn damaged(mut body: Value, random: &mut ChaCha8Rng) -> Vec<u8> {
    change_a_value(&mut body, random);
    let mut bytes = body.to_string().into_bytes();
    if random.random_ratio(1, 10) {
        bytes.truncate(random.random_range(0..bytes.len()));
    }
    bytes
}

#[test]
fn any_damaged_body_is_obeyed_or_refused_and_the_console_plays_on() {
    let folder = TempDir::new().unwrap();
    let (_console, client) = linked(&folder);
    let requests = good_requests();
    let begin = || client.post(requests[0].0, &requests[0].1).unwrap();
    begin();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut obeyed = 0;
    for (path, body) in requests.iter().cycle().take(400) {
        let body = damaged(body.clone(), &mut random);
        let reply = client.request("POST", path, &body).unwrap();
        let body = String::from_utf8_lossy(&body);
        assert!(reply.status < 500, "{path} {body}: {reply:?}");
        obeyed += usize::from(reply.status == 200);
    }
    assert!((10..200).contains(&obeyed), "{obeyed}");
    assert_eq!(begin()["fault"], Value::Null);
}

#[test]
fn any_damaged_touch_leaves_the_socket_open() {
    let folder = TempDir::new().unwrap();
    let (_console, client) = linked(&folder);
    let mut socket = client.socket("/api/live?control").unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for contact in [Contact::Seat(0), Contact::Switch(0)].repeat(50) {
        let mut change_contact = json!({"contact": contact, "closed": true});
        change_a_value(&mut change_contact, &mut random);
        if change_contact.to_string().len() < MESSAGE_BYTES {
            socket.send(&change_contact).unwrap();
        }
    }
    socket.send(&json!({"contact": "last"})).unwrap();
    let is_last = |error: &Value| error.to_string().contains("`last`");
    socket.until("error", is_last).unwrap();
}
