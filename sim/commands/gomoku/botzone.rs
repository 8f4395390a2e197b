//! `parlor gomoku botzone`, as the site runs it.

mod local_ai;
mod mock;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod upload;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use assert_cmd::Command;
use serde_json::{Value, json};

use super::faults;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const MARKER: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
const PASS: Move = (-1, -1);

type Move = (i64, i64);

/// Expects the exit code `code`, and gives the output and the errors.
#[track_caller]
fn run(options: &str, input: &str, code: i32) -> [String; 2] {
    let mut command = Command::new(PARLOR);
    command.args(["gomoku", "botzone", "--time", "20ms"]);
    command.args(options.split_whitespace());
    let output = command.write_stdin(input).output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{texts:?}");
    texts
}

/// Both forms of the input that asks for the move after `moves`.
fn inputs(moves: &[Move]) -> [String; 2] {
    let we_started = moves.len().is_multiple_of(2);
    let history = [&[PASS][..usize::from(we_started)], moves].concat();
    let side = |first: usize| -> Vec<Value> {
        let moves = history.iter().skip(first).step_by(2);
        moves.map(|(x, y)| json!({"x": x, "y": y})).collect()
    };
    let json = json!({"requests": side(0), "responses": side(1), "data": "", "time_limit": 1});
    let lines: String = history.iter().map(|(x, y)| format!("{x} {y}\n")).collect();
    let turn = history.len().div_ceil(2);
    [format!("{json}\n"), format!("{turn}\n{lines}")]
}

