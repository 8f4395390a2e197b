//! `parlor nim` and its subcommands.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::piped::piped;

#[track_caller]
pub fn run(arguments: &str, input: &str, code: i32) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.arg("nim").args(arguments.split_whitespace());
    piped(command, input, code)
}

#[track_caller]
pub fn nim(arguments: &str, input: &str) -> String {
    let [output, errors] = run(arguments, input, 0);
    assert_eq!(errors, "");
    output
}

#[track_caller]
pub fn report(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&nim(&format!("{arguments} --json"), input)).unwrap()
}

#[test]
fn position_is_explained_as_the_manual_shows() {
    let text = nim("3 4 5", "");
    assert!(text.contains("take 2 from heap 1, leaving 1"), "{text}");
    assert!(
        include_str!("../../docs/games/nim.md").contains(&text),
        "{text}"
    );
}

#[test]
fn circuit_answers_what_fits_it_and_software_the_rest() {
    let (circuit, software) = ("simulated_circuit", "software");
    let take = |heap: u64, take: u64| json!({"heap": heap, "take": take});
    for (arguments, winner, chosen, answerer) in [
        ("255 1", "first", take(0, 254), circuit),
        ("256 1", "first", take(0, 255), software),
        ("1 1 1 1 1 1 1 1", "second", Value::Null, circuit),
        ("1 1 1 1 1 1 1 1 1", "first", take(0, 1), software),
        ("0 --misere", "first", Value::Null, circuit),
        ("21 --max-take 3 --misere", "second", Value::Null, circuit),
        (
            "1000000000000000000 --takes 2,3",
            "second",
            Value::Null,
            software,
        ),
        (
            "0 18446744073709551615",
            "first",
            take(1, u64::MAX),
            software,
        ),
    ] {
        let found = report(arguments, "");
        assert_eq!(found["winner"], winner, "{arguments}");
        assert_eq!(found["move"], chosen, "{arguments}");
        assert_eq!(found["answered_by"], answerer, "{arguments}");
    }
}

#[test]
fn million_heaps_come_on_standard_input() {
    let heaps = "7\n".repeat(999_999) + "8\n";
    let moves = &report("", &heaps)["winning_moves"];
    assert_eq!(*moves, json!([{"heap": 999_999, "take": 1}]));
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn grundy_tables_match_the_oeis_sequences() {
    let sequences = fs::read_to_string(parlor_testing::in_shared("data/nim/oeis.txt")).unwrap();
    for (name, rules) in [
        ("A014586 ", "--takes squares"),
        ("A014588 ", "--takes fibonacci"),
        ("A002186 ", "--game kayles"),
        ("A002187 ", "--game dawson"),
    ] {
        let terms = sequences.lines().find_map(|line| line.strip_prefix(name));
        let terms: Vec<u64> = serde_json::from_str(&format!("[{}]", terms.unwrap())).unwrap();
        let table = report(&format!("grundy {} {rules}", terms.len() - 1), "");
        assert_eq!(table["values"], json!(terms));
    }
}

#[test]
fn stones_prints_the_contest_format_for_few_cases_and_for_many() {
    for (pairs, answerer) in [(1, "simulated_circuit"), (9, "software")] {
        let cases = "0 1 0\n9223372036854775807 1 0\n".repeat(pairs);
        let input = format!("{}\n{cases}", 2 * pairs);
        assert_eq!(nim("stones", &input), "First\nSecond\n".repeat(pairs));
        assert_eq!(report("stones", &input)["answered_by"], answerer);
    }
}

#[test]
fn duplicate_is_printed_alone() {
    assert_eq!(nim("duplicate", "1 3 2 3 4"), "3\n");
    let values = String::from_iter((1..=1000).chain([617]).map(|value| format!("{value}\n")));
    assert_eq!(nim("duplicate", &values), "617\n");
}

#[test]
fn swap_shows_its_three_steps() {
    let steps = json!([{"a": 12, "b": 9}, {"a": 12, "b": 5}, {"a": 9, "b": 5}]);
    assert_eq!(report("swap 5 9", "")["steps"], steps);
}

#[test]
fn bad_input_gets_its_cause_and_place_and_no_answer() {
    for (arguments, input, expected) in [
        ("3 -4", "", "heap 2: \"-4\" is negative"),
        ("18446744073709551616", "", "too large"),
        ("", "1\n2 three", "heap 3: line 2: \"three\" is not"),
        ("", "\n", "no heaps"),
        ("5 --max-take 0", "", "a take of 0"),
        ("5 --takes 2,0", "", "a take of 0"),
        ("5 --takes -2,3", "", "negative"),
        ("5 --takes cubes", "", "`squares` or `fibonacci`"),
        ("5 --takes 2 --max-take 3", "", "cannot be used with"),
        ("1000001 --takes squares", "", "no exact method"),
        ("stones", "", "empty"),
        ("stones", "2\n1 2 3\n1 2", "case 2 of 2: the input ends"),
        ("stones", "1\n1 2 3\n4 5 6", "line 3: the input goes on"),
        ("stones", "1\n9223372036854775808 0 0", "too large"),
        ("stones", "10000001", "limit"),
        ("duplicate", "1", "too short"),
        ("duplicate", "1\n0\n1", "line 2: 0 is out of range"),
        ("duplicate", "1\n3\n1", "line 2: 3 is out of range"),
        ("duplicate", "1 1 1 2", "contradict"),
        ("swap 1 -2", "", "negative"),
        ("play 256", "", "1 to 255"),
        ("play 1 1 1 1 1 1 1 1 1", "", "no more were expected"),
    ] {
        let [output, errors] = run(arguments, input, 2);
        assert_eq!(output, "", "{arguments}");
        assert!(errors.contains(expected), "{arguments}: {errors}");
    }
}

#[test]
fn game_goes_to_whoever_the_rules_say() {
    for (arguments, moves, result) in [
        ("play 1 2", "2 1\n2 1\n", "You win!\n"),
        ("play 1 2", "1 1\n", "The machine wins.\n"),
        ("play 1 2 --misere", "2 2\n", "You win!\n"),
        (
            "play 2 --misere --machine-first",
            "1 1",
            "The machine wins.\n",
        ),
    ] {
        let text = nim(arguments, moves);
        assert!(text.ends_with(result), "{text}");
    }
}

#[test]
fn game_outlasts_nonsense_and_stops_with_its_input() {
    let text = nim("play 5 --max-take 3", "what\n2 1\n1 0\n1 4\n1 -1\nHINT\n");
    assert!(text.contains("There is no heap 2"), "{text}");
    assert_eq!(text.matches("Take 1 to 3 from heap 1.").count(), 2);
    assert!(text.contains("Take 1 from heap 1."), "{text}");
    assert!(!text.contains("machine takes") && text.ends_with("unfinished.\n"));
}

#[test]
fn no_piece_of_an_overlong_line_is_taken_for_a_move() {
    let line = "x".repeat(24_576) + " 1 1\n";
    let [output, errors] = run("play 1", &line, 2);
    assert!(errors.contains("limit of 20000 bytes"), "{errors}");
    assert!(!output.contains("You win"), "{output}");
}
