//! `flash`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use parlor_support::aside;
use parlor_support::files::OnEdited;
use serde_json::json;

use super::build::build_all;
use super::failure::{Failure, Outcome};
use super::{choice, progress, target};
use crate::bitstream::Bitstream;
use crate::board::Board;
use crate::design::Design;
use crate::flow::recipe::Recipe;
use crate::flow::script::Script;
use crate::programmer::{Programmer, Start, Target};
use crate::usb;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: target::Choice,
    /// The program to use [default: the best that is installed]
    #[arg(long, ignore_case = true,
        value_parser = choice::one_of(&Programmer::ALL, |programmer| programmer.tool().program))]
    programmer: Option<Programmer>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    /// Finds the board.
    pub fn target(&self) -> Result<Target, Failure> {
        // Without the list, the programmer may still find the board.
        let devices = usb::devices().unwrap_or_default();
        let target = self.target.among(devices).map_err(Failure::Input)?;
        let board = target.board;
        if Recipe::for_board(board).is_none() {
            let Script { run, flash, .. } = Script::new(board, &[]);
            return Err(Failure::Input(anyhow!(
                "parlor cannot make or check a bitstream for the {board}; `build --board {board}` \
                 writes what Vivado needs, and then run there: {run} && {flash}"
            )));
        }
        Ok(target)
    }

    pub fn programmer(&self, target: &Target) -> Result<Programmer> {
        let candidates = (self.programmer).map_or_else(Programmer::installed, |named| vec![named]);
        Programmer::choose(&candidates, target.hardware())
    }

    /// Writes `bitstream`, which came from `file` or else is called `name`. If the programmer does
    /// not see the design start, `answers` is asked.
    pub fn write(
        &self,
        target: &Target,
        bitstream: &Bitstream,
        (file, name): (Option<&Path>, &str),
        answers: impl FnOnce() -> Result<bool>,
    ) -> Outcome {
        let programmer = self.programmer(target)?;
        let (board, tool) = (target.board, programmer.tool());
        let bar = progress::bar(1).with_message(format!("{tool} is writing to the {board}"));
        let start = programmer.flash(bitstream, target)?;
        drop(bar);
        let has_started = start == Start::Confirmed || answers()?;
        if !has_started {
            aside(format!(
                "warning: {tool} did not check that the design started; see that the Done light is on"
            ));
        }

        let file = file.map(|path| path.display().to_string());
        let bytes = bitstream.bytes().len();
        let report = if self.json {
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
            let source = file.as_deref().unwrap_or(name);
            let ending = if has_started { " It is running." } else { "" };
            format!("Flashed {source} ({bytes} bytes) to the {board} with {tool}.{ending}")
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }

    /// Builds `design` in `folder`, and writes it.
    pub fn build_and_write(&self, target: &Target, design: Design, folder: &Path) -> Outcome {
        // Better to hear of a missing programmer before the wait.
        self.programmer(target)?;
        let with_cures = |error| Failure::of_writing(error, "or run `build --force` first");
        let built = build_all(&[design], folder, OnEdited::Refuse, with_cures)?;
        let file = folder.join(&built.boards[target.board.name()].bitstream);
        let bitstream = read_for(target.board, &file)?;
        self.write(target, &bitstream, (Some(&file), ""), || Ok(false))
    }
}

/// Refuses a bitstream that is damaged, or that is for another chip or board.
pub fn read_for(board: &Board, path: &Path) -> Result<Bitstream> {
    let bitstream = Bitstream::read(path, board)?;
    match bitstream.board() {
        Some(other) if other != board.name() => bail!(
            "{} was built for {other}, and on a {board} it would drive the wrong pins; \
             if your board is a {other}, say `--board {other}`",
            path.display()
        ),
        _ => Ok(bitstream),
    }
}
