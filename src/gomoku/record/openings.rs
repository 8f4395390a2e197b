//! Lists of openings, one a line: Gomocup's offsets from the centre, or `h8h7…` strings.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_support::text;
use parlor_support::text::quote;

use super::line::{lines, numbers};
use super::list;
use crate::{Game, Rules};

const FILE_MEGABYTES: u64 = 5;
const MOST_OPENINGS: usize = 100_000;

pub fn read_openings(path: &Path, rules: Rules) -> Result<Vec<Game>> {
    let text = text::read(path, FILE_MEGABYTES)?;
    parse(&text, rules).with_context(|| path.display().to_string())
}

/// `#` starts a comment.
pub(super) fn parse(text: &str, rules: Rules) -> Result<Vec<Game>> {
    let mut openings = Vec::new();
    for line in lines(text) {
        let moves = line.text.split('#').next().unwrap_or_default();
        if moves.is_empty() {
            continue;
        }
        ensure!(
            openings.len() < MOST_OPENINGS,
            "there are more than {MOST_OPENINGS} openings"
        );
        openings.push(opening(moves, rules).with_context(|| line.place())?);
    }
    ensure!(!openings.is_empty(), "there are no openings in it");
    Ok(openings)
}

fn opening(text: &str, rules: Rules) -> Result<Game> {
    let game = match text.starts_with(char::is_alphabetic) {
        true => list::read(text, rules.size)?.replay(rules.rule)?.game,
        false => from_offsets(text, rules)?,
    };
    ensure!(game.ending().is_none(), "this game is over already");
    Ok(game)
}

fn from_offsets(text: &str, rules: Rules) -> Result<Game> {
    let offsets = numbers(text).filter(|numbers| numbers.len() % 2 == 0);
    let offsets = offsets.with_context(|| {
        let text = quote(text);
        format!("{text} is not an opening; give pairs of offsets, as in `0,0, 1,-1`, or `h8i7`")
    })?;
    let size = rules.size;
    let mut game = Game::new(rules);
    for (number, &[dx, dy]) in (1..).zip(offsets.as_chunks().0) {
        let point = size.centre().shifted(dx, dy);
        let point = point.with_context(|| format!("{dx},{dy} is off the {size} board"));
        let played = point.and_then(|point| game.play(point));
        played.with_context(|| format!("move {number}"))?;
    }
    Ok(game)
}
