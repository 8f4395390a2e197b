//! A game given by its file's name, or by the moves themselves.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlor_gomoku::Rules;
use parlor_gomoku::record::{self, Flaw, Notice, Record};

/// `number` picks one of a file's games.
pub fn load(game: &str, rules: Rules, number: NonZeroUsize) -> Result<Record> {
    let path = path(game);
    if path.exists() {
        return record::read(&path, rules, number);
    }
    // A list of moves may have dots too, after their numbers.
    let has_extension = path
        .extension()
        .is_some_and(|it| it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    let is_like_file = (has_extension || game.contains(['/', '\\'])) && !game.contains("://");
    match record::parse_bytes(game.as_bytes(), rules, number) {
        Err(_) if is_like_file => record::read(&path, rules, number),
        Err(error) if error.flaw == Flaw::NoSuchGame => Err(error.into()),
        as_moves => as_moves.context("there is no such file, and it is not a game's moves"),
    }
}

/// A line for each.
pub fn notices(record: &Record) -> String {
    let line = |notice: &Notice| match notice {
        Notice::GameOf { .. } => format!("{notice} The option --game picks another.\n"),
        _ => format!("{notice}\n"),
    };
    record.notices.iter().map(line).collect()
}

/// The players and the result, a line each, where the board does not tell them.
pub fn heading(record: &Record) -> String {
    let names = record.players.names();
    let names = names.map(|(colour, name)| format!("{colour}: {name}\n"));
    let result = record.result_off_board();
    names
        .chain(result.map(|it| format!("result: {}\n", it.in_words())))
        .collect()
}

/// No shell has seen what is typed at the prompt.
pub fn path(file: &str) -> PathBuf {
    match file.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => file.into(),
    }
}
