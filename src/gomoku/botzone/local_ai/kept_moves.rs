//! The site sends only a match's newest move. A file for each match holds the rest, so that a
//! restarted client does not take that move for the first.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use parlor_support::files::write_atomically;

use super::poll::MatchId;
use crate::botzone::request::{Form, Move};

/// No error names the file, since the site chose its name and might echo the secret.
pub struct KeptMoves(PathBuf);

impl KeptMoves {
    pub fn new(folder: &Path, id: &MatchId) -> Self {
        Self(folder.join(format!("botzone-{}.moves", id.as_str())))
    }

    pub fn read(&self) -> Result<Vec<Move>> {
        let text = match fs::read_to_string(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.context("cannot read the file of its moves")?,
        };
        let moves: Result<_> = text.lines().map(|line| Ok(Move::read(line)?.0)).collect();
        moves.context("the file of its moves is damaged")
    }

    pub fn write(&self, moves: &[Move]) -> Result<()> {
        let text = String::from_iter(moves.iter().map(|it| it.write(Form::Simple) + "\n"));
        write_atomically(&self.0, text).map_err(|error| anyhow!("{}", error.root_cause()))
    }

    pub fn remove(&self) {
        // A match that ends before our first move has none.
        let _ = fs::remove_file(&self.0);
    }
}
