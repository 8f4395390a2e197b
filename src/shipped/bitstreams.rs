//! The committed bitstreams, embedded so that flashing needs no synthesis tools.

use std::ptr;

use anyhow::Result;
use parlor_kit::Board;
use parlor_kit::bitstream::Bitstream;

macro_rules! committed {
    ($($board:literal),+) => {
        &[$(($board, include_bytes!(concat!("../../bitstreams/quiz-", $board, ".bin")))),+]
    };
}

/// `bitstreams/refresh` builds these. The Tang's is 2 MB, so it is built when it is needed.
const COMMITTED: &[(&str, &[u8])] = committed!("cu-v1", "cu-v2", "icebreaker");

/// `None` if there is none for `board`. A user's file may have a built-in board's name, but other pins.
pub fn of(board: &Board) -> Option<Result<Bitstream>> {
    let is_for_it = |name| Board::built_in(name).is_some_and(|built_in| ptr::eq(built_in, board));
    let (_, bytes) = COMMITTED.iter().find(|(name, _)| is_for_it(name))?;
    Some(Bitstream::parse(bytes.to_vec(), board, "the built-in file"))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use parlor_kit::flow::manifest::{Hashes, Manifest};
    use parlor_kit::flow::pipeline::Sources;
    use parlor_testing::in_checkout;

    use super::*;
    use crate::shipped::designs;

    const REMEDY: &str = "is stale: run bitstreams/refresh";

    /// Hashes the source, not a rebuild, so the installed Yosys has no say in it.
    #[test]
    fn committed_bitstreams_and_constraints_come_from_this_source() {
        let manifest = Manifest::read(&in_checkout("bitstreams")).unwrap();
        assert_eq!(manifest.boards.len(), COMMITTED.len());
        for &(name, _) in COMMITTED {
            let board = Board::find(name).unwrap();
            let sources = Sources::new(&designs::of(board).unwrap(), Path::new("")).unwrap();
            let bitstream = of(board).unwrap().unwrap();
            assert_eq!(bitstream.board(), Some(name));
            let current = Hashes::of(&sources.verilog, &sources.constraints, bitstream.bytes());
            assert_eq!(manifest.boards[name].sha256, current, "{name} {REMEDY}");

            let path = format!("constraints/{name}.pcf");
            let committed = fs::read_to_string(in_checkout(&path)).unwrap();
            assert!(committed == sources.constraints, "{path} {REMEDY}");
        }
    }
}
