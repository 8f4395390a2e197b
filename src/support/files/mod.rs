//! Output files, which replace old ones whole or not at all, and never a person's work.

mod destinations;
mod pending;
mod seal;
mod temporary;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub use destinations::{Destination, Destinations, InTheWay, OnEdited, Written, write_own};
pub use pending::{PendingFile, write_atomically};
pub use seal::{is_replaceable, sealed};
pub use temporary::Temporary;

/// Makes `folder`, and any that it lies in, unless it is there.
pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}
