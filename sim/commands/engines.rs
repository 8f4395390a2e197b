//! `parlor sim --engine`

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const RACE: &str = "1ms press start for 1ms\n3ms press seats 3 6 for 1ms\n\
                    +20ms expect display \"3. 30\"\n+1ms end\n";
const V2_BIN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bitstreams/quiz-cu-v2.bin");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::with_prefix("two words").unwrap();
        fs::write(folder.path().join("race.txt"), RACE).unwrap();
        fs::copy(V2_BIN, folder.path().join("mine.bin")).unwrap();
        Self(folder)
    }

    fn sim(&self, options: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(&self.0).args(["sim", "race.txt"]);
        command.args(options.split(' '));
        command
    }

    fn events(&self, options: &str) -> Value {
        let run = self.sim(options).arg("--json").output().unwrap();
        assert!(run.status.success(), "{run:?}");
        serde_json::from_slice::<Value>(&run.stdout).unwrap()["events"].take()
    }
}

#[track_caller]
fn assert_fails(command: &mut Command, code: i32, phrase: &str) {
    let run = command.output().unwrap();
    let errors = String::from_utf8(run.stderr).unwrap();
    assert_eq!(run.status.code(), Some(code), "{errors}");
    assert!(errors.contains(phrase), "{errors}");
}

#[test]
fn options_that_do_not_suit_the_engine_are_refused() {
    let folder = Folder::new();
    for (options, phrase) in [
        ("--engine verilog --close-up 1ms..+1us", "only the pins"),
        ("--engine bitstream --close-up 1ms..+1us", "only the pins"),
        ("--board cu-v2", "need `--engine bitstream`"),
        (
            "--engine verilog --bin mine.bin",
            "need `--engine bitstream`",
        ),
        ("--engine bitstream --bin race.txt", "not an iCE40"),
        ("--engine bitstream --bin mine.bin --svg mine.bin", "both"),
    ] {
        assert_fails(&mut folder.sim(options), 2, phrase);
    }
}

#[test]
fn missing_tools_are_named_at_once_and_nothing_is_written() {
    let folder = Folder::new();
    let mut command = folder.sim("--engine bitstream");
    command.env("PATH", "").env_remove("PARLOR_CACHE");
    assert_fails(
        &mut command,
        1,
        "apt install fpga-icestorm g++ verilator yosys",
    );
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

mod with_verilator_with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn every_engine_tells_the_same_story() {
        let folder = Folder::new();
        let story = folder.events("--engine rust");
        assert!(story.as_array().unwrap().len() > 2);
        for options in [
            "--engine verilog",
            "--engine bitstream",
            "--engine bitstream --bin mine.bin --svg race.svg --wav race.wav",
        ] {
            assert_eq!(folder.events(options), story, "{options}");
        }
    }

    #[test]
    #[ignore = "needs Verilator, g++, Yosys and IceStorm"]
    fn bitstream_for_the_other_board_is_refused_after_a_look_inside() {
        let folder = Folder::new();
        let mut command = folder.sim("--engine bitstream --bin mine.bin --board cu-v1");
        assert_fails(command.env_remove("PARLOR_CACHE"), 2, "not fit a cu-v1");
        assert!(folder.0.path().join(".parlor-cache").is_dir());
    }
}
