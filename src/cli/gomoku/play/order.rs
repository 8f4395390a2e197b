//! What a player can type.

use anyhow::{Context, Result, ensure};
use parlor_gomoku::{Level, Point};
use parlor_support::text;

pub const HELP: &str = "  h8           put a stone in column h, row 8
  undo         take back your last move, and the reply
  hint         ask the engine at full strength
  swap         change sides
  level NAME   beginner, easy, medium, hard or full
  save FILE    write a .psq or .sgf file; `save! FILE` replaces one
  save         show the moves as a string, such as h8h7i7
  load GAME    carry on from a file or a string
  new          start again
  quit
";

#[derive(Debug, PartialEq, Eq)]
pub enum Order<'a> {
    Play(Point),
    Undo,
    Hint,
    Swap,
    Level(Level),
    Save { file: &'a str, replace: bool },
    ShowMoves,
    Load(&'a str),
    New,
    Help,
    Quit,
    Nothing,
}

impl<'a> Order<'a> {
    pub fn parse(line: &'a str) -> Result<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = unquote(rest.trim());
        Ok(match (text::fold(word).as_str(), rest) {
            ("", "") => Self::Nothing,
            ("undo" | "u", "") => Self::Undo,
            ("hint", "") => Self::Hint,
            ("swap", "") => Self::Swap,
            ("level", name) => Self::Level(text::fold(name).parse()?),
            ("save" | "save!", "") => Self::ShowMoves,
            (word @ ("save" | "save!"), file) => Self::Save {
                file,
                replace: word == "save!",
            },
            ("load", game) => {
                ensure!(!game.is_empty(), "load needs a file, or moves such as h8h7");
                Self::Load(game)
            }
            ("new", "") => Self::New,
            ("help" | "?", _) => Self::Help,
            ("quit" | "q" | "exit", "") => Self::Quit,
            _ => {
                let folded = text::fold(line);
                // `h 8` is h8, but `h1 2` is not h12.
                let name = match folded.split_once([' ', ',']) {
                    Some((column, row)) if column.len() == 1 => format!("{column}{}", row.trim()),
                    _ => folded,
                };
                let point = name.parse().ok();
                Self::Play(point.context("type a point, such as h8, or `help`")?)
            }
        })
    }
}

/// A terminal quotes the name of a file that is dropped on it.
fn unquote(text: &str) -> &str {
    let inside = |mark| text.strip_prefix(mark)?.strip_suffix(mark);
    inside('"').or(inside('\'')).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn points_are_read_as_people_type_them_and_never_guessed() {
        let point = Order::Play("h12".parse().unwrap());
        for line in ["h12", "\u{feff} H12 ", "ｈ１２", "h 12", "h, 12"] {
            assert_eq!(Order::parse(line).unwrap(), point, "{line}");
        }
        for line in ["h1 2", "8 8", "h8 h9", "undo 3", "load", "level"] {
            assert!(Order::parse(line).is_err(), "{line}");
        }
    }

    #[test]
    fn file_names_keep_their_case_and_spaces() {
        let order = Order::parse("LOAD  'My Game.psq' ").unwrap();
        assert_eq!(order, Order::Load("My Game.psq"));
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(500))]

        #[test]
        fn any_line_is_read_or_refused_and_safe_to_print(
            typed in "(load |save |level |[a-z][0-9]|[\"', \x1b]|\\PC){1,6}"
        ) {
            let line = text::Lines::new(typed.as_bytes()).reply().unwrap().unwrap();
            if let Ok(Order::Load(file) | Order::Save { file, .. }) = Order::parse(&line) {
                prop_assert!(!file.is_empty() && !file.contains(char::is_control));
            }
        }
    }
}
