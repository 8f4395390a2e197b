//! `parlor build`

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use parlor_kit::Board;
use parlor_kit::command::build;
use parlor_kit::design::Design;

use super::choice;
use super::failure::{Failure, Outcome};
use crate::shipped::designs;

/// Build a bitstream of the buzzer, or of your own Verilog, with the open tools
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor build
  parlor build --board cu-v1 --board cu-v2 --out both
  parlor build blink.v --board icebreaker --pins blink.pcf")]
pub struct Args {
    /// Verilog files of up to 20 MB each [default: the quiz buzzer]
    #[arg(value_name = "FILE", requires = "pins")]
    files: Vec<PathBuf>,
    /// The pins of your design: a .pcf file for an iCE40, or a .cst file for a Gowin chip
    #[arg(long, value_name = "FILE", requires = "files")]
    pins: Option<PathBuf>,
    /// Your design's top module [default: the one with the most levels below it]
    #[arg(long, value_name = "MODULE", requires = "files")]
    top: Option<String>,
    /// A board's name, or a .toml file that describes one; repeat the option for several
    #[arg(long = "board", value_name = "BOARD", value_parser = choice::board(),
        default_value = Board::usual().name())]
    boards: Vec<&'static Board>,
    #[command(flatten)]
    options: build::Options,
}

pub fn run(mut args: Args) -> Outcome {
    args.boards.sort_by_key(|board| board.name());
    args.boards.dedup();
    let designs = match (&args.pins, &args.boards[..]) {
        (None, boards) => boards.iter().copied().map(designs::of).collect(),
        (Some(pins), &[board]) => Design::of_files(&args.files, args.top.as_deref(), pins, board)
            .map(|design| vec![design]),
        _ => Result::Err(anyhow!(
            "a file of pins suits one board, so give --board once"
        )),
    };
    build::run(&designs.map_err(Failure::Input)?, &args.options)
}
