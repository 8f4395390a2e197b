//! Iterative deepening: the choice of a move at the top of the tree.

use super::board::{Board, scramble};
use super::cell::{Cell, CellSet};
use super::choice::Choice;
use super::evaluation::LARGEST_ESTIMATE;
use super::ordering;
use super::search::Search;
use super::selection::Node;
use super::shape::Threat;
use super::tactics::ForcedResult;
use super::threats::ThreatSearch;
use super::value::{self, INFINITE, WON};
use super::{Analysis, Limits};
use crate::Point;

const DEEPEST: u32 = 100;
/// With one move to choose from, the search is only for the score.
const DEPTH_WITHOUT_CHOICE: u32 = 6;
/// A proven result gets this many more depths to become a quicker win or a slower loss.
const DEPTHS_AFTER_PROOF: u32 = 2;
const FIRST_HUNT_NODES: u64 = 200;
const NODES_FOR_ONE_OF_HUNT: u64 = 18;
const FIRST_WINDOW: i32 = 30;
const LONGEST_LINE: usize = 40;

struct RootMove {
    cell: Cell,
    surprise: f32,
    /// What a lower level wrongly adds to this move's score.
    whim: i32,
}

pub struct Root<'a> {
    search: Search<'a>,
    /// The best so far is first.
    moves: Vec<RootMove>,
    score: i32,
    depth: u32,
}

impl<'a> Root<'a> {
    /// The board has a stone and an empty cell.
    pub fn new(mut search: Search<'a>, limits: &Limits) -> Self {
        let board = &search.board;
        let (forced_result, cells) = choices(board, search.refinements.foresight, limits.excluded);
        let ranked = ordering::ranked(board, &mut search.evaluation, cells);
        let slip = limits.level.largest_slip();
        let root_move = |&choice: &Choice| {
            let dice = scramble(scramble(limits.seed) ^ board.hash() ^ u64::from(choice.cell().0));
            RootMove {
                cell: choice.cell(),
                surprise: ordering::surprise(ranked[0].priority(), choice),
                whim: (dice % (slip + 1)) as i32,
            }
        };
        let moves = ranked.iter().map(root_move).collect();
        let score = match forced_result {
            Some(forced_result) => value::of_forced_result(board, forced_result),
            None => search.evaluation.score(&search.board),
        };
        Self {
            search,
            moves,
            score,
            depth: 0,
        }
    }

    /// Each depth is searched `head_start` deeper than its name.
    pub fn deepen(
        mut self,
        deepest: Option<u32>,
        head_start: f32,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut deepest = deepest.unwrap_or(DEEPEST).clamp(1, DEEPEST);
        if value::is_proven(self.score) {
            deepest = 1;
        } else if self.moves.len() == 1 {
            deepest = deepest.min(DEPTH_WITHOUT_CHOICE);
        }
        let mut threat_search = ThreatSearch::new();
        while self.depth < deepest {
            if self.search.refinements.foresight && !value::is_proven(self.score) {
                let share = FIRST_HUNT_NODES + self.search.budget.nodes / NODES_FOR_ONE_OF_HUNT;
                if let Some((cell, score)) = threat_search.resume(&mut self.search, share) {
                    self.promote(cell, score);
                }
            }
            self.search_with_aspiration((self.depth + 1) as f32 + head_start);
            if self.search.budget.is_spent {
                break;
            }
            self.depth += 1;
            progress(&self.analysis());
            if value::is_proven(self.score) {
                deepest = deepest.min(self.depth + DEPTHS_AFTER_PROOF);
            }
        }
        self.analysis()
    }

    /// Guesses that the score will stay near the last one, and widens the window if it does not.
    fn search_with_aspiration(&mut self, depth: f32) {
        if self.score >= WON {
            // The proof stands. Only a quicker win may replace it.
            self.search_moves(depth, self.score, INFINITE);
            return;
        }
        let mut width = FIRST_WINDOW;
        let (mut alpha, mut beta) = match depth < 4.0 || value::is_proven(self.score) {
            true => (-INFINITE, INFINITE),
            false => (self.score - width, self.score + width),
        };
        loop {
            let score = self.search_moves(depth, alpha, beta);
            width *= 2;
            if self.search.budget.is_spent || self.score >= WON {
                return;
            } else if score <= alpha {
                alpha = if value::is_proven(score) {
                    -INFINITE
                } else {
                    (score - width).max(-INFINITE)
                };
            } else if score >= beta {
                beta = (score + width).min(INFINITE);
            } else {
                return;
            }
        }
    }

