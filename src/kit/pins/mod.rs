//! Which ball each port is on, and the constraint files that say so.

mod cst;
mod format;
mod pcf;
mod pinout;
mod xdc;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use parlor_support::text;

pub use crate::board::resource::signal;
use crate::board::{Board, Chip, MOST_PINS};
pub use format::Format;
pub(crate) use pinout::list;
pub use pinout::{Pinout, Placement};

/// A file for a whole board is a few kilobytes.
const MAX_MEGABYTES: u64 = 1;

impl Format {
    pub fn of(chip: &Chip) -> &'static Self {
        match chip {
            Chip::Ice40 { .. } => &pcf::FORMAT,
            Chip::Gowin { .. } => &cst::FORMAT,
            Chip::Xilinx7 { .. } => &xdc::FORMAT,
        }
    }
}

impl Pinout {
    /// Reads somebody's constraint file, of the kind that `board` takes.
    pub fn read(path: &Path, board: &Board) -> Result<Self> {
        ensure!(
            Format::of(&board.chip).read.is_some(),
            "only Vivado builds for the {board}, and it takes your files as they are"
        );
        let mut pinout = Self::default();
        for (number, line) in (1..).zip(text::read(path, MAX_MEGABYTES)?.lines()) {
            let added = pinout.add_line(line, board);
            added.map_err(|fault| anyhow!("{}, line {number}: {fault}", path.display()))?;
            ensure!(
                pinout.pins.len() + pinout.clocks.len() <= MOST_PINS,
                "{} has over {MOST_PINS} pins and clocks",
                path.display()
            );
        }
        Ok(pinout)
    }

    /// Takes a line in the language of the file that `board` takes.
    pub(crate) fn add_line(&mut self, line: &str, board: &Board) -> Result<()> {
        let format = Format::of(&board.chip);
        let Some(read) = format.read else {
            self.other_lines.push(line.to_owned());
            return Ok(());
        };
        read(self, line).map_err(|fault| {
            let kind = format.file_name.trim_start_matches("top");
            anyhow!(
                "{} {fault}; the {board} takes a {kind} file",
                text::quote(line.trim())
            )
        })
    }

    /// The text of the file that the tools of `board` take.
    pub fn text(&self, board: &Board) -> String {
        (Format::of(&board.chip).write)(self, board)
    }
}

#[cfg(test)]
mod tests;
