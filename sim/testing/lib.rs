//! Internal to parlor: what the tests of several packages share.

pub mod console_client;
pub mod game_search;
pub mod seeded;

use std::fs;
use std::path::{Path, PathBuf};

/// A path that starts at the top of the checkout, whichever package is being tested.
pub fn in_checkout(path: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    root.expect("this package lies in sim/testing").join(path)
}

/// A path in the outside data, which may lie beside the checkout. Its tests are marked `#[ignore]`.
pub fn in_shared(path: &str) -> PathBuf {
    in_checkout("../shared").join(path)
}

/// The bytes of the bitstream that is committed for the board of this name.
pub fn committed_bitstream(board: &str) -> Vec<u8> {
    fs::read(in_checkout(&format!("bitstreams/quiz-{board}.bin"))).expect("it is committed")
}

/// Every Rust file of `parlor-hdl`, with its text.
pub fn circuit_sources() -> Vec<(PathBuf, String)> {
    let mut pending = vec![in_checkout("src/hdl")];
    let mut found = vec![];
    while let Some(path) = pending.pop() {
        if path.ends_with("examples") {
            // They are no part of the circuit that the engine runs.
        } else if path.is_dir() {
            pending.extend(
                fs::read_dir(&path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text));
        }
    }
    assert!(!found.is_empty());
    found
}