#[track_caller]
fn reply(output: &str) -> Move {
    let line = output.lines().next().unwrap();
    if let Ok(answer) = serde_json::from_str::<Value>(line) {
        let number = |key| answer["response"][key].as_i64().unwrap();
        return (number("x"), number("y"));
    }
    let (x, y) = line.split_once(' ').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

fn widened(points: &[faults::Point]) -> Vec<Move> {
    points.iter().map(|&(x, y)| (x.into(), y.into())).collect()
}

/// A bot whose input stays open, as it does on the site.
struct Running {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Running {
    fn start(program: impl AsRef<OsStr>, arguments: &str) -> Self {
        let mut command = std::process::Command::new(program);
        command.args(arguments.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, output }
    }

    fn send(&self, request: &str) {
        let mut input = self.process.stdin.as_ref().unwrap();
        input.write_all(request.as_bytes()).unwrap();
    }

    fn ask(&mut self, request: &str) -> Move {
        self.send(request);
        let mut lines = self.output.by_ref().map(Result::unwrap);
        let answer = reply(&lines.next().unwrap());
        assert!(lines.any(|line| line == MARKER));
        answer
    }

    /// Plays along the top edge, from a position in which the bot must block twice.
    fn play_kept_running(mut self) {
        let opening = widened(&faults::moves("a1o15b1o13c1m15a3k15b3o11c3i15d1"));
        let [json, simple] = inputs(&opening);
        assert_eq!(self.ask(&json), (4, 0));
        assert_eq!(self.ask("{\"x\":3,\"y\":2}\n"), (4, 2));
        assert_eq!(self.ask(&(simple + "\nold global data\n")), (4, 0));
        assert_eq!(self.ask("3 2\n"), (4, 2));
        assert!(self.process.wait().unwrap().success());
    }
}

#[test]
fn faults_of_other_engines_are_avoided() {
    for (moves, right) in faults::cases() {
        for input in inputs(&widened(&moves)) {
            let [output, errors] = run("", &input, if right.is_empty() { 2 } else { 0 });
            match right[..] {
                [] => assert_eq!([output, errors], ["", "error: the game is over\n"]),
                _ => assert!(widened(&right).contains(&reply(&output)), "{output}"),
            }
        }
    }
}

#[test]
fn one_answer_is_given_without_waiting_for_the_input_to_close() {
    for (input, lines) in inputs(&[]).iter().zip([1, 2]) {
        let mut bot = Running::start(PARLOR, "gomoku botzone --time 0");
        bot.send(input);
        let output: Vec<_> = bot.output.map(Result::unwrap).collect();
        assert_eq!((reply(&output[0]), output.len()), ((7, 7), lines));
        assert!(bot.process.wait().unwrap().success());
    }
}

#[test]
fn kept_running_it_takes_single_moves_and_whole_histories() {
    Running::start(PARLOR, "gomoku botzone --keep-running --time 20ms").play_kept_running();
}

#[test]
fn swap_changes_whose_stones_are_whose() {
    // Black has four on the top edge, and white four on the bottom one.
    let moves = widened(&faults::moves("a1a15b1b15c1c15d1d15h8"));
    for (stones, win) in [(8, (4, 0)), (9, (4, 14))] {
        for stones_at_swap in [1, 3] {
            let mut swapped = moves[..stones].to_vec();
            swapped.insert(stones_at_swap, PASS);
            for input in inputs(&swapped) {
                assert_eq!(reply(&run("", &input, 0)[0]), win, "{input}");
            }
        }
    }
}

#[test]
fn swap_is_made_only_where_the_game_has_it_and_it_pays() {
    let (strong, weak) = ([(7, 7), (0, 0), (8, 8)], [(0, 0), (7, 7), (14, 0)]);
    for (game, moves, swaps) in [
        ("gomoku-swap1", &strong[..1], true),
        ("gomoku-swap1", &weak[..1], false),
        ("gomoku-swap1", &[(7, 7), PASS], false),
        ("gomoku-swap1", &strong, false),
        ("renju", &strong, true),
        ("renju", &weak, false),
        ("renju", &strong[..1], false),
        ("gomoku", &strong[..1], false),
    ] {
        let [output, _] = run(&format!("--game {game}"), &inputs(moves)[0], 0);
        assert_eq!(reply(&output) == PASS, swaps, "{game} {moves:?} {output}");
    }
}

#[test]
fn first_stone_avoids_the_centre_if_it_can_be_taken() {
    let [output, _] = run("--game Gomoku-Swap1", &inputs(&[])[0], 0);
    assert!(![(7, 7), PASS].contains(&reply(&output)), "{output}");
}

#[test]
fn marks_indents_and_line_ends_do_not_matter() {
    for input in inputs(&widened(&faults::moves("a1o15b1o13c1m15d1"))) {
        let indented = input.replace(',', ",\n  ");
        let saved = format!("\u{feff}\r\n {}", indented.replace('\n', "\t\r\n\r\n"));
        assert_eq!(reply(&run("", &saved, 0)[0]), (4, 0));
    }
}

#[test]
fn bad_input_gets_its_cause_and_no_move() {
    let json = |requests| format!(r#"{{"requests":[{requests}],"responses":[]}}"#);
    for (input, cause) in [
        ("", "the input holds no request"),
        ("hello", "expected a JSON object, or a turn's number"),
        ("99999999999", "a turn's number from 1 to 2000"),
        ("7 7", "must be the whole history"),
        (
            "2\n7 7",
            "move 2 of the 3 that turn 2 needs: the input ends",
        ),
        ("1\n7,7", "expected a move such as 7 7"),
        ("1\n15 0", "move 1: 15 0 is off the 15x15 board"),
        ("2\n7 7\n8 8\n7 7", "move 3: 7 7 is taken"),
        ("2\n-1 -1\n-1 -1\n7 7", "move 2: no stone to swap"),
        ("{\"requests\":", "is not JSON"),
        ("{}", "no list of requests"),
        (&json(""), "one more request than responses"),
        (
            &json(r#"{"x":"7","y":7}"#),
            "move 1: expected whole numbers",
        ),
        (&"7".repeat(2_000_001), "over 2000000 bytes"),
    ] {
        let [output, errors] = run("", input, 2);
        assert!(output.is_empty() && errors.contains(cause), "{errors}");
    }
}
