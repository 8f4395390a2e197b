//! What a confined program may do.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub enum Rights<'a> {
    /// An installed tool. It runs and reads its own files, and writes only in `scratch`.
    Tool {
        reads: &'a [PathBuf],
        scratch: &'a Path,
    },
    /// A program that reads a design unscreened. It starts no other, and opens no file to write.
    Design { reads: &'a [PathBuf] },
    /// The user's own, for work that they trust.
    Trusted,
}
