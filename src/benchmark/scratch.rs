//! Working folders for the tools.

use std::path::Path;

use anyhow::Result;
use parlor_support::files::Temporary;

/// Does `work` in a temporary folder. A failure leaves the folder, since its message names a log
/// there.
pub fn in_scratch_folder<T>(work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
    let folder = Temporary::folder()?;
    work(folder.path()).inspect_err(|_| folder.keep())
}
