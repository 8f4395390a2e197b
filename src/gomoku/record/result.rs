//! How a game came out, and SGF's way to write that: `B+R`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use parlor_support::text::{fold, quote};

use crate::{Colour, Ending, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Colour, Option<Cause>),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Resignation,
    Time,
    /// A foul, an illegal move, or an engine's crash.
    Forfeit,
}

impl GameResult {
    pub fn on_board(game: &Game) -> Option<Self> {
        Some(match game.ending()? {
            Ending::Won { winner, .. } => Self::Win(*winner, None),
            Ending::Fouled(_) | Ending::OnlyFoulsLeft => {
                Self::Win(Colour::White, Some(Cause::Forfeit))
            }
            Ending::Drawn => Self::Draw,
        })
    }

    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw => None,
        }
    }

    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Win(_, cause) => cause,
            Self::Draw => None,
        }
    }

    /// As in "black won on time".
    pub fn in_words(self) -> String {
        let how = match self.cause() {
            None => "",
            Some(Cause::Resignation) => " by resignation",
            Some(Cause::Time) => " on time",
            Some(Cause::Forfeit) => " by forfeit",
        };
        match self.winner() {
            Some(winner) => format!("{winner} won{how}"),
            None => "a draw".to_owned(),
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self.cause() {
            None => "",
            Some(Cause::Resignation) => "R",
            Some(Cause::Time) => "T",
            Some(Cause::Forfeit) => "F",
        };
        match self.winner() {
            Some(Colour::Black) => write!(formatter, "B+{cause}"),
            Some(Colour::White) => write!(formatter, "W+{cause}"),
            None => formatter.write_str("0"),
        }
    }
}

impl FromStr for GameResult {
    type Err = Error;

    /// Also takes a score, with black's share first.
    fn from_str(text: &str) -> Result<Self> {
        let folded = fold(text);
        let (side, how) = folded.split_once('+').unwrap_or((&folded, ""));
        let winner = match side.trim() {
            "b" | "black" | "1-0" | "1:0" => Colour::Black,
            "w" | "white" | "0-1" | "0:1" => Colour::White,
            "0" | "draw" | "jigo" | "1/2-1/2" | "1⁄2-1⁄2" => return Ok(Self::Draw),
            _ => bail!(
                "{} is not a result, such as B+, W+R, B+T, W+F or 0",
                quote(text)
            ),
        };
        let cause = match how.trim() {
            "r" | "resign" | "resignation" => Some(Cause::Resignation),
            "t" | "time" | "timeout" => Some(Cause::Time),
            "f" | "forfeit" => Some(Cause::Forfeit),
            // Programs made for Go give a margin.
            _ => None,
        };
        Ok(Self::Win(winner, cause))
    }
}
