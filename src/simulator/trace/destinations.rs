//! The files of one run, which replace the earlier ones only once all are written.

use std::cell::RefCell;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, path};

use anyhow::{Context, Result, ensure};
use parlor_support::files::PendingFile;

use super::save_file::View;

#[derive(Default)]
pub struct Destinations {
    files: Vec<Destination>,
}

impl Destinations {
    /// Opens a file to be put at `path`, unless another already goes there.
    pub fn claim(&mut self, path: &Path) -> Result<Destination> {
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
            pending: Rc::new(RefCell::new(Some(pending))),
        };
        self.files.push(file.clone());
        Ok(file)
    }

    pub fn includes(&self, path: &Path) -> bool {
        resolve(path).is_ok_and(|place| self.files.iter().any(|file| file.place == place))
    }

    /// Puts every file in place, and returns their paths as they were given.
    pub fn commit(mut self) -> Result<Vec<PathBuf>> {
        // A full disk shows here, before anything is replaced.
        self.files.iter_mut().try_for_each(Write::flush)?;
        for pending in self.files.iter().filter_map(|file| file.pending.take()) {
            pending.commit()?;
        }
        Ok(self.files.into_iter().map(|file| file.given).collect())
    }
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
    pending: Rc<RefCell<Option<PendingFile>>>,
}

impl Destination {
    /// The absolute path that the file will have.
    pub fn place(&self) -> &Path {
        &self.place
    }

    fn with<T>(&self, action: impl FnOnce(&mut PendingFile) -> io::Result<T>) -> io::Result<T> {
        match self.pending.borrow_mut().as_mut() {
            Some(file) => action(file),
            None => Err(io::Error::other("it is already finished")),
        }
        .map_err(|error| {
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

/// A VCD and the GTKWave save file beside it.
pub struct WaveFiles {
    pub vcd: Destination,
    save_file: Destination,
}

impl WaveFiles {
    pub fn claim(destinations: &mut Destinations, vcd: &Path) -> Result<Self> {
        Ok(Self {
            vcd: destinations.claim(vcd)?,
            save_file: destinations.claim(&vcd.with_extension("gtkw"))?,
        })
    }

    pub fn save(self, view: &View) -> Result<()> {
        let mut out = self.save_file.clone();
        Ok(view.save(&mut out, self.vcd.place(), self.save_file.place())?)
    }
}