    fn search_moves(&mut self, depth: f32, mut alpha: i32, beta: i32) -> i32 {
        let node = Node::new(&self.search.board, depth, true, false);
        let was_lost = self.score <= -WON;
        let mut best = -INFINITE;
        for tried in 0..self.moves.len() {
            let RootMove {
                cell,
                surprise,
                whim,
            } = self.moves[tried];
            let reduction = (tried > 0).then(|| match self.search.refinements.selection {
                true => node.reduction(tried as u32, surprise),
                false => 0.0,
            });
            // Whims sway the choice between estimates, never a proof.
            let is_open = value::is_proven(alpha) || tried == 0;
            let sway = if is_open {
                0
            } else {
                whim - self.moves[0].whim
            };
            let floor = (alpha - sway).min(beta - 1);
            let judge = |search: &mut Search| search.judge_move(&node, reduction, floor, beta);
            let score = self.search.after(cell, judge);
            if self.search.budget.is_spent {
                // Better a move that may lose than one that has just been shown to.
                if tried > 0 && best <= -WON && !was_lost {
                    self.promote(cell, -LARGEST_ESTIMATE);
                }
                break;
            }
            best = best.max(score);
            if score > floor {
                (alpha, best) = (score, score);
                self.promote(cell, score);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    fn promote(&mut self, cell: Cell, score: i32) {
        if let Some(place) = self.moves.iter().position(|known| known.cell == cell) {
            self.moves[..=place].rotate_right(1);
            self.score = score;
        }
    }

    fn analysis(&mut self) -> Analysis {
        let Search {
            board,
            table,
            budget,
            ..
        } = &mut self.search;
        let mut line = Vec::new();
        let mut next = Some(self.moves[0].cell);
        while let Some(cell) = next.filter(|&cell| board.is_empty_at(cell)) {
            let ends_game = board.cells(board.to_move(), Threat::Five).contains(cell)
                || board.is_forbidden(cell);
            line.push(cell.point());
            board.play(cell);
            next = match board.forced_result(true) {
                _ if ends_game || line.len() == LONGEST_LINE => None,
                Some(ForcedResult::Win(threat, _)) => board.cells(board.to_move(), threat).first(),
                _ => board
                    .forced_block()
                    .or_else(|| table.get(board.hash())?.best),
            };
            next = next.filter(|&cell| !board.is_forbidden(cell));
        }
        line.iter().for_each(|_| board.undo());
        Analysis {
            best: line[0],
            score: value::to_score(board, self.score),
            line,
            depth: self.depth,
            nodes: budget.nodes,
            elapsed: budget.elapsed(),
        }
    }
}

/// What is settled without a search, and the moves to choose from.
fn choices(board: &Board, forks: bool, excluded: Option<Point>) -> (Option<ForcedResult>, CellSet) {
    let open = |mut cells: CellSet| {
        if let Some(cell) = excluded
            .map(Cell::from)
            .filter(|&cell| cells.contains(cell))
        {
            cells.toggle(cell);
        }
        cells.first().map(|_| cells)
    };
    let forced_result = board.forced_result(forks);
    if let Some(ForcedResult::Win(threat, _)) = forced_result
        && let Some(wins) = open(*board.cells(board.to_move(), threat))
    {
        return (forced_result, wins);
    }
    // When no move meets a threat, any will do, and the ordering picks a natural one.
    let cells = open(board.sensible_moves())
        .or_else(|| open(board.allowed(board.candidates())))
        .or_else(|| open(board.allowed(board.empty())));
    let loss = forced_result.filter(|result| matches!(result, ForcedResult::Loss(_)));
    (loss, cells.unwrap_or(board.empty()))
}
