//! `h8h7i7`: the moves' names run together, black first.

use anyhow::{Context, Result};

use super::line::fields;
use crate::{Game, Point, Rules};

/// It holds neither the size nor the rule.
pub fn to_pos(game: &Game) -> String {
    game.moves().iter().map(Point::to_string).collect()
}

/// Spaces and commas may stand between the moves.
pub(super) fn parse(text: &str, rules: Rules) -> Result<Game> {
    let mut game = Game::new(rules);
    for (number, name) in (1..).zip(fields(text).flat_map(names)) {
        let played = name.parse().and_then(|point| game.play(point));
        played.with_context(|| format!("move {number}"))?;
    }
    Ok(game)
}

/// Cuts a word after each run of digits.
fn names(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = word
            .trim_start_matches(|it: char| !it.is_ascii_digit())
            .trim_start_matches(|it: char| it.is_ascii_digit());
        let name = &word[..word.len() - rest.len()];
        word = rest;
        (!name.is_empty()).then_some(name)
    })
}
