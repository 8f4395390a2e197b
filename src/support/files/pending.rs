//! A file that replaces the old one whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::temporary::Temporary;

/// A file being written beside its destination. Dropping it leaves the destination untouched.
pub struct PendingFile {
    writer: BufWriter<File>,
    temporary: Temporary,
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
        let (file, temporary) = Temporary::file_in(folder).with_context(|| {
            format!(
                "cannot write {}: check that its folder exists and is writable",
                destination.display()
            )
        })?;
        Ok(Self {
            writer: BufWriter::new(file),
            temporary,
            destination,
        })
    }

    /// What has been written so far.
    pub(super) fn read_back(&mut self) -> io::Result<File> {
        self.flush()?;
        File::open(self.temporary.path())
    }

    /// Puts the finished file in place.
    pub(super) fn commit(&mut self) -> Result<()> {
        self.flush()
            .and_then(|()| fs::rename(self.temporary.path(), &self.destination))
            .with_context(|| format!("cannot write {}", self.destination.display()))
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

/// For a file that the user named, or one in a folder of our own: it replaces whatever is there.
pub fn write_atomically(destination: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let mut file = PendingFile::create(destination)?;
    file.write_all(contents.as_ref())
        .with_context(|| format!("cannot write {}", destination.display()))?;
    file.commit()
}
