//! The quick search for a win by fours alone, which every leaf gets.

use super::cell::{Cell, CellSet};
use super::search::Search;
use super::shape::Threat;
use super::value;

/// Fours in a row. Longer wins are left to the searches above.
const LONGEST_RUN: u32 = 12;

impl Search<'_> {
    /// The side to move has no verdict, and no four to block.
    pub fn win_by_fours(&mut self) -> Option<i32> {
        self.attack_with_fours(None, LONGEST_RUN)
    }

    fn attack_with_fours(&mut self, last: Option<Cell>, fours_left: u32) -> Option<i32> {
        let us = self.board.to_move();
        // Any four at all wins if its block is forbidden.
        let may_trap = self.board.count(!us, Threat::Suspect) > 0;
        let has_four = may_trap || self.board.has_at_least(us, Threat::RichFour);
        if !has_four || fours_left == 0 || self.budget.is_spent {
            return None;
        }
        // Following on from the last four keeps unrelated ones from being tried in every order.
        let within_reach = |cells: CellSet| last.map_or(cells, |last| cells & *last.reach());
        let forks = *self.board.cells(us, Threat::FourThree);
        let mut others = within_reach(*self.board.cells(us, Threat::RichFour));
        if may_trap {
            others = others | within_reach(*self.board.cells(us, Threat::BareFour));
        }
        let mut fours = forks.into_iter().chain(others);
        fours.find_map(|four| self.try_four(four, fours_left))
    }

    fn try_four(&mut self, four: Cell, fours_left: u32) -> Option<i32> {
        self.after(four, |search| {
            let block = search.board.forced_block()?;
            if search.board.forced_result(false).is_some() {
                return Some(value::win_in(&search.board, 2));
            }
            search.after(block, |search| {
                search.go_on_after_block(four, fours_left - 1)
            })
        })
    }

    fn go_on_after_block(&mut self, last: Cell, fours_left: u32) -> Option<i32> {
        if let Some(forced_result) = self.board.forced_result(true) {
            return Some(value::of_forced_result(&self.board, forced_result))
                .filter(|&score| score > 0);
        }
        let Some(block) = self.board.forced_block() else {
            return self.attack_with_fours(Some(last), fours_left);
        };
        // The block made a four of its own. The run goes on only if stopping that is a four too.
        let threat = self.board.shape(self.board.to_move(), block).threat();
        let is_four = threat >= Threat::BareFour as usize && fours_left > 0;
        is_four.then(|| self.try_four(block, fours_left)).flatten()
    }
}
