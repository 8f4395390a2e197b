//! A routed layout to a bitstream, by icepack.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlor_hdl::spec::pins::Board;
use parlor_support::files::write_atomically;

use super::bitstream::{self, Bitstream};
use super::routing::LAYOUT;
use super::tool::Tool;

const PACKED: &str = "packed.bin";

/// Packs the [`LAYOUT`] in `folder` into a bitstream that names `board` in its comment.
pub fn pack(folder: &Path, board: Board) -> Result<Bitstream> {
    let path = folder.join(LAYOUT);
    let layout =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    // icepack keeps the lines under the last `.comment`.
    let label = bitstream::label(board);
    write_atomically(&path, format!("{layout}\n.comment\n{label}\n"))?;
    Tool::ICEPACK.make(folder, &[LAYOUT, PACKED], &[PACKED])?;
    Bitstream::read(&folder.join(PACKED))
}
