//! A routed layout to a bitstream that names its board.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlor_support::files::write_atomically;

use super::recipe::Recipe;
use crate::bitstream::{self, Bitstream};
use crate::board::{Board, Chip};

pub fn pack(folder: &Path, recipe: &Recipe, board: &Board) -> Result<Bitstream> {
    let packed = format!("packed.{}", bitstream::extension(&board.chip));
    let arguments = Vec::from_iter(recipe.packing.split(' ').chain([packed.as_str()]));
    let run_packer = || recipe.packer.make(folder, &arguments, &[&packed]);
    let label = bitstream::label(board);
    if let Chip::Ice40 { .. } = board.chip {
        // icepack keeps the lines under the last `.comment`.
        let layout = folder.join(recipe.layout);
        edit(&layout, |text| format!("{text}\n.comment\n{label}\n"))?;
        run_packer()?;
    } else {
        run_packer()?;
        edit(&folder.join(&packed), |text| format!("//{label}\n{text}"))?;
    }
    Bitstream::read(&folder.join(packed), board)
}

fn edit(path: &Path, change: impl Fn(&str) -> String) -> Result<()> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    write_atomically(path, change(&text))
}
