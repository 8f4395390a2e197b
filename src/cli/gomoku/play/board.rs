//! The board as text, with row 1 at the bottom.

use clap::builder::styling::{AnsiColor, Style};
use parlor_gomoku::{Colour, Ending, Game, Point};

const WINNING_STONE: char = '#';
const FORBIDDEN_POINT: &str = "!";

pub fn symbol(colour: Colour) -> char {
    match colour {
        Colour::Black => 'X',
        Colour::White => 'O',
    }
}

/// The last move is in brackets.
pub fn draw(game: &Game, in_colour: bool) -> String {
    let size = game.rules().size;
    let letters = ('a'..).take(size.width().into());
    let letters = String::from_iter(letters.flat_map(|letter| [' ', letter]));
    let mut text = format!("   {letters}\n");
    let points = Vec::from_iter(size.points());
    for row in points.chunks(size.width().into()).rev() {
        let number = row[0].y() + 1;
        text += &format!("{number:2} ");
        let mut gap = ' ';
        for point in row {
            let is_last = game.moves().last() == Some(point);
            text.push(if is_last { '[' } else { gap });
            text += &crossing(game, *point, in_colour);
            gap = if is_last { ']' } else { ' ' };
        }
        text += &format!("{gap} {number}\n");
    }
    text + &format!("   {letters}\n")
}

fn crossing(game: &Game, point: Point, in_colour: bool) -> String {
    let Some(colour) = game.stone(point) else {
        return game.foul_at(point).map_or(".", |_| FORBIDDEN_POINT).into();
    };
    let symbol = match game.ending() {
        Some(Ending::Won { line, .. }) if line.contains(&point) => WINNING_STONE,
        _ => symbol(colour),
    };
    let style = match colour {
        _ if !in_colour => Style::new(),
        Colour::Black => AnsiColor::Red.on_default().bold(),
        Colour::White => AnsiColor::Cyan.on_default().bold(),
    };
    format!("{style}{symbol}{style:#}")
}
