//! A game, with what its record says of it.

use super::notice::Notice;
use super::result::GameResult;
use crate::{Colour, Game};

/// Room for an engine's command line.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub players: Players,
    /// It may be one that the stones do not show, such as a resignation.
    pub result: Option<GameResult>,
    pub notices: Vec<Notice>,
}

impl Record {
    /// Its result is the one on the board.
    pub fn new(game: Game, players: Players) -> Self {
        Self {
            result: GameResult::on_board(&game),
            game,
            players,
            notices: Vec::new(),
        }
    }

    /// The result, unless the board tells the same.
    pub fn result_off_board(&self) -> Option<GameResult> {
        let shown = GameResult::on_board(&self.game);
        self.result.filter(|&result| Some(result) != shown)
    }
}

/// The names that are known. Each is one line, and safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players([Option<String>; 2]);

impl Players {
    /// Black's, then white's. A blank name is none.
    pub fn new(names: [Option<impl AsRef<str>>; 2]) -> Self {
        Self(names.map(|name| printable(name?.as_ref())))
    }

    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.0[colour as usize].as_deref()
    }

    /// Those who have one.
    pub fn names(&self) -> impl Iterator<Item = (Colour, &str)> {
        let colours = Colour::BOTH.into_iter();
        colours.filter_map(|colour| Some((colour, self.name(colour)?)))
    }

    /// With `others` in place of the missing names.
    pub fn or(&self, others: &Self) -> Self {
        Self::new(Colour::BOTH.map(|colour| self.name(colour).or(others.name(colour))))
    }

    pub(super) fn swapped(self) -> Self {
        let Self([black, white]) = self;
        Self([white, black])
    }
}

fn printable(name: &str) -> Option<String> {
    let steers_text =
        |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let is_gap = |it: char| it.is_control() || it.is_whitespace() || steers_text(it);
    let words = name.split(is_gap).filter(|word| !word.is_empty());
    let mut name = Vec::from_iter(words.take(LONGEST_NAME)).join(" ");
    if let Some((cut, _)) = name.char_indices().nth(LONGEST_NAME) {
        name.replace_range(cut.., "…");
    }
    (!name.is_empty()).then_some(name)
}
