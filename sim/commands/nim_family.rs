//! `parlor nim` with `--game` and with `--cases`.

use serde_json::{Value, json};

use crate::nim::{nim, report, run};

#[test]
fn each_game_shows_its_moves_its_working_and_who_answered() {
    let circuit = "The nim-sum was answered by the simulated circuit";
    for (arguments, parts) in [
        (
            "7 12 --game Wythoff",
            [
                "take 8 from heap 2, leaving 4",
                "the lost pair is (8, 13)",
                "Answered by software",
            ],
        ),
        (
            "20 --game fibonacci",
            [
                "take 2 from heap 1, leaving 18",
                "20 = 13 + 5 + 2",
                "Answered by software",
            ],
        ),
        (
            "1 4 3 --game staircase",
            [
                "move 2 from step 2 to step 1",
                "step 3       3   1 1",
                circuit,
            ],
        ),
        (
            "3 5 7 --game moore:2",
            [
                "There may be others",
                "mod 3            2 2 0",
                "Answered by software",
            ],
        ),
        (
            "18446744073709551615 --game kayles",
            ["leaving heaps of 1 and", "a proven period of 12", circuit],
        ),
        (
            "5 6 --game kayles",
            [
                "take 2 from heap 1, leaving heaps of 1 and 2",
                "heap 1       5 -> 4   1 0 0",
                "The nim-sum is 7.",
            ],
        ),
        (
            "4 --game kayles --misere",
            [
                "The second player wins",
                "turns the usual verdict round",
                circuit,
            ],
        ),
    ] {
        let text = nim(arguments, "");
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn json_keeps_its_fields_and_adds_to_a_move() {
    let both = json!({"heap": 0, "take": 2, "also": [{"heap": 1, "take": 2}]});
    let expected = json!({
        "game": "wythoff", "winner": "first", "move": {"heap": 0, "take": 1}, "nim_sum": null, "period": null,
        "answered_by": "software", "lists_every_move": true,
        "winning_moves": [{"heap": 0, "take": 1}, {"heap": 1, "take": 1}, both],
    });
    assert_eq!(report("2 2 --game wythoff", ""), expected);
    let kayles = report("3 --game 0.77", "");
    assert_eq!(
        kayles["winning_moves"],
        json!([{"heap": 0, "take": 1, "split": [1, 1]}])
    );
    assert_eq!(
        json!([kayles["nim_sum"], kayles["answered_by"]]),
        json!([3, "simulated_circuit"])
    );
}

#[test]
fn options_work_before_the_subcommand_or_after_it() {
    let after = report("grundy 5 --game dawson", "");
    assert_eq!(after["values"], json!([0, 1, 1, 2, 0, 3]));
    let before: Value = serde_json::from_str(&nim("--json --game dawson grundy 5", "")).unwrap();
    assert_eq!(before, after);
    assert_eq!(
        nim("--misere play 1", "1 1\n"),
        nim("play 1 --misere", "1 1\n")
    );
    assert_eq!(
        report("grundy 1 --game wythoff", "")["values"],
        json!([[0, 1], [1, 2]])
    );
}

#[test]
fn games_are_played_to_their_end_and_slips_are_explained() {
    for (arguments, replies, parts) in [
        (
            "2 2 --game wythoff",
            "1 1 2 2\nhint\nboth 2\n",
            ["Take the same from both", "You can take 1", "You win!"],
        ),
        (
            "5 --game fibonacci",
            "5\n1\n1\n",
            [
                "Take at most 4",
                "The machine's move: take 1",
                "The machine wins",
            ],
        ),
        (
            "0 1 --game staircase",
            "1 1\n2 1\n",
            ["Heap 1 has only 0", "move 1 off step 1", "The machine wins"],
        ),
        (
            "1 1 1 --game moore:2",
            "1 1 2 1 3 1\n1 1\n",
            [
                "too many heaps",
                "heap 2 and 1 from heap 3",
                "The machine wins",
            ],
        ),
        (
            "3 --game kayles",
            "1 3\n1 1 5\n1 1 1\n2 1\n1 1\n",
            ["may not leave nothing", "cannot be split", "You win!"],
        ),
    ] {
        let text = nim(&format!("play {arguments}"), replies);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
}

#[test]
fn judges_input_is_answered_case_by_case_under_any_rule() {
    let input = "3\n2\n1 1\n1\n1\r\n\n2 4 7";
    for (rules, answers) in [
        ("", "Second First First"),
        ("--misere", "First Second First"),
        ("--max-take 2", "Second First Second"),
        ("--takes squares", "Second First First"),
        ("--game kayles", "Second First First"),
    ] {
        assert_eq!(
            nim(&format!("--cases {rules}"), input),
            answers.replace(' ', "\n") + "\n"
        );
    }
    let growing = "3  1 2  1 5000  1 999999";
    assert_eq!(
        report("--cases --takes squares", growing)["winners"][0],
        "second"
    );
    assert_eq!(
        report("--cases --game wythoff", "1 2 4 7")["winners"],
        json!(["second"])
    );
}

#[test]
fn judges_input_is_known_by_its_lines_and_answered_as_its_option_would() {
    for (input, option, answers) in [
        ("1\n2\n1 1\n", "--cases", "Second"),
        ("2\r\n\r\n3\r\n3 4 5\r\n0\r\n", "--cases", "First Second"),
        ("2\n2 1 1\n1 9", "--cases", "Second First"),
        ("3\n7 9 14\n", "--one-case", "Second"),
        ("5\n1 2\n4 8\n15\n", "--one-case", "Second"),
        ("2\n5 5\n3\n2 4 7\n0\n", "--until-zero", "Second First"),
        ("2\n5 5\n3\n2 4 7\n", "--until-zero", "Second First"),
        ("2 5 5\n0\n", "--until-zero", "Second"),
    ] {
        let [output, note] = run("", input, 0);
        assert_eq!(output, answers.replace(' ', "\n") + "\n", "{input:?}");
        assert!(
            note.contains("judge's input") && note.contains(option),
            "{note}"
        );
        assert_eq!(nim(option, input), output);
        assert_eq!(nim("--heaps", input), nim(input, ""));
    }
    assert_eq!(run("--game fibonacci", "1\n5\n", 0)[0], "Second\n");
}

#[test]
fn plain_heaps_are_not_taken_for_a_judges_input() {
    for input in [
        "3 7 9 14",
        "1 2 1 1\n",
        "3\n4\n5\n",
        "1\n5\n",
        "3 1\n2 3\n",
        "7\n1 2\n",
    ] {
        assert_eq!(nim("", input), nim(input, ""), "{input:?}");
    }
}

#[test]
fn input_with_two_answers_or_with_counts_that_do_not_fit_is_refused() {
    for (input, options) in [
        ("2\n5\n5\n", &["--heaps", "--one-case"][..]),
        ("1\n1\n0\n", &["--heaps", "--cases", "--until-zero"]),
        ("2 45 45\n3 3 6 9\n", &["--heaps", "--until-zero"]),
        ("3\n2\n1 1\n", &["do not fit", "--cases", "--heaps"]),
        ("2\n5 5\n3\n2 4\n", &["do not fit"]),
    ] {
        let [output, error] = run("", input, 2);
        assert_eq!(output, "");
        assert!(options.iter().all(|it| error.contains(it)), "{error}");
    }
}

#[test]
fn what_no_theory_reaches_is_refused_with_the_reason() {
    for (arguments, input, cause) in [
        ("1 2 3 --game wythoff", "", "two heaps, not 3"),
        (
            "5 --game dawson --misere",
            "",
            "no exact method for misère 0.137",
        ),
        ("5 --game staircase --misere", "", "the misère staircase"),
        ("5 --game moore:0", "", "as in moore:2"),
        ("5 --game 0.78", "", "digits are 0 to 7"),
        ("5 --game 77", "", "has a point"),
        ("5 --game kayles --takes 2", "", "cannot be used with"),
        (
            "--game kayles grundy 5 --max-take 2",
            "",
            "cannot be used with",
        ),
        (
            "--misere grundy 5",
            "",
            "`nim grundy` does not take --misere",
        ),
        ("grundy 201 --game wythoff", "", "ends at 200"),
        ("play --takes 2,3", "", "--game 0.033"),
        (
            "--cases",
            "2  1 1  3 1 1",
            "case 2 of 2: the input ends too soon",
        ),
        ("--until-zero", "", "case 1: the input ends too soon"),
        ("--until-zero", "1 1 0\n5", "line 2: the input goes on"),
        ("--one-case", "2 1 1 1", "the input goes on"),
        ("--cases --heaps", "", "cannot be used with"),
        ("--port auto", "2\n5 5", "leave out --port"),
        ("--cases", "1  1 1\n1", "line 2: the input goes on"),
        (
            "--cases --takes squares",
            "1 1 1000001",
            "case 1 of 1: no exact method",
        ),
    ] {
        let [_, errors] = run(arguments, input, 2);
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}
