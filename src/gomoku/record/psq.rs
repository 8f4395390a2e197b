//! Piskvork's saved games: a header, an `x,y,milliseconds` line for each move, and a trailer.
//!
//! The format has no place for the rule. Piskvork reads the two names that follow the moves and
//! no further, so we add a last line that gives it.

use anyhow::{Context, Result, bail, ensure};
use parlor_support::text::quote;

use super::line::{Line, fields, numbers};
use crate::{Game, Point, Rule, Rules, Size};

pub(super) const SIGNATURE: &str = "piskvorky";
/// What Piskvork calls players who are not programs.
const HUMANS: [&str; 2] = ["homo-1", "homo-2"];

pub fn to_psq(game: &Game) -> String {
    to_named_psq(game, HUMANS, &[])
}

/// `names` has black's first. A move past the end of `milliseconds` is written as taking none.
pub fn to_named_psq(game: &Game, names: [&str; 2], milliseconds: &[u64]) -> String {
    let Rules { size, rule } = game.rules();
    // With 0:0, Piskvork shows the game and starts no engine on it.
    let mut text = format!("Piskvorky {size}, 0:0, 0\n");
    for (index, point) in game.moves().iter().enumerate() {
        let time = milliseconds.get(index).unwrap_or(&0);
        text += &format!("{},{},{time}\n", point.x() + 1, point.y() + 1);
    }
    let [black, white] = names.map(name_line);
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

pub(super) fn parse(header: &Line, body: &[Line], usual_rule: Rule) -> Result<Game> {
    let size = size(&header.text).with_context(|| header.place())?;
    let moves = Vec::from_iter(body.iter().map_while(|line| Some((line, as_move(line)?))));
    let trailer = &body[moves.len()..];
    refuse_damaged_move(trailer)?;
    let replay = |rule| {
        let mut game = Game::new(Rules { size, rule });
        for &(line, (x, y)) in &moves {
            let point = Point::new(x - 1, y - 1);
            let point = point.with_context(|| format!("{x},{y} is off the {size} board"));
            let played = point.and_then(|point| game.play(point));
            played.with_context(|| line.place())?;
        }
        Ok(game)
    };
    match stated_rule(trailer)? {
        Some(rule) => replay(rule),
        // A game that goes on past six in a row can only be one of exactly five.
        None => replay(usual_rule).or_else(|error| replay(Rule::Standard).map_err(|_| error)),
    }
}

fn size(header: &str) -> Result<Size> {
    let sides = || {
        let (width, rest) = header.strip_prefix(SIGNATURE)?.split_once(['x', '×'])?;
        let height = fields(rest).next()?;
        Some((width.trim().parse().ok()?, height.parse().ok()?))
    };
    let (width, height) =
        sides().context("the header gives no size, as in `Piskvorky 15x15, 0:0, 0`")?;
    Size::new(width, height)
}

fn as_move(line: &Line) -> Option<(i64, i64)> {
    match numbers(&line.text)?[..] {
        [x, y] | [x, y, _] => Some((x, y)),
        _ => None,
    }
}

/// Taking a damaged move for the trailer's start would drop the rest of the game unnoticed.
fn refuse_damaged_move(trailer: &[Line]) -> Result<()> {
    let Some(first) = trailer.first() else {
        return Ok(());
    };
    // Piskvork's own trailer may be no more than one number.
    let has_number = fields(&first.text).any(|field| field.parse::<i64>().is_ok());
    let is_like_move = has_number && first.text.contains([',', ';']);
    ensure!(
        !is_like_move && trailer.iter().all(|line| as_move(line).is_none()),
        "{}: {} is not a move; a move is a column, a row and a time, such as 8,8,0",
        first.place(),
        quote(&first.text)
    );
    Ok(())
}

fn stated_rule(trailer: &[Line]) -> Result<Option<Rule>> {
    let mut stated = None;
    for line in trailer {
        if let Some((key, name)) = line.text.split_once('=')
            && key.trim() == "rule"
        {
            let rule = name.trim().parse::<Rule>().with_context(|| line.place())?;
            if stated.replace(rule).is_some_and(|earlier| earlier != rule) {
                bail!("{}: an earlier line gives another rule", line.place());
            }
        }
    }
    Ok(stated)
}
