//! Moves by name, black first: `h8h7i7`, `1. h8 h7 2. i7`, `h8-h7-i7`, or PlayOK's text.

use parlor_support::text::{fold, quote};

use super::error::{Flaw, Place, RecordError};
use super::line::fields;
use super::model::Players;
use super::result::GameResult;
use super::transcript::{Transcript, Written};
use crate::{Game, Point, Size};

const RESULTS: [&str; 7] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "1⁄2-1⁄2", "*"];
/// PlayOK's mark of a turn without a stone.
const SKIP: &str = "--";
/// The choices in a swap opening. The stones alternate all the same.
const CHOICES: [&str; 3] = ["black", "white", "swap"];

/// It holds neither the size nor the rule.
pub fn to_pos(game: &Game) -> String {
    game.moves().iter().map(Point::to_string).collect()
}

/// `text` is on one line.
pub(super) fn read(text: &str, usual_size: Size) -> Result<Transcript, RecordError> {
    let (tags, body) = split_tags(text);
    let tag = |name: &str| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
    let stated_size = tag("gametype").and_then(|it| it.split(',').nth(1));
    let size = stated_size.map_or(Ok(usual_size), str::parse);
    let size = size.map_err(|error| Flaw::BadSize.because(error))?;
    let body = fold(body);
    let mut words = Vec::from_iter(fields(&body));
    let result = words.pop_if(|last| RESULTS.contains(last));
    let mut result = result.or(tag("result")).and_then(|it| it.parse().ok());
    let mut players = Players::new(["black", "white"].map(tag));
    // PlayOK's names and score are by seat. The seats take turns even where no stone is put down.
    let idle_turns = words
        .iter()
        .filter(|&it| CHOICES.contains(it) || *it == SKIP);
    if !tags.is_empty() && idle_turns.count() % 2 == 1 {
        players = players.swapped();
        if let Some(GameResult::Win(winner, _)) = &mut result {
            *winner = !*winner;
        }
    }

    let (mut moves, mut last_number) = (Vec::new(), 0);
    for word in words
        .into_iter()
        .flat_map(parts)
        .filter(|word| !CHOICES.contains(word))
    {
        let place = Place::Move(moves.len() + 1);
        let is_numbered = last_number > 0 || moves.is_empty();
        if let Some(number) = word.parse::<usize>().ok().filter(|_| is_numbered) {
            // Some number each move, and some each pair.
            if number != last_number + 1 && number != moves.len() + 1 {
                let rest = format!("cannot be the number after {last_number}; is a line missing?");
                return Err(Flaw::MoveMissing.of(number, &rest).at(place));
            }
            last_number = number;
            continue;
        }
        for name in names(word) {
            moves.push(named_move(moves.len() + 1, name)?);
        }
    }
    Ok(Transcript {
        players,
        result,
        is_foreign: !tags.is_empty(),
        ..Transcript::new(size, moves)
    })
}

pub(super) fn named_move(number: usize, name: &str) -> Result<Written, RecordError> {
    let place = Place::Move(number);
    let rest = "is not a point; give a column and a row, such as h8";
    let refusal = |_| Flaw::NotAMove.of(quote(name), rest).at(place);
    Ok(Written {
        place,
        point: Ok(name.parse().map_err(refusal)?),
    })
}

/// The folded name and the value of each leading `[Tag "…"]`, and the rest.
fn split_tags(mut text: &str) -> (Vec<(String, &str)>, &str) {
    const QUOTES: [char; 4] = ['"', '“', '”', '„'];
    let mut tags = Vec::new();
    while let Some(inside) = text.trim_start().strip_prefix('[')
        && let Some((name, rest)) = inside.split_once(QUOTES)
        && let Some((end, closing)) =
            (rest.match_indices(QUOTES)).find(|(at, it)| rest[at + it.len()..].starts_with(']'))
    {
        tags.push((fold(name.trim()), &rest[..end]));
        text = &rest[end + closing.len() + 1..];
    }
    (tags, text)
}

/// Splits at the marks that follow a move's number or stand between moves.
fn parts(word: &str) -> impl Iterator<Item = &str> {
    word.split(['.', ')', ':', '-', '、', '→'])
        .filter(|part| !part.is_empty())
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
