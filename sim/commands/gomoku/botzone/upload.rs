//! The executable that `tools/botzone/build` makes.

use std::fs;

use assert_cmd::Command;

use super::{PASS, Running, inputs};

const BUILD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/botzone/build");
const ELF_X86_64: usize = 62;
const LOADED_SEGMENT: usize = 1;
const INTERPRETER_SEGMENT: usize = 3;

/// The types of the segments in a 64-bit ELF file.
fn segments(elf: &[u8]) -> Vec<usize> {
    let number = |at: usize| usize::from(u16::from_le_bytes([elf[at], elf[at + 1]]));
    assert_eq!((&elf[..5], number(18)), (&b"\x7fELF\x02"[..], ELF_X86_64));
    let (table, entry_size, entries) = (number(32), number(54), number(56));
    let kind = |entry| number(table + entry * entry_size);
    (0..entries).map(kind).collect()
}

#[test]
fn static_bot_is_small_and_plays_with_its_built_in_options() {
    let folder = tempfile::tempdir().unwrap();
    let mut build = Command::new(BUILD);
    build.args(["--game", "gomoku-swap1", "--keep-running", "--time=20ms"]);
    build.current_dir(&folder).assert().success();
    let bot = folder.path().join("parlor-bot");

    let elf = fs::read(&bot).unwrap();
    assert!(elf.len() < 3_000_000, "{} bytes", elf.len());
    let segments = segments(&elf);
    assert!(segments.contains(&LOADED_SEGMENT) && !segments.contains(&INTERPRETER_SEGMENT));

    let mut running = Running::start(&bot, "");
    assert_eq!(running.ask(&inputs(&[(7, 7)])[0]), PASS);
    running.play_kept_running();
}

#[test]
fn build_refuses_bad_usage_before_it_compiles() {
    for arguments in ["--fast", "--game", "--out absent/bot"] {
        let mut build = Command::new(BUILD);
        build.args(arguments.split(' ')).assert().code(2);
    }
}
