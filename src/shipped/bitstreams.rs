//! The committed bitstreams, embedded so that flashing needs no synthesis tools.

use anyhow::{Context, Result};
use parlor_flow::bitstream::Bitstream;
use parlor_hdl::spec::pins::Board;

pub fn of(board: Board) -> Result<Bitstream> {
    let bytes: &[u8] = match board {
        Board::CuV1 => include_bytes!("../../bitstreams/quiz-cu-v1.bin"),
        Board::CuV2 => include_bytes!("../../bitstreams/quiz-cu-v2.bin"),
    };
    Bitstream::parse(bytes.to_vec())
        .with_context(|| format!("the built-in bitstream for {board} is unusable"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use parlor_flow::manifest::{Hashes, Manifest};
    use parlor_flow::pipeline::Sources;
    use parlor_testing::in_checkout;

    use super::*;

    const REMEDY: &str = "is stale: run bitstreams/refresh";

    /// Hashes the source, not a rebuild, so the installed Yosys has no say in it.
    #[test]
    fn committed_bitstreams_were_built_from_this_source() {
        let manifest = Manifest::read(&in_checkout("bitstreams")).unwrap();
        for board in Board::ALL {
            let sources = Sources::new(board, &parlor_hdl::board::verilog(board).unwrap());
            let current = Hashes::of(&sources.verilog, &sources.pcf, of(board).unwrap().bytes());
            assert_eq!(
                manifest.boards[board.name()].sha256,
                current,
                "{board} {REMEDY}"
            );
        }
    }

    #[test]
    fn committed_constraints_match_the_pin_table() {
        for board in Board::ALL {
            let name = format!("constraints/{board}.pcf");
            let committed = fs::read_to_string(in_checkout(&name)).unwrap();
            assert!(committed == Sources::new(board, "").pcf, "{name} {REMEDY}");
        }
    }

    #[test]
    fn each_committed_bitstream_names_its_board() {
        for board in Board::ALL {
            assert_eq!(of(board).unwrap().board(), Some(board));
        }
    }
}
