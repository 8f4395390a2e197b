//! `parlor gomoku match`

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::folder::Folder;

/// One opening, in which white is to move: so the second player opens game 1.
fn with_mocks() -> Folder {
    let folder = Folder::new();
    folder.write("mock", include_str!("mock-brain.sh"));
    folder.write("centre", "0,0\n");
    folder
}

#[track_caller]
fn report(folder: &Folder, arguments: &str) -> Value {
    let [output, _] = folder.run(&format!("match {arguments} --json"), "", 0);
    serde_json::from_str(&output).unwrap()
}

fn mock_match(first: &str, second: &str) -> String {
    format!("'sh mock 0 {first}' 'sh mock 2 {second}' --openings centre --time 60 --start-up 60")
}

fn pids(folder: &Folder) -> Vec<String> {
    let pids = fs::read_to_string(folder.path("pids")).unwrap_or_default();
    pids.lines().map(str::to_owned).collect()
}

#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(30));
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn assert_nothing_is_left_running(folder: &Folder) {
    let is_running = |pid: &String| {
        if cfg!(target_os = "linux") {
            let status = fs::read_to_string(format!("/proc/{pid}/stat"));
            return status.is_ok_and(|status| !status.contains(") Z "));
        }
        let listing = Command::new("ps").args(["-p", pid]).output();
        listing.unwrap().status.success()
    };
    wait_until(|| !pids(folder).iter().any(is_running));
}

#[test]
fn engines_hear_the_protocol_swap_colours_and_live_from_game_to_game() {
    let folder = with_mocks();
    let limits = "--rule standard --game-time 100 --nodes 500 --depth 3";
    let report = report(&folder, &format!("{} {limits}", mock_match("", "suggest")));
    let game = |number, black, winner, moves| json!({"number": number, "black": black, "winner": winner, "forfeit": null, "foul": null, "moves": moves});
    let games = [
        game(1, "first", "second", "h8a3a1b3b1c3c1d3d1e3"),
        game(2, "second", "first", "h8a1a3b1b3c1c3d1d3e1"),
    ];
    assert_eq!(report["games"], json!(games));
    assert_eq!(report["score"], 0.5);
    assert_eq!(pids(&folder).len(), 2);

    let heard = folder.read("heard-0").replace('\n', "|");
    let start = "START 15|INFO rule 1|INFO timeout_turn 60000|INFO timeout_match 100000|";
    assert!(heard.starts_with(start), "{heard}");
    for part in [
        "|INFO max_node 500|INFO max_depth 3|INFO time_left 100000|BOARD|7,7,1|0,2,2|DONE|",
        "|TURN 3,2|RESTART|INFO rule 1|",
        "|INFO time_left 100000|TURN 7,7|INFO time_left 9",
        "|TURN 3,2|END|",
    ] {
        assert!(heard.contains(part), "{part} in {heard}");
    }
}

#[test]
fn engine_that_cannot_restart_is_started_again_and_one_that_stays_is_ended() {
    let folder = with_mocks();
    let report = report(&folder, &mock_match("no-restart", "stay"));
    assert_eq!(report["first"]["wins"], 1);
    assert_eq!(report["games"][1]["forfeit"], Value::Null);
    assert_eq!(folder.read("heard-0").matches("START 15").count(), 2);
    assert_nothing_is_left_running(&folder);
}

