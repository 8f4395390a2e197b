//! Finds one game's first variation in an SGF file, in one pass. No tree is built, so a library
//! of any breadth or depth takes no more memory or stack than that one line.

use parlor_support::text::{line_at, quote};

use super::error::{Flaw, Place, RecordError};

/// In the first variation. The longest game has 400 moves.
const MOST_VALUES: usize = 100_000;

/// A property with several values is one of these for each.
pub struct Property<'a> {
    pub name: &'a str,
    /// With its escapes.
    pub value: &'a str,
}

#[derive(Default)]
pub struct MainLine<'a> {
    pub properties: Vec<Property<'a>>,
    pub other_variations: usize,
    pub games_in_file: usize,
}

impl Property<'_> {
    /// An escaped line end only wraps the text.
    pub fn text(&self) -> String {
        let (mut text, mut characters) = (String::new(), self.value.chars());
        while let Some(character) = characters.next() {
            text.extend(match character {
                '\\' => characters.next().filter(|&it| it != '\n'),
                plain => Some(plain),
            });
        }
        text
    }
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Of the game of this `number`. Text may stand before, between and after the games.
pub fn main_line(text: &str, number: usize) -> Result<MainLine<'_>, RecordError> {
    let (mut line, mut rest) = (MainLine::default(), text);
    while let Some(start) = game_start(rest) {
        rest = &rest[start..];
        line.games_in_file += 1;
        let is_wanted = line.games_in_file == number;
        scan_game(&mut rest, is_wanted.then_some(&mut line))
            .map_err(|error| error.at(Place::Line(line_at(text, text.len() - rest.len()))))?;
    }
    match number <= line.games_in_file {
        true => Ok(line),
        false => Err(RecordError::no_such_game(number, line.games_in_file)),
    }
}

pub fn game_start(text: &str) -> Option<usize> {
    let opens_game = |&at: &usize| text[at + 1..].trim_start().starts_with(';');
    text.match_indices('(').map(|(at, _)| at).find(opens_game)
}

/// Leaves `rest` after the game, or at its fault.
fn scan_game<'a>(
    rest: &mut &'a str,
    mut line: Option<&mut MainLine<'a>>,
) -> Result<(), RecordError> {
    let (mut depth, mut branches, mut follows_branch) = (0_usize, 0, false);
    let mut is_main = true;
    loop {
        *rest = rest.trim_start();
        match rest.as_bytes().first().ok_or_else(cut_short)? {
            // Moves after a variation's end would belong to no line.
            mark if follows_branch && !b"()".contains(mark) => {
                let message = format!(
                    "the SGF goes on after a variation's end, at {}",
                    quote(rest)
                );
                return Err(Flaw::BadSgf.because(message));
            }
            mark @ (b'(' | b')' | b';') => {
                *rest = &rest[1..];
                match mark {
                    b'(' => (depth, branches) = (depth + 1, branches + usize::from(follows_branch)),
                    b')' => (depth, is_main) = (depth - 1, false),
                    _ => {}
                }
                follows_branch = *mark == b')';
                if depth == 0 {
                    line.into_iter()
                        .for_each(|it| it.other_variations = branches);
                    return Ok(());
                }
            }
            _ => {
                let kept = line.as_mut().filter(|_| is_main);
                scan_property(rest, kept.map(|line| &mut line.properties))?;
            }
        }
    }
}

fn scan_property<'a>(
    rest: &mut &'a str,
    mut kept: Option<&mut Vec<Property<'a>>>,
) -> Result<(), RecordError> {
    let (name, values) = rest.split_at(rest.bytes().take_while(u8::is_ascii_uppercase).count());
    let values = values.trim_start();
    if values.is_empty() {
        return Err(cut_short());
    } else if name.is_empty() || !values.starts_with('[') {
        return Err(malformed(rest));
    }
    *rest = values;
    while let Some(inside) = rest.strip_prefix('[') {
        let mut is_escaped = false;
        let end = inside.bytes().position(|byte| {
            let closes = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        });
        let (value, after) = inside.split_at(end.ok_or_else(cut_short)?);
        if let Some(kept) = &mut kept {
            if kept.len() == MOST_VALUES {
                let message =
                    format!("an SGF game's first variation may have {MOST_VALUES} values");
                return Err(Flaw::TooLarge.because(message));
            }
            kept.push(Property { name, value });
        }
        *rest = after[1..].trim_start();
    }
    Ok(())
}

fn cut_short() -> RecordError {
    Flaw::BadSgf.because("the SGF is damaged or cut short")
}

fn malformed(text: &str) -> RecordError {
    let message = format!("the SGF has no property such as B[hh] at {}", quote(text));
    Flaw::BadSgf.because(message)
}
