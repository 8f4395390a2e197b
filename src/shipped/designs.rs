//! What parlor puts on each board.

use anyhow::Result;
use parlor_classroom::export::Export;
use parlor_hdl::board;
use parlor_kit::Board;
use parlor_kit::design::{Design, Source};
use parlor_kit::pins::Pinout;

/// The whole machine where it fits, and elsewhere the classic buzzer.
pub fn of(board: &'static Board) -> Result<Design> {
    let (verilog, pinout) = match board::carries_whole_machine(board) {
        true => (board::verilog(board)?, Pinout::of_resources(board)),
        false => Export::as_built_for(board)?,
    };
    Ok(Design {
        name: "quiz".to_owned(),
        board,
        source: Source::generated(verilog, "top"),
        pinout,
    })
}
