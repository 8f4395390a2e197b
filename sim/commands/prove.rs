//! `parlor prove`: choosing proofs, reporting them, and never passing without a verdict.

use std::os::unix::fs::symlink;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

fn prove(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.current_dir(folder).arg("prove").args(args);
    command
}

/// Checks the exit code, and returns standard output and standard error.
fn run(command: &mut Command, code: i32) -> (String, String) {
    let run = command.assert().code(code);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    (
        text(&run.get_output().stdout),
        text(&run.get_output().stderr),
    )
}

#[test]
fn list_needs_no_tools_and_the_manual_names_every_proof() {
    let folder = TempDir::new().unwrap();
    let (listed, _) = run(prove(&folder, &["--list", "--json"]).env("PATH", ""), 0);
    let listed: Value = serde_json::from_str(&listed).unwrap();
    let proofs = listed["proofs"].as_array().unwrap();
    assert!(!proofs.is_empty());
    for proof in proofs {
        let name = format!("`{}`", proof["name"].as_str().unwrap());
        assert!(
            include_str!("../../docs/circuit/proofs.md").contains(&name),
            "{name}"
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn unknown_proof_is_refused_with_the_names_there_are() {
    let (_, error) = run(&mut prove(&TempDir::new().unwrap(), &["latch"]), 2);
    assert!(error.contains("priority_latch"), "{error}");
}

#[test]
fn missing_tools_are_named() {
    let (_, error) = run(prove(&TempDir::new().unwrap(), &[]).env("PATH", ""), 1);
    assert!(error.contains("yosys, yosys-abc"), "{error}");
}

mod with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn named_proof_alone_is_run_and_each_property_is_reported() {
        let folder = TempDir::new().unwrap();
        let (text, _) = run(&mut prove(&folder, &["ROUND"]), 0);
        assert!(
            text.contains("proved     press_in_time_wins (cover in cycle 2)"),
            "{text}"
        );
        assert!(text.ends_with("1 of 1 proofs passed\n"), "{text}");

        let (json, _) = run(&mut prove(&folder, &["round", "--json", "--out", "a b"]), 0);
        let report: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(report["passed"], true);
        assert_eq!(report["proofs"][0]["properties"][0]["status"], "proved");
        assert!(folder.path().join("a b/round/top.v").is_file());
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn out_that_is_a_file_is_refused() {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("taken"), "").unwrap();
        let (_, error) = run(&mut prove(&folder, &["round", "--out", "taken"]), 2);
        assert!(error.contains("taken"), "{error}");
    }

    /// Runs `round` with the shell commands `script` as `tool`. They find the real tool on the PATH.
    #[track_caller]
    fn assert_not_proved(tool: &str, script: &str, reason: &str) {
        let folder = TempDir::new().unwrap();
        let mock = folder.path().join(tool);
        let launcher = parlor_testing::in_checkout("sim/commands/flow/mock-tool");
        symlink(launcher, &mock).unwrap();
        let commands = format!("PATH=$REAL_PATH\n{script}\n");
        fs::write(mock.with_extension("sh"), commands).unwrap();
        let real = env::var("PATH").unwrap();
        let mut command = prove(&folder, &["round"]);
        command.env("PATH", format!("{}:{real}", folder.path().display()));
        let (text, error) = run(command.env("REAL_PATH", real), 1);
        assert!(text.contains(reason), "{script}: {text}");
        assert!(!text.contains("  proved"), "{script}: {text}");
        assert!(error.contains("not proved: round"), "{error}");
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn solver_that_gives_up_or_crashes_or_invents_a_fault_fails_the_proof() {
        for (script, reason) in [
            ("echo 'Status = -1  Frames = 9'", "neither a proof nor"),
            ("true", "neither a proof nor"),
            ("echo 'Status = 1'; exit 3", "yosys-abc failed"),
            ("echo 'Status = 0'", "breaks no claim"),
            ("echo 'Status = 1'", "UNREACHED"),
        ] {
            assert_not_proved("yosys-abc", &format!("{script}; echo finished"), reason);
        }
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn solver_that_exits_0_after_an_error_proves_nothing() {
        // Each spoils the real solver's script. After all but the first, it still gives a verdict.
        for (edit, reason) in [
            ("s/&cone/& -Z/", "unknown option Z"),
            ("s/print_status/&; bogus/", "unknown command 'bogus'"),
            ("s/strash/&; dsat/", "Error: Currently can only"),
            ("s/print_status/&; quit/", "did not carry out"),
        ] {
            let script = format!(r#"yosys-abc "$1" "$2" "$(echo "$3" | sed '{edit}')"; exit 0"#);
            assert_not_proved("yosys-abc", &script, reason);
        }
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn yosys_that_exits_0_after_an_error_proves_nothing() {
        assert_not_proved("yosys", "echo 'ERROR: no room'", "did not write");
        for last_product in ["flat.il", "model.aag"] {
            let script = format!(
                r#"case $3 in *{last_product}) yosys "$1" "$2" "$3; bogus";; *) yosys "$@";; esac
                exit 0"#
            );
            assert_not_proved("yosys", &script, "No such command: bogus");
        }
    }
}
