//! The folder of a match's games.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use parlor_gomoku::arena::{Match, Played};
use parlor_gomoku::record;
use parlor_support::files::{self, PendingFile};

pub struct Folder {
    path: PathBuf,
    names: [String; 2],
    digits: usize,
}

impl Folder {
    /// Fails now, not after the first game, and never replaces another match's games.
    pub fn open(path: &Path, plan: &Match) -> Result<Self> {
        files::make_folder(path)?;
        let folder = Self {
            path: path.to_owned(),
            names: plan.players.each_ref().map(ToString::to_string),
            digits: plan.games.to_string().len().max(4),
        };
        let mut files = (1..=plan.games).map(|number| folder.file(number));
        if let Some(file) = files.find(|file| file.exists()) {
            bail!("{} exists already; choose another folder", file.display());
        }
        PendingFile::create(&folder.file(1))?;
        Ok(folder)
    }

    pub fn save(&self, played: &Played) -> Result<()> {
        let text = record::to_psq(&played.record(&self.names), &played.milliseconds);
        files::write_atomically(&self.file(played.number), text)
    }

    fn file(&self, number: usize) -> PathBuf {
        let digits = self.digits;
        self.path.join(format!("game-{number:0digits$}.psq"))
    }
}
