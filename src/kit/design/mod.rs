//! A design as the tools take it: its Verilog, and its pins on one board.

pub(crate) mod pll;
pub mod ports;
pub(crate) mod pull_down;
pub(crate) mod requests;
pub mod ring;
mod source;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rust_hdl::prelude::Block;

use crate::board::Board;
use crate::pins::Pinout;
use crate::verilog;
pub use source::Source;

const TOP: &str = "top";
/// The block's module, when a pad ring is the top one.
const INSIDE_RING: &str = "user";

pub struct Design {
    /// The start of its bitstream's name.
    pub name: String,
    pub board: &'static Board,
    pub source: Source,
    pub pinout: Pinout,
}

impl Design {
    /// A rust-hdl block, with the pins that its ports ask for.
    pub fn of_block(name: &str, block: &mut dyn Block, board: &'static Board) -> Result<Self> {
        let ports = ports::of(block);
        let pinout = requests::pinout(&ports, board)?;
        let (verilog, pinout) = if pinout.pins.iter().any(|pin| pin.is_low || pin.floats) {
            let (ring, pinout) = ring::around(INSIDE_RING, &ports, pinout, board)?;
            (ring + &verilog::generate_as(block, INSIDE_RING)?, pinout)
        } else {
            (verilog::generate_as(block, TOP)?, pinout)
        };
        Ok(Self {
            name: name.to_owned(),
            board,
            source: Source::generated(pll::mend(&verilog, board.clock_hz()), TOP),
            pinout,
        })
    }

    /// Somebody's Verilog `files` and constraint file. It takes the first file's name.
    pub fn of_files(
        files: &[PathBuf],
        top: Option<&str>,
        pins: &Path,
        board: &'static Board,
    ) -> Result<Self> {
        let stem = files.first().and_then(|file| file.file_stem());
        Ok(Self {
            name: stem
                .context("give a Verilog file")?
                .to_string_lossy()
                .into_owned(),
            board,
            source: Source::read(files, top)?,
            pinout: Pinout::read(pins, board)?,
        })
    }
}

#[cfg(test)]
mod tests;
