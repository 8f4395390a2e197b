//! Output files that replace the old ones whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A file being written beside its destination. Dropping it leaves the destination untouched.
pub struct PendingFile {
    writer: BufWriter<NamedTempFile>,
    destination: PathBuf,
}

impl PendingFile {
    pub fn create(destination: &Path) -> Result<Self> {
        // Write through a link instead of replacing it.
        let destination = fs::canonicalize(destination).unwrap_or_else(|_| destination.to_owned());
        ensure!(
            !destination.exists() || destination.is_file(),
            "cannot write {}: it is not a regular file; give a file name",
            destination.display()
        );
        let folder = destination
            .parent()
            .filter(|parent| !parent.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let file = tempfile::Builder::new()
            .prefix(".parlor-")
            // Unlike the default for temporary files, this gives the user's usual permissions.
            .make_in(folder, |path| fs::File::create_new(path))
            .with_context(|| {
                format!(
                    "cannot write {}: check that its folder exists and is writable",
                    destination.display()
                )
            })?;
        Ok(Self {
            writer: BufWriter::new(file),
            destination,
        })
    }

    /// Puts the finished file in place.
    pub fn commit(self) -> Result<()> {
        let context = || format!("cannot write {}", self.destination.display());
        let file = self
            .writer
            .into_inner()
            .map_err(io::IntoInnerError::into_error)
            .with_context(context)?;
        file.persist(&self.destination)
            .map_err(|failure| failure.error)
            .with_context(context)?;
        Ok(())
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Seek for PendingFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.writer.seek(position)
    }
}

pub fn write_atomically(destination: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut file = PendingFile::create(destination)?;
    file.write_all(contents.as_ref())
        .with_context(|| format!("cannot write {}", destination.display()))?;
    file.commit()
}

/// Makes `folder`, and any that it lies in, unless it is there.
pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}
