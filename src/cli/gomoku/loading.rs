//! A game given by its file's name, or by the moves themselves.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlor_gomoku::Rules;
use parlor_gomoku::record::{self, Record};

pub fn load(game: &str, rules: Rules) -> Result<Record> {
    let (path, as_moves) = (path(game), record::parse(game, rules));
    // A list of moves may have dots too, after their numbers.
    let has_extension = path
        .extension()
        .is_some_and(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    if path.exists() || (as_moves.is_err() && (has_extension || game.contains(['/', '\\']))) {
        return record::read(&path, rules);
    }
    as_moves.context("there is no such file, and it is not a game's moves")
}

/// A line for each.
pub fn notices(record: &Record) -> String {
    record
        .notices
        .iter()
        .map(|notice| format!("{notice}\n"))
        .collect()
}

/// No shell has seen what is typed at the prompt.
pub fn path(file: &str) -> PathBuf {
    match file.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => file.into(),
    }
}
