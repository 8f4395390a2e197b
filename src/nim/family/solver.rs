//! One door to every game's theory.

use anyhow::{Result, bail};

use super::game::Game;
use super::octal::Tally;
use super::octal_table::{OctalTable, Progress};
use super::rules::{State, Turn};
use super::{fibonacci, moore, staircase, wythoff};

pub struct Solver {
    game: Game,
    misere: bool,
    /// An octal game's.
    table: Option<OctalTable>,
}

impl Solver {
    /// Fails for a misère game that the theory doesn't settle.
    pub fn new(game: Game, misere: bool) -> Result<Self> {
        match &game {
            Game::Staircase if misere => bail!(
                "no exact method for the misère staircase: moves from the even steps change who moves last"
            ),
            Game::Octal(code) if misere && !code.is_kayles() && !code.is_subtraction() => bail!(
                "no exact method for misère {game}: Grundy values settle only its normal play. Of the \
                 octal games, parlor has misère Kayles and codes of 0s and 3s"
            ),
            Game::Octal(code) => Ok(Self {
                table: Some(OctalTable::new(code)),
                game,
                misere,
            }),
            _ => Ok(Self {
                game,
                misere,
                table: None,
            }),
        }
    }

    /// Comes before any question about these heaps, or about what moves leave of them.
    pub fn prepare(&mut self, heaps: &[u64], progress: Progress) -> Result<()> {
        self.game.check_heaps(heaps.len())?;
        let largest = || heaps.iter().copied().max().unwrap_or(0);
        self.table
            .as_mut()
            .map_or(Ok(()), |table| table.extend_to(largest(), progress))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_misere(&self) -> bool {
        self.misere
    }

    pub fn table(&self) -> Option<&OctalTable> {
        self.table.as_ref()
    }

    /// The Nim heaps that the position plays like, if it is a game of that kind.
    pub fn nim_heaps(&self, heaps: &[u64]) -> Option<Vec<u64>> {
        match (&self.game, &self.table) {
            (_, Some(table)) => Some(heaps.iter().map(|&stones| table.value(stones)).collect()),
            (Game::Staircase, _) => Some(staircase::odd_steps(heaps).collect()),
            (Game::Moore(1), _) => Some(heaps.to_vec()),
            _ => None,
        }
    }

    pub fn first_wins(&self, state: &State) -> bool {
        match &self.table {
            Some(table) => !Tally::of(table, &state.heaps, self.misere).is_lost(),
            None => {
                self.winning_turns(state).next().is_some()
                    || (self.misere && self.game.any_turn(state).is_none())
            }
        }
    }

    /// Whether [`winning_turns`](Self::winning_turns) leaves none out.
    pub fn lists_every_turn(&self, state: &State) -> bool {
        let is_narrow = |table: &OctalTable| {
            let code = table.code();
            let may_split = (0..=code.largest_take()).any(|take| code.allows(take, 2));
            !may_split
                || state
                    .heaps
                    .iter()
                    .all(|stones| stones / 2 <= table.widest_split())
        };
        let lists_all =
            !matches!(self.game, Game::Moore(_)) && self.table.as_ref().is_none_or(is_narrow);
        lists_all || self.winning_turns(state).next().is_none()
    }

    pub fn winning_turns<'a>(&'a self, state: &'a State) -> Box<dyn Iterator<Item = Turn> + 'a> {
        let (heaps, misere) = (state.heaps.as_slice(), self.misere);
        match self.game {
            Game::Wythoff => Box::new(wythoff::winning_turns([heaps[0], heaps[1]], misere)),
            Game::Fibonacci => Box::new(fibonacci::winning_turns(state, misere)),
            Game::Staircase => Box::new(staircase::winning_turns(heaps)),
            Game::Moore(most) => Box::new(moore::winning_turn(heaps, most, misere).into_iter()),
            Game::Octal(_) => Box::new(
                self.table
                    .iter()
                    .flat_map(move |table| Tally::of(table, heaps, misere).winning_turns(heaps)),
            ),
        }
    }
}