#[test]
fn faulty_engine_loses_each_game_and_is_cleaned_up() {
    for (habit, count, detail) in [
        ("crash", "crashes", "it ended (exit status: 3)"),
        ("flood", "crashes", "it wrote over 2 MB"),
        ("endless-line", "crashes", "it wrote over 2 MB"),
        ("error", "crashes", "it answered \"ERROR no luck\""),
        ("taken", "illegal_moves", "h8 is taken"),
        ("off-board", "illegal_moves", "p1 is off the 15x15 board"),
    ] {
        let folder = with_mocks();
        let report = report(&folder, &mock_match("", habit));
        assert_eq!(report["second"][count], 2, "{report}");
        assert_eq!(report["first"][count], 0, "{report}");
        assert_eq!(
            (&report["score"], &report["forfeits"]),
            (&json!(1.0), &json!(2))
        );
        let given = report["games"][1]["forfeit"]["detail"].as_str().unwrap();
        assert!(given.starts_with(detail), "{given}");
        assert_eq!(folder.read("heard-2").matches("START 15").count(), 2);
        assert_nothing_is_left_running(&folder);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn engines_with_the_quirks_of_rapfi_and_pentazen_forfeit_nothing() {
    let folder = with_mocks();
    let report = report(&folder, &mock_match("hasty", "split-message"));
    assert_eq!(
        (&report["forfeits"], &report["score"]),
        (&json!(0), &json!(0.5)),
        "{report}"
    );
}

#[test]
fn engine_that_says_nonsense_and_no_more_is_quoted_when_its_time_is_up() {
    let folder = with_mocks();
    let arguments =
        "beginner 'sh mock 2 nonsense' --openings centre --games 1 --time 1ms --start-up 3";
    let forfeit = &report(&folder, arguments)["games"][0]["forfeit"];
    assert_eq!(forfeit["kind"], "time");
    let detail = forfeit["detail"].as_str().unwrap();
    assert!(detail.contains("it wrote \"\\u{1b}[2Jresign\""), "{detail}");
}

#[test]
fn foul_loses_a_game_of_renju_and_each_engine_hears_its_own_threads() {
    let folder = with_mocks();
    let arguments = format!(
        "{} --rule renju --threads 2,1 --save games",
        mock_match("overline", "scatter")
    );
    let report = report(&folder, &arguments);
    let outcomes = [0, 1].map(|game| {
        [
            &report["games"][game]["winner"],
            &report["games"][game]["foul"],
        ]
    });
    assert_eq!(
        json!(outcomes),
        json!([["second", "overline"], ["first", null]])
    );
    assert_eq!(report["forfeits"], 0);
    for (file, line) in [
        ("heard-0", "rule 4"),
        ("heard-0", "thread_num 2"),
        ("heard-2", "thread_num 1"),
    ] {
        assert!(
            folder.read(file).contains(&format!("INFO {line}\n")),
            "{line}"
        );
    }
    let [output, _] = folder.run("play --load games/game-0001.psq", "", 0);
    assert!(
        output.contains("Black has made six or more in a row"),
        "{output}"
    );
}

#[test]
fn engine_that_hangs_loses_on_time_whether_or_not_it_has_started() {
    let folder = with_mocks();
    let players = "'sh mock 0 hang' 'sleep 600' --openings centre";
    let arguments = format!("match {players} --time 1ms --tolerance 0 --start-up 0.2");
    let [output, errors] = folder.run(&arguments, "", 0);
    for notice in [
        "game 1: sleep 600 (second) forfeits at move 2: out of time",
        "game 2: sh mock 0 hang (first) forfeits at move 2: out of time",
    ] {
        assert!(errors.contains(notice), "{errors}");
    }
    assert!(
        output.contains("Ended by forfeit: 2 of 2 games."),
        "{output}"
    );
    assert!(output.contains("  1  sleep 600\n"), "{output}");
    assert!(output.contains("+1 -1 =0, 50.0 %, +0 Elo"), "{output}");
    assert_nothing_is_left_running(&folder);
}

#[test]
fn interruption_ends_the_engines_and_gives_the_score_so_far() {
    for signal in [Signal::INT, Signal::TERM] {
        let folder = with_mocks();
        let mut command = folder.command(&format!("match {} --json", mock_match("hang", "taken")));
        let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let runner = command.spawn().unwrap();
        // The loser of game 1, the engine that hangs in game 2, and its child.
        wait_until(|| pids(&folder).len() == 3);
        kill_process(Pid::from_child(&runner), signal).unwrap();
        let output = runner.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.ends_with(b"stopped after 1 of 2 games\n"));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["score"], 1.0);
        assert_eq!(report["elo"]["high"], Value::Null);
        assert_nothing_is_left_running(&folder);
    }
}

#[test]
fn match_by_depth_is_the_same_in_parallel_and_its_games_are_saved() {
    let folder = Folder::new();
    let arguments = "full beginner --depth 2 --games 4 --size 9 --rule standard --seed 5";
    let alone = report(&folder, &format!("{arguments} --save games"));
    assert_eq!(report(&folder, &format!("{arguments} --jobs 3")), alone);

    let game = &alone["games"][3];
    assert_eq!(game["forfeit"], Value::Null);
    let saved = folder.read("games/game-0004.psq");
    assert!(saved.ends_with("\nparlor_beginner\nparlor_full\n-1\nblack=parlor beginner\nwhite=parlor full\nrule=standard\n"));
    let [shown, _] = folder.run("play --load games/game-0004.psq", "", 0);
    assert!(shown.ends_with(&format!(" {}\n", game["moves"].as_str().unwrap())));

    let [_, errors] = folder.run("match easy easy --save games", "", 2);
    assert!(errors.contains("game-0001.psq exists already"), "{errors}");
    assert_eq!(folder.read("games/game-0004.psq"), saved);
}

#[test]
fn repeated_games_are_pointed_out() {
    let arguments = format!("match {} --games 5", mock_match("", ""));
    let [output, _] = with_mocks().run(&arguments, "", 0);
    assert!(output.contains("earlier game: 3."), "{output}");
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let folder = Folder::new();
    folder.write("bad", "0,0\n0,0, 0,0\n");
    for (arguments, message) in [
        ("ful easy", "neither a level"),
        ("easy ''", "neither a level"),
        ("easy \"sh 'x\"", "quotation mark"),
        ("easy easy --rule caro", "does not play caro"),
        ("easy easy --threads 2,0", "1 to 64"),
        ("easy easy --size 21", "9 to 20"),
        ("easy easy --time soon", "such as 2s"),
        ("easy easy --games 0", "--games"),
        ("easy easy --openings bad", "bad: line 2: move 2: h8 is"),
        ("easy easy --save bad", "cannot make the folder"),
    ] {
        let [output, errors] = folder.run(&format!("match {arguments}"), "", 2);
        assert!(output.is_empty() && errors.contains(message), "{errors}");
    }
}
