//! `parlor gomoku gomocup`, as a manager drives it.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::thread;
use std::time::Duration;

use assert_cmd::Command;

use super::faults::{self, Point};

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
/// With its rule named first, the brain builds only that one's tables.
const QUICK: &str = "INFO rule 0\nINFO max_node 300\n";
/// Only a search that is stopped ends within a test.
const ENDLESS: &str =
    "INFO rule 0\nINFO timeout_turn 3600000\nSTART 20\nBOARD\n9,9,2\n9,10,1\n10,8,2\nDONE\n";

#[track_caller]
fn output(script: impl Into<Vec<u8>>) -> String {
    let mut command = Command::new(PARLOR);
    command.args(["gomoku", "gomocup"]).write_stdin(script);
    let result = command.assert().success().stderr("");
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}

/// Without the `MESSAGE` lines.
#[track_caller]
fn answers(script: &str) -> Vec<String> {
    let output = output(format!("{QUICK}{script}"));
    let answers = output.lines().filter(|line| !line.starts_with("MESSAGE "));
    answers.map(str::to_owned).collect()
}

/// With the brain to move after the last of `moves`.
fn board(moves: &[Point]) -> String {
    let line =
        |(index, (x, y)): (usize, &Point)| format!("{x},{y},{}\n", 1 + (moves.len() - index) % 2);
    let lines: String = moves.iter().enumerate().map(line).collect();
    format!("BOARD\n{lines}DONE\n")
}

#[track_caller]
fn point(answer: &str) -> Point {
    let (x, y) = answer.split_once(',').expect(answer);
    (x.parse().expect(answer), y.parse().expect(answer))
}

