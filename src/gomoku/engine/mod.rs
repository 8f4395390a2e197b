//! The engine. `docs/contributing/gomoku-engine.md` shows how its parts fit together.

mod analysis;
pub mod board;
mod budget;
pub mod cell;
mod evaluation;
mod fours;
mod history;
mod limits;
pub mod ordering;
pub mod pattern;
mod root;
mod search;
mod selection;
pub mod shape;
mod shortcut;
mod table;
mod tactics;
mod threats;
mod value;
pub mod weights;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Score};
pub use limits::{Level, Limits};

use super::Game;
use board::Board;
use budget::Budget;
use root::Root;
use search::Search;
use table::Table;

/// Thinks on the calling thread, and remembers what it found from one move to the next.
pub struct Engine {
    table: Table,
    memory: usize,
}

impl Engine {
    pub const DEFAULT_MEMORY: usize = 32 << 20;
    /// More than this gains nothing at any sensible time for a move.
    const MOST_MEMORY: usize = 1 << 30;

    /// `memory` is the most bytes that the table may take. The rest needs under 4 MB.
    pub fn new(memory: usize) -> Self {
        Self {
            table: Table::new(0),
            memory: memory.min(Self::MOST_MEMORY),
        }
    }

    /// Makes the next game independent of the last.
    pub fn forget(&mut self) {
        self.table = Table::new(0);
    }

    /// `None` if the game is over. `progress` hears of each depth as it is finished.
    pub fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if game.ending().is_some() {
            return None;
        }
        let budget = Budget::new(limits);
        if game.moves().is_empty() {
            return Some(Analysis::without_search(game.rules().size.centre()));
        }
        if limits.level != Level::Full {
            // What a deeper search left would lend this one its strength.
            self.forget();
        }
        self.table
            .grow_to(limits.useful_table_bytes().min(self.memory));
        self.table.begin_search();
        let search = Search::new(
            Board::new(game),
            &mut self.table,
            budget,
            limits.level.refinements(),
        );
        Some(Root::new(search, limits).deepen(limits.deepest(), progress))
    }
}
