//! The Smart Game Format. The first variation of the first game is the game.

use parlor_support::text::{fold, quote};
use sgf_parse::{GameTree, ParseOptions, SgfNode, SgfParseError, SgfProp};

use super::transcript::{Transcript, Written, from_top_left};
use super::{Flaw, Names, Place, RecordError};
use crate::{Colour, Ending, Game, Point, Rule, Rules, Size};

/// The parser's trees are as deep as they are long, and are freed by recursion.
const MOST_NODES: usize = 5000;
/// Gomoku's, and Go's, which programs made for that game write.
const GAME_NUMBERS: [&str; 2] = ["4", "1"];

/// A property's name and values.
type Property = (String, Vec<String>);

pub fn to_sgf(game: &Game, names: Names) -> String {
    let Rules { size, rule } = game.rules();
    let sides = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{sides}]RU[{rule}]");
    for (key, name) in ["PB", "PW"].into_iter().zip(names) {
        let escaped = name.map(|name| name.replace('\\', "\\\\").replace(']', "\\]"));
        text.extend(escaped.map(|name| format!("{key}[{name}]")));
    }
    text.extend(game.ending().map(|ending| match ending.winner() {
        _ if matches!(ending, Ending::Fouled(_)) => "RE[W+F]".to_owned(),
        Some(winner) => format!("RE[{}+]", initial(winner)),
        None => "RE[0]".to_owned(),
    }));
    for (point, colour) in game.stones() {
        let [column, row] =
            [point.x(), size.height() - 1 - point.y()].map(|it| char::from(b'a' + it));
        text += &format!("\n;{}[{column}{row}]", initial(colour));
    }
    text + ")\n"
}

fn initial(colour: Colour) -> &'static str {
    ["B", "W"][colour as usize]
}

/// `None` if it is another form. Text may stand before and after the games.
pub(super) fn read(text: &str, usual_size: Size) -> Option<Result<Transcript, RecordError>> {
    let opens_game = |&at: &usize| text[at + 1..].trim_start().starts_with(';');
    let start = text.match_indices('(').map(|(at, _)| at).find(opens_game)?;
    let end = text
        .rfind(')')
        .filter(|&end| end > start)
        .map_or(text.len(), |end| end + 1);
    Some(transcribe(&text[start..end], usual_size))
}

fn transcribe(text: &str, usual_size: Size) -> Result<Transcript, RecordError> {
    if text.matches(';').count() > MOST_NODES {
        return Err(Flaw::TooLarge.because(format!("an SGF file may have {MOST_NODES} nodes")));
    }
    // Converting names would turn a damaged move into an unknown property, and so drop it.
    let options = ParseOptions {
        convert_mixed_case_identifiers: false,
        lenient: false,
    };
    let games = sgf_parse::parse_with_options(text, &options).map_err(damaged)?;
    let properties = match games
        .first()
        .ok_or(SgfParseError::NoGameTrees)
        .map_err(damaged)?
    {
        GameTree::GoGame(root) => main_line(root),
        GameTree::Unknown(root) => main_line(root),
    };
    let value = |name: &str| {
        let (_, values) = properties.iter().find(|property| property.0 == name)?;
        Some(fold(values.first()?.trim()))
    };
    if let Some(number) = value("GM").filter(|number| !GAME_NUMBERS.contains(&number.as_str())) {
        return Err(Flaw::OtherGame.because(format!(
            "it is of game {}, and Gomoku is GM[4]",
            quote(&number)
        )));
    }
    let size = value("SZ").map_or(Ok(usual_size), |sides| sides.replace(':', "x").parse());
    let size = size.map_err(|error| Flaw::BadSize.because(error))?;
    Ok(Transcript {
        rule: value("RU").map_or(Ok(None), |name| rule(&name))?,
        games_in_file: games.len(),
        ..Transcript::new(size, moves(&properties, size)?)
    })
}

fn damaged(error: SgfParseError) -> RecordError {
    Flaw::BadSgf.because(match error {
        SgfParseError::InvalidFF4Property => {
            "the SGF has a property that is not of the form B[hh]".into()
        }
        error => format!(
            "the SGF is damaged or cut short ({})",
            error.to_string().to_lowercase()
        ),
    })
}

/// As text, since the parser has other types for `GM[1]` than for `GM[4]`.
fn main_line<Prop: SgfProp>(root: &SgfNode<Prop>) -> Vec<Property> {
    let split = |property: &Prop| {
        let text = property.to_string();
        let values = text.split(['[', ']']).skip(1).step_by(2).map(str::to_owned);
        (property.identifier(), values.collect())
    };
    root.main_variation()
        .flat_map(SgfNode::properties)
        .map(split)
        .collect()
}

/// Some programs give Gomocup's number. A rule of Go's tells nothing.
fn rule(name: &str) -> Result<Option<Rule>, RecordError> {
    let name = match name {
        "0" | "free" | "free-style" => "freestyle",
        "1" => "standard",
        "4" | "rif" => "renju",
        "8" => "caro",
        name => name,
    };
    let mut known = ["freestyle", "standard", "renju", "caro"].into_iter();
    let rule = known.find(|known| name.contains(known)).map(str::parse);
    rule.transpose()
        .map_err(|error| Flaw::BadRule.because(error))
}

/// Stones that are set up, as in a puzzle, become moves by turns.
fn moves(properties: &[Property], size: Size) -> Result<Vec<Written>, RecordError> {
    let is_move = |name: &str| ["B", "W"].contains(&name);
    let (before, after) =
        properties.split_at(properties.iter().take_while(|it| !is_move(&it.0)).count());
    let [black, white] = ["AB", "AW"].map(|name| {
        let stones = before.iter().filter(|property| property.0 == name);
        let mut stones = Vec::from_iter(stones.flat_map(|property| &property.1));
        stones.sort_unstable();
        stones
    });
    let by_turns = (0..black.len().max(white.len()))
        .flat_map(|at| [("B", black.get(at)), ("W", white.get(at))]);
    let set_up = by_turns.filter_map(|(name, value)| Some((name, *value?)));
    let played = after
        .iter()
        .filter(|it| is_move(&it.0) || ["AB", "AW", "AE"].contains(&it.0.as_str()));
    let played =
        played.flat_map(|(name, values)| values.iter().map(|value| (name.as_str(), value)));
    let written = |(index, (name, value)): (usize, (&str, &String))| {
        let (place, shown) = (Place::Move(index + 1), quote(&format!("{name}[{value}]")));
        if name != ["B", "W"][index % 2] {
            let rest = "is out of turn; black and white must take turns, black first";
            return Err(Flaw::MoveMissing.of(shown, rest).at(place));
        }
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = value.as_bytes() else {
            return Err(Flaw::NotAMove
                .of(shown, "is not a move, such as B[hh]")
                .at(place));
        };
        let point: Option<Point> = from_top_left(size, (column - b'a').into(), (row - b'a').into());
        Ok(Written {
            place,
            point: point.ok_or(shown),
        })
    };
    set_up.chain(played).enumerate().map(written).collect()
}
