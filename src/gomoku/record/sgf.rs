//! The Smart Game Format. A game is its first variation.

use parlor_support::text::{fold, quote};

use super::error::{Flaw, Place, RecordError};
use super::model::{Players, Record};
use super::notice::Notice;
use super::sgf_syntax::{self, Property};
use super::transcript::{Transcript, Written, from_top_left};
use crate::{Colour, Rule, Rules, Size};

/// Gomoku's, and Go's, which programs made for that game write.
const GAME_NUMBERS: [&str; 2] = ["4", "1"];
/// Renju's rules for the opening, which files give as the rule.
const RENJU_OPENINGS: [&str; 5] = ["yamaguchi", "taraguchi", "tarannikov", "soosyrv", "sakata"];
/// Gomoku Quest's own properties for the opening's stones. The rest is no game without them.
const UNREAD_STONES: [&str; 3] = ["QPR", "QSLB", "QSLW"];

pub fn to_sgf(record: &Record) -> String {
    let Rules { size, rule } = record.game.rules();
    let sides = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let mut text = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{sides}]RU[{rule}]");
    for (colour, name) in record.players.names() {
        text += &format!("P{}[{}]", initial(colour), sgf_syntax::escape(name));
    }
    text.extend(record.result.map(|result| format!("RE[{result}]")));
    for (point, colour) in record.game.stones() {
        let [column, row] =
            [point.x(), size.height() - 1 - point.y()].map(|it| char::from(b'a' + it));
        text += &format!("\n;{}[{column}{row}]", initial(colour));
    }
    text + ")\n"
}

fn initial(colour: Colour) -> &'static str {
    ["B", "W"][colour as usize]
}

/// `None` if it is another form.
pub(super) fn read(
    text: &str,
    usual_size: Size,
    number: usize,
) -> Option<Result<Transcript, RecordError>> {
    sgf_syntax::game_start(text).map(|_| transcribe(text, usual_size, number))
}

fn transcribe(text: &str, usual_size: Size, number: usize) -> Result<Transcript, RecordError> {
    let line = sgf_syntax::main_line(text, number)?;
    let all = |name| line.properties.iter().filter(move |it| it.name == name);
    let text = |name| all(name).next().map(Property::text);
    let value = |name| Some(fold(text(name)?.trim()));
    if let Some(number) = value("GM").filter(|number| !GAME_NUMBERS.contains(&number.as_str())) {
        return Err(Flaw::OtherGame.because(format!(
            "it is of game {}, and Gomoku is GM[4]",
            quote(&number)
        )));
    }
    let size = value("SZ").map_or(Ok(usual_size), |sides| sides.replace(':', "x").parse());
    let size = size.map_err(|error| Flaw::BadSize.because(error))?;
    let mut transcript = Transcript {
        rule: value("RU").map_or(Ok(None), |name| rule(&name))?,
        players: Players::new(["PB", "PW"].map(text)),
        ..Transcript::new(size, moves(&line.properties, size)?)
    };
    transcript.state_result(text("RE").as_deref());
    let comments = all("C").filter(|it| !it.value.trim().is_empty()).count();
    let variations = line.other_variations;
    (transcript.notices).extend((variations > 0).then_some(Notice::Variations(variations)));
    (transcript.notices).extend((comments > 0).then_some(Notice::Comments(comments)));
    Ok(transcript.numbered(number, line.games_in_file))
}

/// Some programs give Gomocup's number. A rule of Go's tells nothing.
fn rule(name: &str) -> Result<Option<Rule>, RecordError> {
    let name = match name {
        "0" | "free" | "free-style" => "freestyle",
        "1" => "standard",
        "4" | "rif" => "renju",
        "8" => "caro",
        _ if RENJU_OPENINGS.iter().any(|it| name.contains(it)) => "renju",
        name => name,
    };
    let mut known = ["freestyle", "standard", "renju", "caro"].into_iter();
    let rule = known.find(|known| name.contains(known)).map(str::parse);
    rule.transpose()
        .map_err(|error| Flaw::BadRule.because(error))
}

/// Stones that are set up, as in a puzzle, become moves by turns.
fn moves(properties: &[Property], size: Size) -> Result<Vec<Written>, RecordError> {
    let is_move = |it: &Property| ["B", "W"].contains(&it.name) || UNREAD_STONES.contains(&it.name);
    let (before, after) =
        properties.split_at(properties.iter().take_while(|it| !is_move(it)).count());
    let [black, white] = ["AB", "AW"].map(|name| {
        let stones = before.iter().filter(|property| property.name == name);
        let mut stones = Vec::from_iter(stones.map(|property| property.value));
        stones.sort_unstable();
        stones
    });
    let by_turns = (0..black.len().max(white.len()))
        .flat_map(|at| [("B", black.get(at)), ("W", white.get(at))]);
    let set_up = by_turns.filter_map(|(name, value)| Some((name, *value?)));
    let played = after
        .iter()
        .filter(|it| is_move(it) || ["AB", "AW", "AE"].contains(&it.name))
        .map(|it| (it.name, it.value));
    let written = |(index, (name, value)): (usize, (&str, &str))| {
        let (place, shown) = (Place::Move(index + 1), quote(&format!("{name}[{value}]")));
        if !UNREAD_STONES.contains(&name) && name != ["B", "W"][index % 2] {
            let rest = "is out of turn; black and white must take turns, black first";
            return Err(Flaw::MoveMissing.of(shown, rest).at(place));
        }
        let ("B" | "W", &[column @ b'a'..=b'z', row @ b'a'..=b'z']) = (name, value.as_bytes())
        else {
            return Err(Flaw::NotAMove
                .of(shown, "is not a move, such as B[hh]")
                .at(place));
        };
        let point = from_top_left(size, (column - b'a').into(), (row - b'a').into());
        Ok(Written {
            place,
            point: point.ok_or(shown),
        })
    };
    set_up.chain(played).enumerate().map(written).collect()
}
