//! `parlor flash`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use parlor_flow::bitstream::Bitstream;
use parlor_flow::programmer::Programmer;
use parlor_hdl::spec::pins::Board;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::{choice, progress};
use crate::shipped::bitstreams;

/// Write a bitstream to the board's flash memory
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parlor flash --board cu-v2\n  parlor build && parlor flash build/quiz-cu-v1.bin"
)]
pub struct Args {
    /// An iCE40 HX8K bitstream of up to 1 MiB [default: the built-in quiz buzzer]
    file: Option<PathBuf>,
    /// The board that is plugged in; the two have different pins
    #[arg(long, value_parser = choice::board(), ignore_case = true, default_value_t)]
    board: Board,
    /// The program to use [default: the first that is installed]
    #[arg(long, ignore_case = true,
        value_parser = choice::one_of(&Programmer::ALL, |programmer| programmer.tool.program))]
    programmer: Option<Programmer>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let board = args.board;
    let bitstream = match &args.file {
        Some(path) => read_for(board, path).map_err(Failure::Input)?,
        None => bitstreams::of(board)?,
    };
    let programmer = args
        .programmer
        .map_or_else(Programmer::first_installed, Ok)?;
    let tool = programmer.tool;

    let bar = progress::bar(1).with_message(format!("{tool} is writing to the {board}"));
    programmer.flash(&bitstream)?;
    drop(bar);

    let file = args.file.map(|path| path.display().to_string());
    let bytes = bitstream.bytes().len();
    let report = if args.json {
        let report = json!({"board": board.name(), "file": file, "bytes": bytes, "programmer": tool.program});
        format!("{report:#}")
    } else {
        let source = file.as_deref().unwrap_or("the built-in quiz buzzer");
        format!("Flashed {source} ({bytes} bytes) to the {board} with {tool}.")
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn read_for(board: Board, path: &Path) -> anyhow::Result<Bitstream> {
    let bitstream = Bitstream::read(path)?;
    match bitstream.board() {
        Some(other) if other != board => bail!(
            "{} was built for {other}, and on a {board} it would drive the wrong pins; \
             if your board is a {other}, say `--board {other}`",
            path.display()
        ),
        _ => Ok(bitstream),
    }
}
