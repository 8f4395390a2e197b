//! Piskvork's saved games: a header, an `x,y,milliseconds` line for each move, and a trailer.
//! Early Gomocup's `.rec` files have the same moves under two names.
//!
//! The format has no place for the rule. Piskvork reads the two names that follow the moves and
//! no further, so we add a last line that gives it. Gomocup adds one such as `1,Renju`.

use parlor_support::text::quote;

use super::line::{Line, fields, numbers};
use super::transcript::{Transcript, Written};
use super::{Flaw, Names, RecordError};
use crate::{Game, Point, Rule, Rules, Size};

const SIGNATURE: &str = "piskvorky";
/// How many lines of a title may stand above the header.
const TITLE_LINES: usize = 2;
const REC_SIDE: i64 = 20;
/// What Piskvork calls players who are not programs.
const HUMANS: [&str; 2] = ["homo-1", "homo-2"];

/// A move past the end of `milliseconds` is written as taking none.
pub fn to_psq(game: &Game, names: Names, milliseconds: &[u64]) -> String {
    let Rules { size, rule } = game.rules();
    // With 0:0, Piskvork shows the game and starts no engine on it.
    let mut text = format!("Piskvorky {size}, 0:0, 0\n");
    for (index, point) in game.moves().iter().enumerate() {
        let time = milliseconds.get(index).unwrap_or(&0);
        text += &format!("{},{},{time}\n", point.x() + 1, point.y() + 1);
    }
    let [black, white] = [0, 1].map(|side| name_line(names[side].unwrap_or(HUMANS[side])));
    text + &format!("{black}\n{white}\n-1\nrule={rule}\n")
}

/// A name that no reader can take for a move or for the rule.
fn name_line(name: &str) -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    let name = name.replace(|it| !is_plain(it), "_");
    match name.starts_with(|it: char| it.is_ascii_alphabetic()) {
        true => name,
        false => format!("_{name}"),
    }
}

/// `None` if it is another form.
pub(super) fn read(lines: &[Line]) -> Option<Result<Transcript, RecordError>> {
    let is_header = |line: &Line| line.text.starts_with(SIGNATURE);
    let start = lines.iter().take(TITLE_LINES + 1).position(is_header)?;
    let size = size(&lines[start].text).map_err(|error| error.at(lines[start].place()));
    Some(size.and_then(|size| transcribe(size, &lines[start + 1..])))
}

/// `None` if it is another form.
pub(super) fn read_rec(lines: &[Line]) -> Option<Result<Transcript, RecordError>> {
    let is_move = |line: &Line| line.text.contains([',', ';']) && as_move(line).is_some();
    let size = Size::square(REC_SIDE).ok()?;
    let refereed = |transcript| Transcript {
        is_refereed: true,
        ..transcript
    };
    (lines.iter().position(is_move)? == 2).then(|| transcribe(size, &lines[2..]).map(refereed))
}

fn transcribe(size: Size, body: &[Line]) -> Result<Transcript, RecordError> {
    let written = |line: &Line| {
        let (x, y) = as_move(line)?;
        let point = Point::new(x - 1, y - 1).ok_or_else(|| format!("{x},{y}"));
        Some(Written {
            place: line.place(),
            point,
        })
    };
    let moves = Vec::from_iter(body.iter().map_while(written));
    let trailer = &body[moves.len()..];
    refuse_damaged_move(trailer)?;
    Ok(Transcript {
        rule: stated_rule(trailer)?,
        is_refereed: !trailer.is_empty(),
        ..Transcript::new(size, moves)
    })
}

fn size(header: &str) -> Result<Size, RecordError> {
    let sides = || {
        let (width, rest) = header.strip_prefix(SIGNATURE)?.split_once(['x', '×'])?;
        let height = fields(rest).next()?;
        Some((width.trim().parse().ok()?, height.parse().ok()?))
    };
    let missing = "the header gives no size, as in `Piskvorky 15x15, 0:0, 0`";
    let (width, height) = sides().ok_or_else(|| Flaw::BadSize.because(missing))?;
    Size::new(width, height).map_err(|error| Flaw::BadSize.because(error))
}

fn as_move(line: &Line) -> Option<(i64, i64)> {
    match numbers(&line.text)?[..] {
        [x, y] | [x, y, _] => Some((x, y)),
        _ => None,
    }
}

/// Taking a damaged move for the trailer's start would drop the rest of the game unnoticed.
fn refuse_damaged_move(trailer: &[Line]) -> Result<(), RecordError> {
    let Some(first) = trailer.first() else {
        return Ok(());
    };
    // Piskvork's own trailer may be no more than one number.
    let has_number = fields(&first.text).any(|field| field.parse::<i64>().is_ok());
    let is_like_move = has_number && first.text.contains([',', ';']) && rule_name(first).is_none();
    if is_like_move || trailer.iter().any(|line| as_move(line).is_some()) {
        let rest = "is not a move; a move is a column, a row and a time, such as 8,8,0";
        return Err(Flaw::NotAMove
            .of(quote(&first.text), rest)
            .at(first.place()));
    }
    Ok(())
}

fn stated_rule(trailer: &[Line]) -> Result<Option<Rule>, RecordError> {
    let mut stated = None;
    for (line, name) in trailer
        .iter()
        .filter_map(|line| Some((line, rule_name(line)?)))
    {
        let refusal = |message: String| Flaw::BadRule.because(message).at(line.place());
        let rule = name
            .parse::<Rule>()
            .map_err(|error| refusal(error.to_string()))?;
        if stated.replace(rule).is_some_and(|earlier| earlier != rule) {
            return Err(refusal("an earlier line gives another rule".into()));
        }
    }
    Ok(stated)
}

/// From our `rule=standard`, or from Gomocup's result and league, as in `2,Freestyle15`.
fn rule_name(line: &Line) -> Option<&str> {
    if let Some((key, name)) = line.text.split_once('=') {
        return (key.trim() == "rule").then_some(name.trim());
    }
    let [result, league] = Vec::from_iter(fields(&line.text))[..] else {
        return None;
    };
    let mut names = ["freestyle", "standard", "renju", "caro"].into_iter();
    names.find(|name| result.parse::<i8>().is_ok() && league.starts_with(name))
}
