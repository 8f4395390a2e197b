//! The folder that a command's `--out` names.

use std::fs;
use std::path::Path;

use anyhow::anyhow;
use parlor_classroom::readable::GENERATED;
use parlor_support::files::make_folder;

use super::failure::{Failure, Outcome};

pub fn make(folder: &Path) -> Outcome {
    make_folder(folder).map_err(Failure::Input)
}

/// A student's own design is likely to have the very name that ours has.
pub fn spare_own_work(file: &Path) -> Outcome {
    match fs::read(file) {
        Ok(bytes) if !String::from_utf8_lossy(&bytes).contains(GENERATED) => {
            Err(Failure::Input(anyhow!(
                "{} was not written by parlor, and would be lost; move it, or give another --out",
                file.display()
            )))
        }
        _ => Ok(()),
    }
}
