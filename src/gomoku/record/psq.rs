//! Piskvork's saved games: a header, an `x,y,milliseconds` line for each move, from 1, perhaps two
//! names, and a status code. Early Gomocup's `.rec` files have two names and then moves, from 0.
//!
//! Piskvork's source reads the names and no further, so we add `key=value` lines for what the
//! format has no place for. Gomocup adds a line such as `1,Renju`. Row 1 is at the top in Piskvork,
//! so the same game looks mirrored there.

use parlor_support::text::quote;

use super::error::{Flaw, RecordError};
use super::line::{Line, fields, numbers};
use super::model::{Players, Record};
use super::notice::Notice;
use super::result::GameResult;
use super::transcript::{Transcript, Written};
use crate::{Colour, Point, Rule, Rules, Size};

const SIGNATURE: &str = "piskvorky";
/// How many lines of a title may stand above the header.
const TITLE_LINES: usize = 2;
const REC_SIDE: i64 = 20;
/// What Piskvork calls players who are not programs.
const HUMANS: [&str; 2] = ["homo-1", "homo-2"];

/// A move past the end of `milliseconds` is written as taking none.
pub fn to_psq(record: &Record, milliseconds: &[u64]) -> String {
    let Rules { size, rule } = record.game.rules();
    // With 0:0, Piskvork shows the game and starts no engine on it.
    let mut text = format!("Piskvorky {size}, 0:0, 0\n");
    for (index, point) in record.game.moves().iter().enumerate() {
        let time = milliseconds.get(index).unwrap_or(&0);
        text += &format!("{},{},{time}\n", point.x() + 1, point.y() + 1);
    }
    for (colour, human) in Colour::BOTH.into_iter().zip(HUMANS) {
        text += &(name_line(record.players.name(colour).unwrap_or(human)) + "\n");
    }
    text += "-1\n";
    for (colour, name) in record.players.names() {
        text.extend((name_line(name) != name).then(|| format!("{colour}={name}\n")));
    }
    text.extend(record.result_off_board().map(|it| format!("result={it}\n")));
    text + &format!("rule={rule}\n")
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
    Some(transcribe(&lines[start], &lines[start + 1..]))
}

/// `None` if it is another form.
pub(super) fn read_rec(lines: &[Line]) -> Option<Result<Transcript, RecordError>> {
    let is_move = |line: &Line| line.text.contains([',', ';']) && as_move(line).is_some();
    let size = Size::square(REC_SIDE).ok()?;
    (lines.iter().position(is_move)? == 2).then(|| {
        let (moves, trailer) = split_moves(&lines[2..], 0)?;
        Ok(Transcript {
            rule: stated_rule(trailer)?,
            players: players(lines),
            // In Gomocup's files, only the file's name tells who began.
            notices: vec![Notice::ColoursAssumed],
            is_refereed: true,
            ..Transcript::new(size, moves)
        })
    })
}

fn transcribe(header: &Line, body: &[Line]) -> Result<Transcript, RecordError> {
    let size = size(&header.text).map_err(|error| error.at(header.place()))?;
    let (mut moves, trailer) = split_moves(body, 1)?;
    // A status code is no more than a number, but so is the start of a move.
    let closes = |(index, line): (usize, &Line)| match numbers(&line.text).as_deref() {
        Some(&[code]) => index > 0 || code <= 0,
        _ => rule_name(line).is_some(),
    };
    let end = trailer.iter().enumerate().position(closes);
    let count = |line: &Line| fields(&line.text).count();
    if let ([.., before, last], []) = (body, trailer)
        && count(last) < count(before)
    {
        // Its row may have lost a digit.
        moves.pop();
    }
    let mut named = players(&trailer[..end.unwrap_or(0)]);
    // The header ends with which of the two began.
    if fields(&header.text).last() == Some("1") {
        named = named.swapped();
    }
    let added = &trailer[end.unwrap_or(trailer.len())..];
    let value = |key: &str| {
        let mut pairs = added.iter().filter_map(|it| it.as_written.split_once('='));
        pairs.find_map(|(it, value)| it.trim().eq_ignore_ascii_case(key).then_some(value))
    };
    // Gomocup counts the winner from whoever moved first after an opening of unstated length.
    let winner = added.iter().find_map(gomocup_line).map(|it| it.0);
    let mut transcript = Transcript {
        rule: stated_rule(added)?,
        players: Players::new(["black", "white"].map(value)).or(&named),
        result: (winner == Some(0)).then_some(GameResult::Draw),
        is_refereed: end.is_some(),
        is_decided: matches!(winner, Some(1 | 2)),
        breaks_off: end.is_none(),
        ..Transcript::new(size, moves)
    };
    transcript.state_result(value("result"));
    Ok(transcript)
}

/// The moves, whose columns and rows count from `first`, and the lines after them.
fn split_moves(body: &[Line], first: i64) -> Result<(Vec<Written>, &[Line]), RecordError> {
    let written = |line: &Line| {
        let (x, y) = as_move(line)?;
        let point = Point::new(x - first, y - first).ok_or_else(|| format!("{x},{y}"));
        Some(Written {
            place: line.place(),
            point,
        })
    };
    let moves = Vec::from_iter(body.iter().map_while(written));
    let trailer = &body[moves.len()..];
    refuse_damaged_move(trailer)?;
    Ok((moves, trailer))
}

/// From the first two lines, if there are two.
fn players(lines: &[Line]) -> Players {
    let Some(names) = lines.first_chunk::<2>() else {
        return Players::default();
    };
    let is_known = |line: &&Line| !HUMANS.contains(&line.text.as_str());
    Players::new(
        names
            .each_ref()
            .map(|it| Some(&Some(it).filter(is_known)?.as_written)),
    )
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

/// From our `rule=standard`, or from Gomocup's line.
fn rule_name(line: &Line) -> Option<&str> {
    match line.text.split_once('=') {
        Some((key, name)) => (key.trim() == "rule").then_some(name.trim()),
        None => {
            let (_, league) = gomocup_line(line)?;
            let mut names = ["freestyle", "standard", "renju", "caro"].into_iter();
            names.find(|name| league.starts_with(name))
        }
    }
}

/// The winner, or 0 for a draw, and the league, as in `2,Freestyle15`.
fn gomocup_line(line: &Line) -> Option<(i8, &str)> {
    let [winner, league] = Vec::from_iter(fields(&line.text))[..] else {
        return None;
    };
    Some((winner.parse().ok()?, league))
}
