//! `parlor flash`

use std::path::{Path, PathBuf};

use anyhow::bail;
use parlor_hdl::board::carries_whole_machine;
use parlor_kit::command::{build, flash};
use parlor_link as link;

use super::failure::{Failure, Outcome};
use crate::shipped::{bitstreams, designs};

/// Write a bitstream to the board's flash memory
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parlor flash\n  parlor build && parlor flash build/quiz-cu-v1.bin"
)]
pub struct Args {
    /// An iCE40's .bin of up to 1 MiB, or a Gowin's .fs of up to 16 MiB [default: the quiz buzzer]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: flash::Options,
    /// Where to ask the buzzer whether it runs, if the programmer does not check [default: find it]
    #[arg(long, value_name = "DEVICE")]
    port: Option<String>,
}

pub fn run(args: Args) -> Outcome {
    let target = args.options.target()?;
    let board = target.board;
    let bitstream = if let Some(path) = &args.file {
        flash::read_for(board, path).map_err(Failure::Input)?
    } else if let Some(built_in) = bitstreams::of(board) {
        built_in?
    } else {
        let design = designs::of(board).map_err(Failure::Input)?;
        return args
            .options
            .build_and_write(&target, design, Path::new(build::USUAL_FOLDER));
    };
    // Only our own circuit can be asked, and only when its port is beyond doubt.
    let can_ask = args.file.is_none()
        && carries_whole_machine(board)
        && target.device.is_some()
        && target.others.is_empty();
    let port = args.port.as_deref().or(can_ask.then_some("auto"));
    let source = (args.file.as_deref(), "the built-in quiz buzzer");
    args.options.write(&target, &bitstream, source, || {
        port.map_or(Ok(false), answers)
    })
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
