//! Reads the design again when its files change.
//!
//! It polls, which works alike for editors that save by renaming, and on shared and virtual disks.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use parlor_netlist::read;

use super::handle::Handle;
use crate::{Options, Setup};

const POLL: Duration = Duration::from_millis(120);

/// A file's length and time, if it is there.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Clone, PartialEq, Eq)]
pub struct Sources(Vec<(PathBuf, Stamp)>);

impl Sources {
    pub fn of(design: &Path) -> Self {
        let files = read::sources(design).unwrap_or_default().into_iter();
        Self(files.map(|file| (file.clone(), stamp(&file))).collect())
    }
}

fn stamp(file: &Path) -> Stamp {
    let found = fs::metadata(file).ok()?;
    Some((found.len(), found.modified().ok()?))
}

pub(super) fn watch(
    path: &Path,
    options: &Options,
    sources: Sources,
    lab: &Handle,
    stopped: &Receiver<()>,
) -> Result<()> {
    let mut wiring_file = lab.ask(|session| session.setup().wiring_file.clone())?;
    let mut loaded = (sources, stamp(&wiring_file));
    let (mut seen, mut has_failed) = (loaded.clone(), false);
    while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        let before = std::mem::replace(&mut seen, (Sources::of(path), stamp(&wiring_file)));
        // An editor may be half way through saving.
        if seen == loaded || seen != before {
            continue;
        }
        let earlier = lab.ask(|session| session.begin_loading())?;
        let design = match seen.0 == loaded.0 && !has_failed {
            true => Ok(earlier.design),
            false => read::design(path, &options.read).map(Arc::new),
        };
        let setup = design.and_then(|design| Setup::wire(design, options, &earlier.wiring));
        loaded = seen.clone();
        has_failed = setup.is_err();
        if let Ok(setup) = &setup {
            wiring_file.clone_from(&setup.wiring_file);
        }
        lab.ask(move |session| session.end_loading(setup))?;
    }
    Ok(())
}
