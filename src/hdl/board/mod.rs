//! The pad rings. Each board's quirks end here.

pub mod classic;
pub mod cu_v1;
pub mod cu_v2;
pub mod input_cell;

use anyhow::{Context, Result};
use parlor_kit::Board;
use parlor_kit::board::{Chip, Resource};

use crate::verilog::generate;

/// Whether `board` has all that a Cu has, at the same levels. Any other gets the [`classic`] buzzer.
pub fn carries_whole_machine(board: &Board) -> bool {
    ring_for(board).is_some()
}

/// The whole machine on `board`. The ports of `top` are named after its resources.
pub fn verilog(board: &Board) -> Result<String> {
    ring_for(board).with_context(|| format!("the {board} cannot carry the whole machine"))?()
}

fn ring_for(board: &Board) -> Option<fn() -> Result<String>> {
    let cu = Board::usual();
    let outline = |it: &Resource| (it.name.clone(), it.kind, it.is_low, it.balls.len());
    let floating = |board: &Board| Vec::from_iter(board.resources.iter().map(|it| it.floats));
    let is_like_a_cu = matches!(board.chip, Chip::Ice40 { .. })
        && board.clock_hz() == cu.clock_hz()
        && (board.resources.iter().map(outline)).eq(cu.resources.iter().map(outline));
    match floating(board) {
        _ if !is_like_a_cu => None,
        floats if floats == floating(cu) => Some(|| generate(cu_v1::CuV1::default())),
        floats if !floats.contains(&true) => Some(|| generate(cu_v2::CuV2::default())),
        _ => None,
    }
}
