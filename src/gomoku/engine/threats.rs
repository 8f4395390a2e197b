//! The search for a win by fours and threes. The attacker only ever forces, and the defender tries
//! every reply that could help, so a win found here is certain.

use super::cell::Cell;
use super::ordering;
use super::search::Search;
use super::shape::Threat;
use super::table::{Bound, Entry};
use super::value::{self, WON};

/// Keeps "no win by threats" apart from the position's ordinary entry in the table.
const FAILURE_KEY: u64 = 0xbb67_ae85_84ca_a73b;

/// A search that deepens step by step, and can be put off and taken up again.
pub struct ThreatSearch {
    depth: f32,
    pub nodes: u64,
}

impl ThreatSearch {
    const DEEPEST: f32 = 40.0;

    pub fn new() -> Self {
        Self {
            depth: 1.0,
            nodes: 0,
        }
    }

    /// Goes on until it has used `nodes` in all. Gives a winning move, and its score.
    pub fn resume(&mut self, search: &mut Search, nodes: u64) -> Option<(Cell, i32)> {
        let began = search.budget.nodes;
        let mut prover = Prover {
            last_node: began + nodes.saturating_sub(self.nodes),
        };
        let mut win = None;
        while win.is_none() && self.depth <= Self::DEEPEST && !prover.must_stop(search) {
            win = prover.choose_attack(search, self.depth);
            if !prover.must_stop(search) {
                self.depth += 1.0;
            }
        }
        self.nodes += search.budget.nodes - began;
        win
    }
}

/// Scores are the attacker's, and `None` is no win found.
struct Prover {
    last_node: u64,
}

impl Prover {
    /// What an attack costs in depth, for each unit of surprise.
    const DOUBT: f32 = 0.5;

    fn must_stop(&self, search: &Search) -> bool {
        search.budget.is_spent || search.budget.nodes >= self.last_node
    }

    fn attack(&mut self, search: &mut Search, depth: f32) -> Option<i32> {
        if let Some(forced_result) = search.board.forced_result(true) {
            return Some(value::of_forced_result(&search.board, forced_result))
                .filter(|&score| score > 0);
        }
        if let Some(block) = search.board.forced_block() {
            return search.after(block, |search| self.defend(search, depth));
        }
        if depth <= 0.0 {
            return search.win_by_fours();
        }
        let hash = search.board.hash();
        let is_win = |entry: &Entry| entry.score >= WON && entry.bound != Bound::AtMost;
        if let Some(entry) = search.table.get(hash).filter(is_win) {
            return Some(entry.score);
        }
        let failure = search.table.get(hash ^ FAILURE_KEY);
        if failure.is_some_and(|entry| entry.depth >= depth) {
            return None;
        }
        let win = self.choose_attack(search, depth);
        let entry = Entry {
            score: win.map_or(0, |(_, score)| score),
            bound: Bound::AtLeast,
            depth,
            best: win.map(|(cell, _)| cell),
            estimate: None,
        };
        match win {
            Some(_) => search.table.put(hash, entry),
            None if self.must_stop(search) => {}
            None => search.table.put(hash ^ FAILURE_KEY, entry),
        }
        win.map(|(_, score)| score)
    }

    fn choose_attack(&mut self, search: &mut Search, depth: f32) -> Option<(Cell, i32)> {
        let board = &search.board;
        let attacks = board.cells_from(board.to_move(), Threat::Three) & board.sensible_moves();
        let start = search.choices.len();
        ordering::rate(board, &search.history, attacks, &mut search.choices);
        let (mut favourite, mut win) = (None, None);
        while let Some(choice) = ordering::take_best(&mut search.choices, start) {
            let surprise = ordering::surprise(*favourite.get_or_insert(choice.priority()), choice);
            let left = depth - Self::DOUBT * surprise;
            if win.is_some() || left <= 0.0 || self.must_stop(search) {
                break;
            }
            let score = search.after(choice.cell(), |search| self.defend(search, left - 1.0));
            win = score.map(|score| (choice.cell(), score));
        }
        search.choices.truncate(start);
        win
    }

    fn defend(&mut self, search: &mut Search, depth: f32) -> Option<i32> {
        let board = &search.board;
        if let Some(forced_result) = board.forced_result(false) {
            return Some(-value::of_forced_result(board, forced_result)).filter(|&score| score > 0);
        }
        if !board.faces_three() && board.forced_block().is_none() {
            return None;
        }
        let mut slowest = Some(value::win_in(board, 4));
        let start = search.choices.len();
        ordering::rate(
            board,
            &search.history,
            board.sensible_moves(),
            &mut search.choices,
        );
        while let Some(so_far) = slowest
            && let Some(choice) = ordering::take_best(&mut search.choices, start)
        {
            let score = match self.must_stop(search) {
                true => None,
                false => search.after(choice.cell(), |search| self.attack(search, depth)),
            };
            slowest = score.map(|score| score.min(so_far));
        }
        search.choices.truncate(start);
        slowest
    }
}
