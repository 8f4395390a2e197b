//! The folder that a command's `--out` names.

use std::path::Path;

use parlor_support::files::{OnEdited, make_folder};

use super::failure::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Force {
    /// Also replace files that you have edited, or that parlor did not write
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn on_edited(&self) -> OnEdited {
        match self.force {
            true => OnEdited::Replace,
            false => OnEdited::Refuse,
        }
    }
}

pub fn make(folder: &Path) -> Outcome {
    make_folder(folder).map_err(Failure::Input)
}

/// Adds the ways round a file that is in the way.
pub fn with_cures(error: anyhow::Error) -> Failure {
    Failure::of_writing(error, "give another --out, or add --force")
}
