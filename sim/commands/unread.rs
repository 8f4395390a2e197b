//! Commands whose reader has left, as after `2>&1 | head`.

use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::grading::SOUND;

#[test]
#[ignore = "needs Yosys"]
fn remarks_that_nobody_reads_change_neither_files_nor_exit_code_with_yosys() {
    let folder = TempDir::new().unwrap();
    for (name, text) in [
        ("silent.v", &*SOUND.replace("sounding <= 8000;", "")),
        ("marks.csv", ""),
        (
            "echo.v",
            "module echo(input clk, key, output reg led); always @(posedge clk) led <= key; endmodule",
        ),
        ("late.txt", "2s press key"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (args, code, file) in [
        (
            "grade silent.v marks.csv --clock 10kHz",
            1,
            "traces/silent.html",
        ),
        (
            "lab echo.v --clock 1kHz --for 1s --scenario late.txt",
            0,
            "echo.vcd",
        ),
    ] {
        let (_, unread) = io::pipe().unwrap();
        let status = Command::new(env!("CARGO_BIN_EXE_parlor"))
            .current_dir(&folder)
            .args(args.split(' '))
            .stdout(unread.try_clone().unwrap())
            .stderr(unread)
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{args}");
        assert!(folder.path().join(file).exists(), "{args}");
    }
}
