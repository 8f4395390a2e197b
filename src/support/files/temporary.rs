//! Files and folders that are removed when they are dropped, or when the program is interrupted.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io, mem};

use anyhow::{Context, Result};

use crate::interrupt::{Leftover, leftovers};

pub struct Temporary(PathBuf);

impl Temporary {
    /// An empty folder in the system's temporary one.
    pub fn folder() -> Result<Self> {
        Self::folder_in(&env::temp_dir(), "parlor-")
    }

    /// Only its owner can look into it.
    pub fn folder_in(parent: &Path, prefix: &str) -> Result<Self> {
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let made = Self::make(parent, prefix, |path| builder.create(path));
        let ((), folder) =
            made.with_context(|| format!("cannot make a folder in {}", parent.display()))?;
        Ok(folder)
    }

    /// Whatever is put at `path`.
    pub fn at(path: PathBuf) -> Self {
        leftovers().insert(Leftover::Path(path.clone()));
        Self(path)
    }

    /// A hidden file with the user's usual permissions.
    pub(super) fn file_in(folder: &Path) -> io::Result<(File, Self)> {
        Self::make(folder, ".parlor-", |path| File::create_new(path))
    }

    fn make<T>(
        parent: &Path,
        prefix: &str,
        create: impl FnMut(&Path) -> io::Result<T>,
    ) -> io::Result<(T, Self)> {
        let mut leftovers = leftovers();
        let (made, path) = tempfile::Builder::new()
            .prefix(prefix)
            .disable_cleanup(true)
            .make_in(parent, create)?
            .into_parts();
        leftovers.insert(Leftover::Path(path.to_path_buf()));
        Ok((made, Self(path.to_path_buf())))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Leaves it where it is, as when an error names a log in it.
    pub fn keep(mut self) {
        leftovers().remove(&Leftover::Path(mem::take(&mut self.0)));
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        if let Some(path) = leftovers().take(&Leftover::Path(mem::take(&mut self.0))) {
            path.remove();
        }
    }
}
