//! What the reader of a record should be told: each guess, and each thing that was left out.

use std::fmt;

use crate::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    RuleAssumed(Rule),
    /// The first player to be named is taken for black.
    ColoursAssumed,
    /// The move of this number was the last, and could not be played.
    Forfeit(usize),
    /// The file breaks off after this many moves.
    CutShort(usize),
    /// The game ends with the move of this number, but the record goes on.
    PlayedOn(usize),
    GameOf {
        number: usize,
        games: usize,
    },
    /// How many were left out.
    Variations(usize),
    Comments(usize),
    ResultUnread,
    /// The record's winner is not the one on the board.
    ResultDiffers,
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::RuleAssumed(rule) => {
                format!("The record names no rule, so it is taken as {rule}.")
            }
            Self::ColoursAssumed => {
                "The record does not say who had black, so that is taken to be the first named."
                    .into()
            }
            Self::Forfeit(number) => format!(
                "Move {number} was illegal and forfeited the game, so the record stops before it."
            ),
            Self::CutShort(moves) => {
                format!("The file seems cut short: it breaks off after move {moves}.")
            }
            Self::PlayedOn(number) => {
                format!("Move {number} ends the game, so the record's later moves are left out.")
            }
            Self::GameOf { number, games } => {
                format!("The file has {games} games. This is number {number}.")
            }
            Self::Variations(count) => {
                format!("This is the record's first variation. Others left out: {count}.")
            }
            Self::Comments(count) => format!("Comments left out: {count}."),
            Self::ResultUnread => {
                "The record's result is not understood, so it is left out.".into()
            }
            Self::ResultDiffers => "The record's result is not the one on the board.".into(),
        })
    }
}
