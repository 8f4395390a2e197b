//! The files of one run, which replace the earlier ones only once all are written.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{error, fmt, fs, path};

use anyhow::{Context, Result, ensure};

use super::pending::PendingFile;
use super::seal::Fingerprint;
use crate::interrupt::leftovers;

/// What to do where a file is found that we did not write, or that has been edited since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnEdited {
    /// The user named it as the output, or forced us.
    Replace,
    /// Fail with [`InTheWay`], and write none of the files.
    Refuse,
    /// Go on with theirs, and write the others.
    Keep,
}

/// Files that may be a person's work.
#[derive(Debug)]
pub struct InTheWay(pub Vec<PathBuf>);

impl fmt::Display for InTheWay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(self.0.iter().map(|path| path.display().to_string()));
        let (verb, pronoun) = match names.len() {
            1 => ("is", "it"),
            _ => ("are", "them"),
        };
        write!(
            out,
            "{} {verb} in the way: edited, or not written by this parlor; move {pronoun}",
            names.join(", ")
        )
    }
}

impl error::Error for InTheWay {}

/// The paths, as they were given.
pub struct Written {
    pub files: Vec<PathBuf>,
    /// Under [`OnEdited::Keep`].
    pub kept: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Destinations {
    files: Vec<Destination>,
}

impl Destinations {
    /// Opens a file to be put at `path`, unless another already goes there.
    pub fn claim(&mut self, path: &Path, on_edited: OnEdited) -> Result<Destination> {
        let pending = PendingFile::create(path)?;
        let place = resolve(path).with_context(|| format!("cannot write {}", path.display()))?;
        ensure!(
            !self.includes(path),
            "two outputs would go to {}: give each its own name",
            path.display()
        );
        let file = Destination {
            given: path.to_owned(),
            place,
            on_edited,
            pending: Arc::new(Mutex::new(pending)),
        };
        self.files.push(file.clone());
        Ok(file)
    }

    /// Claims `path` for a text that is ready.
    pub fn add(&mut self, path: &Path, on_edited: OnEdited, text: impl AsRef<[u8]>) -> Result<()> {
        Ok(self.claim(path, on_edited)?.write_all(text.as_ref())?)
    }

    pub fn includes(&self, path: &Path) -> bool {
        resolve(path).is_ok_and(|place| self.files.iter().any(|file| file.place == place))
    }

    /// Seals every file, and puts it in place. What is there is judged only now, since a person may
    /// have saved it during the run.
    pub fn commit(self) -> Result<Written> {
        let (mut ready, mut kept, mut in_the_way) = (Vec::new(), Vec::new(), Vec::new());
        for file in &self.files {
            // A full disk shows here, before anything is replaced.
            let contents = file.seal()?;
            match file.on_edited {
                OnEdited::Replace => ready.push(file),
                _ if contents.can_replace(&file.given) => ready.push(file),
                OnEdited::Keep => kept.push(file.given.clone()),
                OnEdited::Refuse => in_the_way.push(file.given.clone()),
            }
        }
        ensure!(in_the_way.is_empty(), InTheWay(in_the_way));
        let _uninterrupted = leftovers();
        for file in &ready {
            file.pending().commit()?;
        }
        let files = ready.iter().map(|file| file.given.clone()).collect();
        Ok(Written { files, kept })
    }
}

/// Writes one sealed file, unless a person's is [`InTheWay`].
pub fn write_own(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let mut destinations = Destinations::default();
    destinations.add(path, OnEdited::Refuse, text)?;
    destinations.commit().map(drop)
}

/// One name for a file that may not exist yet, however the path to it is spelt.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = path::absolute(path)?;
    fs::canonicalize(&path).or_else(|error| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => Ok(fs::canonicalize(folder)?.join(name)),
        _ => Err(error),
    })
}

/// A handle on a file being written. It is shared because the format writers keep what they get.
#[derive(Clone)]
pub struct Destination {
    given: PathBuf,
    place: PathBuf,
    on_edited: OnEdited,
    pending: Arc<Mutex<PendingFile>>,
}

impl Destination {
    /// The absolute path that the file will have.
    pub fn place(&self) -> &Path {
        &self.place
    }

    /// Gives the fingerprint of what came before the seal.
    fn seal(&self) -> io::Result<Fingerprint> {
        self.with(|file| {
            let contents = Fingerprint::of(file.read_back()?)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(contents.seal(&self.given).as_bytes())?;
            file.flush().map(|()| contents)
        })
    }

    fn pending(&self) -> MutexGuard<'_, PendingFile> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with<T>(&self, action: impl FnOnce(&mut PendingFile) -> io::Result<T>) -> io::Result<T> {
        action(&mut self.pending()).map_err(|error| {
            let message = format!("cannot write {}: {error}", self.given.display());
            io::Error::new(error.kind(), message)
        })
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(Write::flush)
    }
}

impl Seek for Destination {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.with(|file| file.seek(position))
    }
}
