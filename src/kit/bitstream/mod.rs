//! Bytes known to configure a board's chip.

mod gowin;
mod ice40;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::board::{Board, Chip};

const LABEL: &str = "parlor board ";
/// The label is in a comment at the start.
const LABEL_WITHIN: usize = 1024;
const MIB: usize = 1 << 20;
/// A bitstream for the HX8K is 135 kB. Gowin's has a character for each bit: 2 MB for the Tang.
const ICE40_MIB: usize = 1;
const GOWIN_MIB: usize = 16;

#[derive(Debug)]
pub struct Bitstream {
    bytes: Vec<u8>,
    board: Option<String>,
}

/// The comment by which our bitstreams name their board.
pub(crate) fn label(board: &Board) -> String {
    format!("{LABEL}{board}")
}

/// Programmers tell the format by it.
pub(crate) fn extension(chip: &Chip) -> &'static str {
    match chip {
        Chip::Ice40 { .. } => "bin",
        Chip::Gowin { .. } => "fs",
        Chip::Xilinx7 { .. } => "bit",
    }
}

impl Bitstream {
    pub fn read(path: &Path, board: &Board) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take((GOWIN_MIB * MIB + 1) as u64)
                    .read_to_end(&mut bytes)
            })
            .with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(bytes, board, &path.display().to_string())
    }

    /// Checks `bytes` against the chip of the board that they name, or else against that of `board`.
    /// Errors call them `name`.
    pub fn parse(bytes: Vec<u8>, board: &Board, name: &str) -> Result<Self> {
        let named = named_board(&bytes);
        let other = named.as_deref().filter(|named| *named != board.name());
        let chip = &other.and_then(Board::built_in).unwrap_or(board).chip;
        let fits = |mib: usize| {
            ensure!(!bytes.is_empty(), "it is empty");
            ensure!(
                bytes.len() <= mib * MIB,
                "it is over the limit of {mib} MiB"
            );
            Ok(())
        };
        match *chip {
            Chip::Ice40 { device, .. } => fits(ICE40_MIB)
                .and_then(|()| ice40::check(&bytes, device))
                .with_context(|| format!("{name} is not an {chip} bitstream"))?,
            Chip::Gowin { idcode, .. } => fits(GOWIN_MIB)
                .and_then(|()| gowin::check(&bytes, idcode))
                .with_context(|| format!("{name} is not a {chip} bitstream"))?,
            Chip::Xilinx7 { .. } => bail!("parlor cannot check a bitstream for the {chip}"),
        }
        Ok(Self {
            bytes,
            board: named,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The name of the board that it was built for, if parlor built it.
    pub fn board(&self) -> Option<&str> {
        self.board.as_deref()
    }
}

fn named_board(bytes: &[u8]) -> Option<String> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(LABEL_WITHIN)]);
    let name = start.split_once(LABEL)?.1.chars();
    let name = name.take_while(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter));
    Some(name.collect())
}
