//! Nothing that was acknowledged is lost.

use std::thread;
use std::time::Duration;

use parlor_testing::console_client::Client;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::json;

use super::rig::{Folder, buzz, eventually, refusal, scores};

/// Gives a point at a time until the console is gone, and counts those acknowledged.
fn score_until_killed(client: &Client) -> i64 {
    let point = json!({"type": "adjust", "side": 0, "points": 1});
    let acknowledged = std::iter::from_fn(|| client.post("/api/action", &point).ok());
    acknowledged.count() as i64
}

#[test]
fn killed_console_resumes_with_every_acknowledged_action() {
    let folder = Folder::new();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut console = folder.start(&[]);
    console.new_match();
    let mut score = 0;
    for _ in 0..12 {
        let client = Client::clone(&console);
        client
            .post(
                "/api/action",
                &json!({"type": "adjust", "side": 0, "points": 1}),
            )
            .unwrap();
        let scorer = thread::spawn(move || score_until_killed(&client));
        thread::sleep(Duration::from_micros(random.random_range(0..80_000)));
        drop(console);
        let acknowledged = score + 1 + scorer.join().unwrap();

        console = folder.start(&[]);
        [score, _] = scores(&console.desk());
        // The last action may have been saved and not yet acknowledged.
        assert!(
            [0, 1].contains(&(score - acknowledged)),
            "{score} for {acknowledged}"
        );
    }
}

#[test]
fn resumed_match_has_its_rules_on_the_board_and_its_buzz_to_judge() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut host = console.host();
    let rules = console.new_match()["circuit"]["rules"].clone();
    console.act(json!({"type": "start"}));
    buzz(&mut host, 6);
    drop(console);

    let console = folder.start(&[]);
    eventually(|| console.desk()["circuit"]["rules"] == rules);
    assert_eq!(
        scores(&console.act(json!({"type": "right", "buzz": 1}))),
        [0, 10]
    );
}

#[test]
fn failing_disk_is_shown_and_the_boards_events_wait_for_it() {
    let folder = Folder::new();
    let console = folder.start(&[]);
    let mut host = console.host();
    console.new_match();
    console.act(json!({"type": "start"}));

    let database = Connection::open(folder.path("parlor.db")).unwrap();
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'no'); END";
    database.execute_batch(fail).unwrap();
    assert_eq!(buzz(&mut host, 2)["fault"]["code"], "storage");
    let right = json!({"type": "right", "buzz": 1});
    assert_eq!(
        refusal(&console, "POST", "/api/action", &right.to_string()),
        "507 storage"
    );
    assert_eq!(scores(&console.desk()), [0, 0]);

    database.execute_batch("DROP TRIGGER fail").unwrap();
    eventually(|| console.desk()["fault"].is_null());
    console.act(right);
    drop(console);
    assert_eq!(scores(&folder.start(&[]).desk()), [10, 0]);
}
