//! `parlor battle --run`

use std::fs;
use std::process::Command;
use std::sync::LazyLock;
use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::battle::{battle, command, folder_with};

/// One for each contested rule.
const MISTAKES: [&str; 23] = [
    "heading",
    "silent-collecting",
    "loyal-at-home",
    "sword-grows",
    "one-capture",
    "dead-cannot-shoot",
    "bomb-on-a-body",
    "fears-a-ninja",
    "forecast-halves-sword",
    "bomb-ends-streak",
    "two-bodies-end-streak",
    "half-sword",
    "idle-sword-wears",
    "walkover-wears",
    "defender-keeps-morale",
    "ninja-costs-no-loyalty",
    "any-walkover-yells",
    "yells-at-0.8",
    "negative-gift",
    "wolf-swaps",
    "booty-funds-rewards",
    "rewards-from-home",
    "rounding",
];

fn hunt(folder: &TempDir, program: &str, options: &str, code: i32) -> String {
    let output = command(folder, options)
        .args(["--run", program])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(code), "{program}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn solution(mistake: &str) -> String {
    static BUILT: LazyLock<String> = LazyLock::new(|| {
        let source = parlor_testing::in_checkout("sim/commands/battle_solution.cpp");
        let program = format!("{}/battle-solution", env!("CARGO_TARGET_TMPDIR"));
        let status = Command::new("g++")
            .args(["-std=c++17", "-O1", "-o", &program])
            .arg(source)
            .status();
        assert!(status.unwrap().success());
        program
    });
    shlex::try_join([BUILT.as_str(), mistake]).unwrap()
}

/// The report, and each case's numbers.
fn finding(mistake: &str, options: &str) -> (Value, Vec<Vec<u32>>) {
    let folder = TempDir::new().unwrap();
    let report: Value = serde_json::from_str(&hunt(
        &folder,
        &solution(mistake),
        &format!("--json {options}"),
        1,
    ))
    .unwrap();
    let saved = fs::read_to_string(folder.path().join(report["saved"].as_str().unwrap())).unwrap();
    assert_eq!(report["input"], saved);
    let numbers = Vec::from_iter(
        saved
            .split_whitespace()
            .skip(1)
            .map(|word| word.parse().unwrap()),
    );
    (report, numbers.chunks(15).map(Vec::from).collect())
}

#[test]
#[ignore = "needs g++"]
fn right_solution_passes_with_cxx() {
    let output = hunt(
        &TempDir::new().unwrap(),
        &solution(""),
        "--random 200 --time-limit 60",
        0,
    );
    assert_eq!(output, "The program is right on all 200 cases.\n");
}

#[test]
fn program_that_rounds_ties_to_even_passes_with_a_note() {
    let program = shlex::try_join([env!("CARGO_BIN_EXE_parlor"), "battle", "--ties-to-even"]);
    let output = hunt(
        &TempDir::new().unwrap(),
        &program.unwrap(),
        "--random 200 --time-limit 60",
        0,
    );
    assert!(
        output.starts_with("The program is right on all 200 cases.\nNote: "),
        "{output}"
    );
}

/// With `--nocapture`, it prints the figures for the manual.
#[test]
#[ignore = "needs g++"]
fn each_contested_rule_gets_one_short_war_with_cxx() {
    for mistake in MISTAKES {
        let began = Instant::now();
        let (report, cases) = finding(mistake, "--time-limit 60");
        let (line, cities, minutes) = (report["line"].as_u64().unwrap(), cases[0][1], cases[0][4]);
        println!(
            "{mistake}: line {line}, {cities} cities, {minutes} minutes, {} runs, {:.1?}",
            report["runs"],
            began.elapsed()
        );
        assert_eq!(
            (&report["verdict"], cases.len()),
            (&"different".into(), 1),
            "{mistake}"
        );
        assert!(line < 400, "{mistake}: {report}");
        assert_eq!(report["rounding"]["line"] == line, mistake == "rounding");
    }
}

#[test]
#[ignore = "needs g++"]
fn state_left_over_keeps_two_cases_with_cxx() {
    let (report, cases) = finding("left-over", "--time-limit 60");
    assert_eq!((cases.len(), &report["case"]), (2, &2.into()));
    assert_eq!([cases[0][4], cases[1][4]], [0, 0]);
}

#[test]
#[ignore = "needs g++"]
fn crash_hang_and_endless_output_are_named_and_shrunk_with_cxx() {
    for (mistake, verdict, limit) in [
        ("crash", "crash", 60),
        ("endless", "endless_output", 60),
        ("hang", "hang", 2),
    ] {
        let (report, cases) = finding(mistake, &format!("--time-limit {limit}"));
        assert_eq!((&report["verdict"], cases.len()), (&verdict.into(), 1));
        // The fault comes in a report of weapons.
        assert_eq!(cases[0][4] % 60, 55, "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn crash_is_quoted_no_child_survives_and_no_saved_input_is_replaced() {
    let folder = folder_with("1  20 1 1 1 60  8 99 99 5 99  1 1 1 1 1");
    fs::write(folder.path().join("bug-1.in"), "earlier").unwrap();
    let program = "sh -c 'sleep 600 & echo $! >>pids; echo oh dear >&2; exit 3'";
    let output = hunt(&folder, program, "in --time-limit 60", 1);
    let expected = "The program crashes (exit status: 3) on this input, saved as bug-2.in:\n\n\
                    1\n1 1 1 1 0\n1 1 1 1 1\n1 1 1 1 1\n\nIts last words were \"oh dear\".\n";
    assert_eq!(output, expected);
    for pid in fs::read_to_string(folder.path().join("pids"))
        .unwrap()
        .lines()
    {
        let status = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        assert!(!status.contains("(sleep) S"), "{status}");
    }
}

#[test]
fn what_cannot_be_run_is_refused() {
    let folder = folder_with("int main() {}");
    for program in ["in", "./missing"] {
        let [_, errors] = battle(&folder, &format!("--run {program} --random 1"), "", 2);
        assert!(
            errors.contains("cannot run") && errors.contains("compiled"),
            "{errors}"
        );
    }
}
