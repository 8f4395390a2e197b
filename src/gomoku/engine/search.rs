//! Minimax with alpha-beta pruning, in its principal-variation form.

use super::board::Board;
use super::budget::Budget;
use super::cell::Cell;
use super::choice::Choice;
use super::evaluation::Evaluation;
use super::history::History;
use super::limits::Refinements;
use super::ordering;
use super::selection::Node;
use super::table::{Bound, Entry, Table};
use super::value::{self, INFINITE, WON};

/// Once the budget is spent, scores mean nothing and none is stored.
pub struct Search<'a> {
    pub board: Board,
    pub table: &'a Table,
    pub budget: Budget<'a>,
    pub refinements: Refinements,
    pub evaluation: Evaluation,
    pub history: History,
    /// The untried moves of every node on the path, the deepest last.
    pub choices: Vec<Choice>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: Board,
        table: &'a Table,
        budget: Budget<'a>,
        refinements: Refinements,
    ) -> Self {
        Self {
            evaluation: Evaluation::new(&board),
            board,
            table,
            budget,
            refinements,
            history: History::new(),
            choices: Vec::new(),
        }
    }

    /// Plays a move for as long as `look` takes.
    #[inline(always)]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.count_node();
        self.table.prepare(self.board.hash_after(cell));
        self.board.play(cell);
        let seen = look(self);
        self.board.undo();
        self.evaluation.follow_undo(&self.board);
        seen
    }

    /// The score for the side to move: exact between `alpha` and `beta`, and a bound outside.
    pub fn value(&mut self, depth: f32, alpha: i32, beta: i32, expects_cut: bool) -> i32 {
        if let Some(forced_result) = self.board.forced_result(self.refinements.foresight) {
            return value::of_forced_result(&self.board, forced_result);
        }
        if self.board.is_full() || self.budget.is_spent {
            return 0;
        }
        // With no verdict, a win is at least three moves away.
        let quickest_win = value::win_in(&self.board, 3);
        if quickest_win <= alpha {
            return quickest_win;
        }
        if self.refinements.free_blocks
            && let Some(block) = self.board.forced_block()
        {
            return -self.after(block, |search| {
                search.value(depth, -beta, -alpha, !expects_cut)
            });
        }
        let horizon = if self.refinements.selection {
            Node::horizon(&self.board)
        } else {
            0.0
        };
        if depth <= horizon {
            return self.leaf(alpha, beta);
        }

        let mut node = Node::new(&self.board, depth, beta - alpha > 1, expects_cut);
        let known = self.table.get(self.board.hash());
        if let Some(score) = known.and_then(|entry| settled_by(entry, &node, alpha, beta)) {
            return score;
        }
        node.estimate = known.and_then(|entry| entry.estimate);
        let hint = known.and_then(|entry| entry.best);
        let hint = hint.filter(|&cell| self.board.is_empty_at(cell));
        if self.refinements.selection {
            if let Some(score) = self.shortcut(&mut node, known, beta) {
                return score;
            }
            if hint.is_none() {
                node.demote();
            }
        }

        let (score, best) = self.try_moves(&node, hint, alpha, beta);
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        if !self.budget.is_spent {
            let entry = Entry {
                score,
                bound,
                depth: node.depth,
                best: best.or(hint),
                estimate: node.estimate,
            };
            self.table.put(self.board.hash(), entry);
        }
        score
    }

    /// The value of the move just played, for its player. All but a node's first move get a cheap
    /// trial, `reduction` less deep, and a full search only if they pass it.
    pub fn judge_move(
        &mut self,
        node: &Node,
        reduction: Option<f32>,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let cost = if self.refinements.selection {
            node.cost(&self.board)
        } else {
            1.0
        };
        let depth = node.depth - cost;
        if let Some(reduction) = reduction {
            let expects_cut = reduction > 0.0 || !node.expects_cut;
            let mut score = -self.value(depth - reduction, -alpha - 1, -alpha, expects_cut);
            if score > alpha && reduction > 0.0 && depth > 0.0 {
                score = -self.value(depth, -alpha - 1, -alpha, !node.expects_cut);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        let expects_cut = !node.is_on_main_line && !node.expects_cut;
        -self.value(depth, -beta, -alpha, expects_cut)
    }

    /// The estimate, unless a run of fours wins.
    fn leaf(&mut self, alpha: i32, beta: i32) -> i32 {
        if !self.refinements.foresight {
            return self.evaluation.score(&self.board);
        }
        let known = self.table.get(self.board.hash());
        if let Some(entry) =
            known.filter(|entry| entry.bound == Bound::Exact || entry.is_outside(alpha, beta))
        {
            return entry.score;
        }
        let estimate = known.and_then(|entry| entry.estimate);
        let estimate = estimate.unwrap_or_else(|| self.evaluation.score(&self.board));
        let (score, bound) = match estimate < beta {
            true => (self.win_by_fours().unwrap_or(estimate), Bound::Exact),
            false => (estimate, Bound::AtLeast),
        };
        if known.is_none_or(|entry| entry.depth == 0.0) {
            self.keep_leaf(score, bound, estimate);
        }
        score
    }

    /// An exact score has been searched for a win by fours.
    pub fn keep_leaf(&self, score: i32, bound: Bound, estimate: i32) {
        if !self.budget.is_spent {
            // A quicker win may exist.
            let bound = if score >= WON { Bound::AtLeast } else { bound };
            let entry = Entry {
                score,
                bound,
                depth: 0.0,
                best: None,
                estimate: Some(estimate),
            };
            self.table.put(self.board.hash(), entry);
        }
    }

    /// The best score, and its move if it beats `alpha`.
    fn try_moves(
        &mut self,
        node: &Node,
        hint: Option<Cell>,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Cell>) {
        let (mut best_score, mut best_move, mut tried) = (-INFINITE, None, 0);
        if let Some(cell) = hint {
            best_score = self.after(cell, |search| search.judge_move(node, None, alpha, beta));
            best_move = hint.filter(|_| best_score > alpha);
            (alpha, tried) = (alpha.max(best_score), 1);
            self.history
                .note(self.board.to_move(), cell, best_score >= beta, node.depth);
            if best_score >= beta {
                return (best_score, best_move);
            }
        }

        let start = self.choices.len();
        ordering::rate(
            &self.board,
            &self.history,
            self.board.sensible_moves(),
            &mut self.choices,
        );
        if node.deserves_network(self.choices.len() - start) {
            self.evaluation
                .refine(&self.board, &mut self.choices[start..]);
        }
        let mut favourite = None;
        while let Some(choice) = ordering::take_best(&mut self.choices, start) {
            let surprise = ordering::surprise(*favourite.get_or_insert(choice.priority()), choice);
            let cell = choice.cell();
            if Some(cell) == hint {
                continue;
            }
            let mut reduction = (tried > 0).then_some(0.0);
            if self.refinements.selection && tried > 0 {
                // A loss counts as proven only once every move has been tried.
                if best_score > -WON && node.overlooks(tried, surprise) {
                    break;
                }
                reduction = Some(node.reduction(tried, surprise));
            }
            let score = self.after(cell, |search| {
                search.judge_move(node, reduction, alpha, beta)
            });
            self.history
                .note(self.board.to_move(), cell, score >= beta, node.depth);
            tried += 1;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(cell));
            }
            if score >= beta || self.budget.is_spent {
                break;
            }
        }
        self.choices.truncate(start);
        // No move meets a three: the open four and the five follow.
        (best_score.max(-value::win_in(&self.board, 4)), best_move)
    }
}

fn settled_by(entry: Entry, node: &Node, alpha: i32, beta: i32) -> Option<i32> {
    // A proof holds at any depth.
    let is_proof = entry.is_outside(alpha.min(-WON), beta.max(WON));
    let is_deep_enough = entry.depth >= node.depth && !node.is_on_main_line;
    (is_proof || (is_deep_enough && entry.is_outside(alpha, beta))).then_some(entry.score)
}
