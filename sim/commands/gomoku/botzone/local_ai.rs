//! `parlor gomoku botzone local-ai`, against a mock. Every run checks that the secret stays hidden.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::PARLOR;
use super::mock::{DROP, Mock, SECRET, answer};

#[track_caller]
fn run(url: Option<&str>, arguments: &[&str], code: i32) -> [String; 2] {
    run_in(&TempDir::new().unwrap(), url, arguments, code)
}

/// Expects the exit code `code`, and gives the output and the errors.
#[track_caller]
fn run_in(folder: &TempDir, url: Option<&str>, arguments: &[&str], code: i32) -> [String; 2] {
    let mut command = Command::new(PARLOR);
    command.current_dir(folder);
    command.args(["gomoku", "botzone", "local-ai", "--time", "0"]);
    command.args(arguments).env_clear();
    command.envs(url.map(|url| ("PARLOR_BOTZONE_URL", url)));
    let output = command.output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{texts:?}");
    assert!(!texts.concat().contains(&SECRET[..4]), "{texts:?}");
    texts
}

fn ok(body: &str) -> String {
    answer(200, body)
}

#[test]
fn matches_are_played_side_by_side_until_all_have_finished() {
    let mock = Mock::start(vec![
        ok("aa\n"),
        ok("2 0\naa\n{\"x\":-1,\"y\":-1}\nbb\n-1 -1\n"),
        ok("1 1\nbb\n0 0\naa 0 2 2 0\n"),
        ok("0 0\n"),
        ok("0 1\nbb 0 0\n"),
    ]);
    let [output, errors] = run(Some(&mock.url), &["--against", "f00", "--json"], 0);
    assert_eq!(errors, "");
    let events = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    let events: Vec<Value> = events.collect();
    let second_move = events[3]["detail"].as_str().unwrap();
    assert!(!["7 7", "0 0"].contains(&second_move));
    let expected = [
        ("aa", "started", "Gomoku"),
        ("aa", "moved", r#"{"x":7,"y":7}"#),
        ("bb", "moved", "7 7"),
        ("bb", "moved", second_move),
        ("aa", "finished", "won"),
        ("bb", "finished", "aborted"),
    ];
    let object = |(id, event, detail)| json!({"match": id, "event": event, "detail": detail});
    assert_eq!(events, expected.map(object));
    assert_eq!(
        mock.requests(),
        [
            "runmatch; x-game: Gomoku; x-player-0: me; x-player-1: f00",
            "localai",
            r#"localai; x-match-aa: {"x":7,"y":7}; x-match-bb: 7 7"#,
            &format!("localai; x-match-bb: {second_move}"),
            "localai",
        ]
    );
}

#[test]
fn move_is_sent_again_after_a_dropped_poll_or_a_repeated_request() {
    let request = ok("1 0\naa\n7 7\n");
    let mock = Mock::start(vec![request.clone(), DROP, answer(504, SECRET), request]);
    let [_, errors] = run(Some(&mock.url), &[], 1);
    assert_eq!(errors.matches("trying again").count(), 2, "{errors}");
    assert!(errors.contains("error: Botzone answered 401"), "{errors}");
    let requests = mock.requests();
    assert!(requests[1].starts_with("localai; x-match-aa: "));
    assert_eq!(requests[1..], [&*requests[1]; 4]);
}

#[test]
fn restarted_client_goes_on_with_the_whole_game_and_tidies_up_after_it() {
    let folder = TempDir::new().unwrap();
    let restart = |poll: &str| {
        let mock = Mock::start(vec![ok(poll)]);
        let [output, _] = run_in(&folder, Some(&mock.url), &[], 1);
        output
    };
    assert_eq!(restart("1 0\naa\n-1 -1\n"), "match aa: moved 7 7\n");
    let second = restart("1 0\naa\n0 0\n");
    assert!(
        second.contains("moved") && !second.contains("7 7"),
        "{second}"
    );
    assert_eq!(restart("1 0\naa\n0 0\n"), second);
    assert!(restart("1 0\naa\n7 7\n").contains("move 5: 7 7 is taken"));
    assert_eq!(restart("0 1\naa 0 2 2 0\n"), "match aa: finished won\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn match_that_cannot_be_followed_gets_no_move_and_spares_the_others() {
    let mock = Mock::start(vec![
        ok("aa"),
        ok("2 0\naa\n15 15\nbb\n-1 -1\n"),
        ok("1 1\naa\n3 3\nbb 0 2 0 2\n"),
    ]);
    let arguments = ["--against", "f00", "--second", "--game", "renju"];
    let [output, _] = run(Some(&mock.url), &arguments, 1);
    let expected = "\
match aa: started Renju
match aa: abandoned move 1: 15 15 is off the 15x15 board
match bb: moved 7 7
match bb: finished lost
";
    assert_eq!(output, expected);
    let start = "runmatch; x-game: Renju; x-player-0: f00; x-player-1: me";
    let expected = [start, "localai", "localai; x-match-bb: 7 7"];
    assert_eq!(mock.requests(), expected);
}

#[test]
fn secret_stays_hidden_when_the_site_echoes_it() {
    for (echo, said) in [
        (ok(SECRET), "does not start with two counts"),
        (ok(&format!("1 0\n{SECRET}\n{SECRET}\n")), "match (hidden)"),
        (ok(&format!("0 1\naa {SECRET}\n")), "a result is not"),
        (ok(&SECRET.repeat(100_001)), "over 1000000 bytes"),
        (answer(302, SECRET), "302 Found"),
        (answer(400, SECRET), "400 Bad Request"),
        (format!("{SECRET}\r\n\r\n"), "connection to Botzone failed"),
    ] {
        let mock = Mock::start(vec![echo]);
        let texts = run(Some(&mock.url), &[], 1).concat();
        assert!(texts.contains(said), "{texts}");
    }
}

#[test]
fn https_is_spoken_and_a_failed_start_is_not_repeated() {
    let mock = Mock::start(vec![ok(SECRET)]);
    let url = mock.url.replace("http:", "https:");
    let [_, errors] = run(Some(&url), &["--against", "f00"], 1);
    assert!(errors.contains("cannot start the match"), "{errors}");
    assert_eq!(mock.requests(), ["not HTTP"]);
}

#[test]
fn url_is_read_from_a_file_as_windows_saves_it() {
    let mock = Mock::start(vec![ok("aa"), ok("0 1\naa 1 2 1 1\n")]);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("\u{feff}{}\r\n", mock.url)).unwrap();
    let path = file.path().to_str().unwrap();
    let [output, _] = run(None, &["--url-file", path, "--against", "f00"], 0);
    assert!(output.ends_with("match aa: finished drawn\n"), "{output}");
}

#[test]
fn misplaced_or_malformed_url_is_refused_without_being_shown() {
    let mock = Mock::start(vec![]);
    let url = &*mock.url;
    let (cut, spaced) = (url.replace("/localai", ""), url.replace("user", "us er"));
    for (variable, arguments, advice) in [
        (None, &[][..], "put the local-AI URL from Botzone in"),
        (None, &[url], "other users can see"),
        (None, &["--url-file", url], "other users can see"),
        (None, &["--url-file", &cut], "other users can see"),
        (Some(url), &["--against", url], "a bot's id"),
        (Some(&cut), &[], "not of the form"),
        (Some(&spaced), &[], "not of the form"),
    ] {
        let [_, errors] = run(variable, arguments, 2);
        assert!(errors.contains(advice), "{errors}");
    }
    assert!(mock.requests().is_empty());
}
