//! A kitchen timer made of parlor's blocks, taken to a bitstream by Yosys, nextpnr and IceStorm.
//!
//! ```sh
//! cargo run -p parlor-hdl --example kitchen_timer -- cu-v1 build/timer
//! parlor flash --board cu-v1 build/timer/timer.bin
//! ```

mod pads;
#[cfg(test)]
mod tests;
mod timer;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use parlor_hdl::verilog;

const STEPS: [&[&str]; 3] = [
    &[
        "yosys",
        "-q",
        "-p",
        // A newer Yosys leaves `$scopeinfo` cells, which an older nextpnr tries to place.
        "read_verilog timer.v; synth_ice40 -top top; delete t:$scopeinfo; write_json timer.json",
    ],
    &[
        "nextpnr-ice40",
        "--quiet",
        "--hx8k",
        "--package=cb132",
        "--freq=100",
        "--pcf=timer.pcf",
        "--json=timer.json",
        "--asc=timer.asc",
    ],
    &["icepack", "timer.asc", "timer.bin"],
];

fn main() -> ExitCode {
    let [_, board, folder] = &Vec::from_iter(env::args())[..] else {
        eprintln!("usage: kitchen_timer cu-v1|cu-v2 FOLDER");
        return ExitCode::from(2);
    };
    if let Err(error) = build(board, Path::new(folder)) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    println!("Wrote {folder}/timer.bin, for a {board} only.");
    ExitCode::SUCCESS
}

fn pins(board: &str) -> Result<&'static str> {
    Ok(match board {
        "cu-v1" => include_str!("cu-v1.pcf"),
        "cu-v2" => include_str!("cu-v2.pcf"),
        _ => bail!("the boards are cu-v1 and cu-v2, not {board}"),
    })
}

fn build(board: &str, folder: &Path) -> Result<()> {
    let (pins, verilog) = (pins(board)?, verilog::generate(pads::Pads::new()?)?);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(folder.join("timer.pcf"), pins))
        .and_then(|()| fs::write(folder.join("timer.v"), verilog))
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    for step in STEPS {
        let (program, arguments) = (step[0], &step[1..]);
        let status = Command::new(program)
            .args(arguments)
            .current_dir(folder)
            .status();
        let status = status.with_context(|| format!("cannot run {program}; is it installed?"))?;
        // nextpnr writes its output even when the design is too slow, so this check matters.
        ensure!(status.success(), "{program} failed");
    }
    Ok(())
}
