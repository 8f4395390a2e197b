//! The pad rings. Each board's quirks end here.

pub mod cu_v1;
pub mod cu_v2;
pub mod input_cell;
pub mod pull_down;

use anyhow::Result;

use super::verilog::generate;
use crate::spec::pins::Board;

/// The design that becomes `board`'s bitstream. The ports of `top` are named as in the pin table.
pub fn verilog(board: Board) -> Result<String> {
    match board {
        Board::CuV1 => generate(cu_v1::CuV1::default()),
        Board::CuV2 => generate(cu_v2::CuV2::default()),
    }
}
