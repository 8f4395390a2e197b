//! The engine. `docs/contributing/gomoku-engine.md` shows how its parts fit together.

mod analysis;
pub mod board;
mod budget;
pub mod cell;
pub mod choice;
pub mod evaluation;
mod features;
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
mod team;
mod threats;
mod value;
pub mod vectors;
pub mod weights;
pub mod window;

#[cfg(test)]
pub(crate) mod tests;

pub use analysis::{Analysis, Score};
pub use limits::{Level, Limits};

use std::time::Instant;

use super::Game;
use table::Table;

/// Remembers what it found from one move to the next.
pub struct Engine {
    table: Table,
    memory: usize,
}

impl Engine {
    pub const DEFAULT_MEMORY: usize = 32 << 20;
    /// More than this gains nothing at any sensible time for a move.
    const MOST_MEMORY: usize = 1 << 30;

    /// `memory` is the most bytes that the table may take. The rest needs under 8 MB.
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
        let began = Instant::now();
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
        Some(team::search(game, &self.table, limits, began, progress))
    }
}
