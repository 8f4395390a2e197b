//! Moves by name, black first: `h8h7i7`, `1. h8 h7 2. i7`, `h8-h7-i7`, or PlayOK's text.

use parlor_support::text::quote;

use super::line::fields;
use super::transcript::{Transcript, Written};
use super::{Flaw, Place, RecordError};
use crate::{Game, Point, Size};

const RESULTS: [&str; 7] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "1⁄2-1⁄2", "*"];
/// The choices in a swap opening. The stones alternate all the same.
const CHOICES: [&str; 3] = ["black", "white", "swap"];

/// It holds neither the size nor the rule.
pub fn to_pos(game: &Game) -> String {
    game.moves().iter().map(Point::to_string).collect()
}

/// `text` is folded, and on one line.
pub(super) fn read(text: &str, usual_size: Size) -> Result<Transcript, RecordError> {
    let (tags, body) = split_tags(text);
    let stated_size = tags
        .iter()
        .find_map(|tag| tag.strip_prefix("gametype")?.split([',', '"']).nth(2));
    let size = stated_size.map_or(Ok(usual_size), str::parse);
    let size = size.map_err(|error| Flaw::BadSize.because(error))?;
    let mut words = Vec::from_iter(fields(body));
    words.pop_if(|last| RESULTS.contains(last));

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
            let place = Place::Move(moves.len() + 1);
            let rest = "is not a point; give a column and a row, such as h8";
            let point = name
                .parse()
                .map_err(|_| Flaw::NotAMove.of(quote(name), rest).at(place))?;
            moves.push(Written {
                place,
                point: Ok(point),
            });
        }
    }
    Ok(Transcript {
        is_foreign: !tags.is_empty(),
        ..Transcript::new(size, moves)
    })
}

/// What is inside each leading `[Tag "…"]`, and the rest.
fn split_tags(mut text: &str) -> (Vec<&str>, &str) {
    let mut tags = Vec::new();
    while let Some((tag, rest)) = text
        .trim_start()
        .strip_prefix('[')
        .and_then(|it| it.split_once("\"]"))
    {
        tags.push(tag);
        text = rest;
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
