//! `parlor flash`

mod target;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use parlor_flow::bitstream::Bitstream;
use parlor_flow::programmer::{Programmer, Start};
use parlor_flow::usb;
use parlor_hdl::spec::pins::Board;
use parlor_link as link;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::{choice, progress};
use crate::shipped::bitstreams;

/// Write a bitstream to the board's flash memory
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parlor flash\n  parlor build && parlor flash build/quiz-cu-v1.bin"
)]
pub struct Args {
    /// An iCE40 HX8K bitstream of up to 1 MiB [default: the built-in quiz buzzer]
    file: Option<PathBuf>,
    #[command(flatten)]
    target: target::Choice,
    /// The program to use [default: the best that is installed]
    #[arg(long, ignore_case = true,
        value_parser = choice::one_of(&Programmer::ALL, |programmer| programmer.tool().program))]
    programmer: Option<Programmer>,
    /// Where to ask the buzzer whether it runs, if the programmer does not check [default: find it]
    #[arg(long, value_name = "DEVICE")]
    port: Option<String>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    // Without the list, the programmer may still find the board.
    let devices = usb::devices().unwrap_or_default();
    let target = args.target.among(devices).map_err(Failure::Input)?;
    let board = target.board;
    let bitstream = match &args.file {
        Some(path) => read_for(board, path).map_err(Failure::Input)?,
        None => bitstreams::of(board)?,
    };
    let candidates = (args.programmer).map_or_else(Programmer::installed, |named| vec![named]);
    let programmer = Programmer::choose(&candidates, target.hardware())?;
    let tool = programmer.tool();

    let bar = progress::bar(1).with_message(format!("{tool} is writing to the {board}"));
    let start = programmer.flash(&bitstream, &target)?;
    drop(bar);
    // Only our own circuit can be asked, and only when its port is beyond doubt.
    let can_ask = args.file.is_none() && target.device.is_some() && target.others.is_empty();
    let port = args.port.as_deref().or(can_ask.then_some("auto"));
    let has_started = start == Start::Confirmed || port.map_or(Ok(false), answers)?;
    if !has_started {
        writeln!(
            io::stderr(),
            "warning: {tool} did not check that the design started; see that the Done light is on"
        )?;
    }

    let file = args.file.map(|path| path.display().to_string());
    let bytes = bitstream.bytes().len();
    let report = if args.json {
        let report = json!({
            "board": board.name(),
            "file": file,
            "bytes": bytes,
            "programmer": tool.program,
            "device": target.device.as_ref().map(usb::Device::place),
            "start_confirmed": has_started,
        });
        format!("{report:#}")
    } else {
        let source = file.as_deref().unwrap_or("the built-in quiz buzzer");
        let ending = if has_started { " It is running." } else { "" };
        format!("Flashed {source} ({bytes} bytes) to the {board} with {tool}.{ending}")
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Whether the circuit answers on its serial port. Silence on an open port is a failure.
fn answers(port: &str) -> anyhow::Result<bool> {
    let probe = link::probe(port);
    if probe.is_silent {
        bail!(
            "the flash was written, but the design does not answer; plug the board in again, \
             and if `parlor doctor` still hears nothing, flash with openFPGALoader, which verifies"
        );
    }
    Ok(probe.protocol.is_some())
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