/// A brain in the middle of a search that would take an hour.
fn thinking_brain() -> (Child, BufReader<ChildStdout>) {
    let mut command = std::process::Command::new(PARLOR);
    command.args(["gomoku", "gomocup"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut brain = command.spawn().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap());
    send(&brain, ENDLESS);
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    assert_eq!(line, "OK\n");
    (brain, output)
}

fn send(brain: &Child, text: &str) {
    let mut input = brain.stdin.as_ref().unwrap();
    input.write_all(text.as_bytes()).unwrap();
}

#[test]
fn faults_of_other_engines_are_avoided() {
    for (moves, right) in faults::cases() {
        let answers = answers(&format!("START 15\n{}", board(&moves)));
        match right[..] {
            [] => assert!(
                answers[1].starts_with("ERROR the game is over"),
                "{moves:?}"
            ),
            _ => assert!(right.contains(&point(&answers[1])), "{answers:?}"),
        }
    }
}

#[test]
fn move_is_made_with_no_time_left() {
    let (moves, right) = &faults::cases()[0];
    for info in ["timeout_turn 0", "timeout_turn 1", "time_left -40"] {
        let output = output(format!(
            "INFO rule 0\nSTART 15\nINFO {info}\n{}",
            board(moves)
        ));
        assert_eq!(point(output.lines().last().unwrap()), right[0], "{info}");
    }
}

#[test]
fn nobody_moves_after_a_five_until_it_is_taken_back() {
    let four = board(&faults::moves("h8a1i8a2j8a3k8a4"));
    let script = format!("START 15\n{four}TURN 0,4\nTAKEBACK 8,7\nTURN 0,4\n");
    let answers = answers(&script);
    assert!(answers[2].starts_with("ERROR the game is over"));
    assert_eq!(answers[3], "OK");
    assert_eq!(
        answers[4],
        "ERROR the game is over: 0,0 0,1 0,2 0,3 0,4 make a row"
    );
}

#[test]
fn case_line_ends_and_spacing_do_not_matter() {
    let clean = "INFO rule 0\nSTART 15\nBOARD\n7,7,2\nDONE\nTURN 0,0\n";
    let expected = answers(clean);
    assert_eq!(expected.len(), 3);
    for script in [
        clean.to_lowercase(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace('\n', "\r").replace(' ', " \t"),
        clean.replace(',', " , ").replace("15", "１５"),
        clean.trim_end().to_owned(),
    ] {
        assert_eq!(answers(&script), expected, "{script:?}");
    }
}

#[test]
fn bad_lines_get_one_error_each_and_change_nothing() {
    let long = format!("TURN 1,1{}", " ".repeat(20_000));
    let crowd = format!("BOARD\n{}DONE", "1,1,1\n".repeat(401));
    let refusals = [
        ("TURN 7,7", "ERROR 7,7 is taken"),
        ("TURN 15,0", "ERROR 15,0 is off the 15x15 board"),
        ("PLAY -1,-1", "ERROR -1,-1 is off the board"),
        ("TURN h8", "ERROR expected x,y, not \"h8\""),
        ("TAKEBACK 1,9", "ERROR 1,9 has no stone"),
        ("BEGIN", "ERROR a game is under way"),
        ("START 21", "ERROR a board's side is 9 to 20"),
        ("RECTSTART 15", "ERROR expected width,height"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("BOARD\n1,1,1\n2,2\n3,3,9\nDONE", "ERROR stone 2: expected"),
        ("BOARD\n1,1,3\nDONE", "ERROR stone 1: parlor does not play"),
        ("SWAP2BOARD\n1,1\nDONE", "ERROR SWAP2BOARD takes 0, 3 or 5"),
        ("DONE", "UNKNOWN there is no command \"done\""),
        (&long, "ERROR the line is over 16384 bytes"),
        (&crowd, "ERROR stone 401: no board holds so many"),
    ];
    let bad: String = refusals.map(|(line, _)| format!("{line}\n")).concat();
    let found = answers(&format!("START 15\nTURN 7,7\n{bad}TURN 0,0\n"));
    for (answer, (_, start)) in found[2..].iter().zip(refusals) {
        assert!(answer.starts_with(start), "{answer}");
    }
    let undisturbed = answers("START 15\nTURN 7,7\nTURN 0,0\n");
    assert_eq!(found[2 + refusals.len()..], undisturbed[2..]);
    assert!(answers("TURN 7,7\n")[0].ends_with("send START first"));
    assert!(output(b"\xff\x1b[2J\n").starts_with("UNKNOWN"));
}

#[test]
fn impossible_settings_are_refused_when_a_move_is_due() {
    for (info, complaint, cure) in [
        ("rule 9", "does not play caro", "rule 1"),
        ("rule 2", "does not play continuous games", "rule 0"),
        ("max_memory 1000", "needs 16000000", "max_memory 0"),
    ] {
        let answers = answers(&format!(
            "INFO {info}\nSTART 15\nBEGIN\nINFO {cure}\nBEGIN\n"
        ));
        assert_eq!([&answers[0], &answers[2]], ["OK", "7,7"]);
        assert!(answers[1].starts_with("ERROR ") && answers[1].contains(complaint));
    }
}

#[test]
fn forbidden_points_are_shown_to_yixin_board_and_never_played() {
    // White's four can only be met at j8, where black would make two threes.
    let stones = board(&faults::moves("h8j9i8j10k9j11l10a1j7a3j13j12"));
    let white_to_move = board(&faults::moves("h8j9i8j10k9j11l10"));
    for start in [
        "start 15 15\nINFO rule 2",
        "START 15\nINFO rule 4\nINFO thread_num 2",
    ] {
        let script =
            format!("{start}\nYX{white_to_move}YXSHOWFORBID\nYX{stones}yxshowforbid\n{stones}");
        let answers = answers(&script);
        assert_eq!(answers[..3], ["OK", "FORBID .", "FORBID 0907."]);
        assert_ne!(point(&answers[3]), (9, 7));
    }
    assert_eq!(
        answers(&format!("START 15\nYX{stones}YXSHOWFORBID\n")),
        ["OK", "FORBID ."]
    );
}

#[test]
fn yixin_board_gives_the_width_first_and_a_point_s_row_first() {
    for (start, legal, off) in [
        ("START 20 15", "7,17", "17,7"),
        ("RECTSTART 20,15", "17,7", "7,17"),
    ] {
        let answers = answers(&format!("{start}\nPLAY {off}\nPLAY {legal}\n"));
        assert!(answers[1].starts_with(&format!("ERROR {off} is off")));
        assert_eq!(answers[2], legal);
    }
}

#[test]
fn info_is_never_answered_and_its_complaint_waits_for_a_move() {
    let info = format!(
        "INFO\nINFO folder {}\nINFO max_depth x\n",
        "a".repeat(20_000)
    );
    assert_eq!(output(&*info), "");
    let output = output(format!("{QUICK}{info}START 15\nBEGIN\n"));
    assert!(output.starts_with("OK\nMESSAGE ignored INFO max_depth: \"x\""));
    assert!(output.ends_with("\n7,7\n"), "{output}");
}

#[test]
fn overline_wins_only_in_freestyle() {
    let position = board(&faults::moves("a8a1b8a2c8a3e8a4f8o15"));
    for (rule, expected) in [(0, "3,7"), (1, "0,4")] {
        let script = format!("START 15\nINFO rule {rule}\n{position}");
        assert_eq!(answers(&script)[1], expected);
    }
}

#[test]
fn optional_commands_keep_the_position() {
    let script = "RECTSTART 20,9\nYXBOARD\n16,8,1\n17,8,1\n18,8,1\n0,0,2\nDONE\nPLAY 19,8\n\
                  TURN 0,9\nTURN 0,5\nTAKEBACK 15,8\nTAKEBACK 0,5\nTURN 0,5\nRESTART\nBEGIN\n";
    let off = "ERROR 0,9 is off the 20x9 board";
    let expected = ["OK", "19,8", off, "15,8", "OK", "OK", "15,8", "OK", "10,4"];
    assert_eq!(answers(script), expected);
}

#[test]
fn message_before_a_move_reports_the_search() {
    let output =
        output("INFO rule 0\nINFO max_depth 2\nSTART 15\nBOARD\n7,7,2\n8,8,1\n6,8,2\nDONE\n");
    let lines: Vec<_> = output.lines().collect();
    let words: Vec<_> = lines[1].split(' ').collect();
    assert_eq!(words[..4], ["MESSAGE", "depth", "2", "score"]);
    let rest = [words[5], words[7], words[9], words[10]];
    assert_eq!(rest, ["nodes", "speed", "line", lines[2]]);
}

#[test]
fn swap2_takes_the_better_side() {
    let choice = |stones: &str| {
        let script = format!(
            "START 15\nSWAP2BOARD\n{}\nDONE\n",
            stones.replace(' ', "\n")
        );
        answers(&script).remove(1)
    };
    assert_eq!(choice("7,7 0,0 8,8"), "SWAP");
    assert_eq!(choice("7,7 0,0 8,8 14,0 7,8"), "SWAP");
    point(&choice("0,0 7,7 14,0"));
    point(&choice("0,0 7,7 14,0 8,8 0,14"));
    let opening = choice("");
    assert_eq!(opening.split(' ').map(point).count(), 3);
    assert!(!choice(&opening).starts_with("ERROR"));
}

#[test]
fn yxstop_brings_the_best_move_so_far() {
    let (mut brain, output) = thinking_brain();
    send(&brain, "YXSTOP\n");
    point(&output.lines().nth(1).unwrap().unwrap());
    assert!(brain.wait().unwrap().success());
}

#[test]
fn end_stops_a_search_and_nothing_more_is_said() {
    let (mut brain, mut output) = thinking_brain();
    // Any sooner, and it would be the end of a script.
    thread::sleep(Duration::from_millis(600));
    send(&brain, "END\n");
    let mut rest = String::new();
    output.read_to_string(&mut rest).unwrap();
    assert_eq!(rest, "");
    assert!(brain.wait().unwrap().success());
}

#[test]
fn script_that_closes_with_end_gets_its_answers() {
    let output = output(format!("{ENDLESS}END\nABOUT\n"));
    point(output.lines().last().unwrap());
}

#[cfg(unix)]
#[test]
fn binary_named_pbrain_is_a_brain() {
    let folder = tempfile::tempdir().unwrap();
    let brain = folder.path().join("pbrain-parlor");
    std::os::unix::fs::symlink(PARLOR, &brain).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    let expected = format!("name=\"parlor\", version=\"{version}\"\nOK\n");
    let mut command = Command::new(brain);
    command.write_stdin("ABOUT\r\nSTART 20\r\nEND\r\n");
    command.assert().success().stdout(expected);
}
