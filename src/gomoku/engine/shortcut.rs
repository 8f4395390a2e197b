//! Nodes that are scored without trying their moves. The numbers were tuned as in `selection`.

use super::search::Search;
use super::selection::Node;
use super::table::{Bound, Entry};
use super::value;
use crate::Score;

impl Search<'_> {
    /// A score for a node whose estimate lies so far from `beta` that its moves hardly matter.
    pub fn shortcut(&mut self, node: &mut Node, known: Option<Entry>, beta: i32) -> Option<i32> {
        if node.is_on_main_line || value::is_proven(beta) {
            return None;
        }
        let plain = *node
            .estimate
            .get_or_insert_with(|| self.evaluation.score(&self.board));
        let estimate = corrected(plain, known);
        let lead = (estimate - beta) as f32 / Score::PER_LOGIT;
        node.lead = lead.clamp(-2.0, 1.0);
        let danger = if node.faces_three { 1.43 } else { -0.24 };
        if lead >= (danger + 0.44 * node.depth).max(0.0) {
            if known.is_none() {
                self.keep_leaf(plain, Bound::AtLeast, plain);
            }
            return Some(estimate);
        }
        if known.is_none_or(|entry| entry.depth == 0.0 && entry.bound != Bound::Exact) {
            let win = self.win_by_fours();
            self.keep_leaf(win.unwrap_or(plain), Bound::Exact, plain);
            if win.is_some() {
                return win;
            }
        }
        if -lead >= 0.84 + 0.79 * node.depth {
            return Some(estimate);
        }
        let may_pass = lead >= 0.46 && node.depth >= 3.0 && !node.faces_three;
        (may_pass && self.holds_after_passing(0.67 * node.depth - 3.6, beta)).then_some(beta)
    }

    /// A stone is hardly ever a burden, so some move will do as well as a pass.
    fn holds_after_passing(&mut self, depth: f32, beta: i32) -> bool {
        self.board.pass();
        let score = -self.value(depth, -beta, 1 - beta, false);
        self.board.pass();
        score >= beta
    }
}

/// What an earlier search found, however shallow, is better than an estimate.
fn corrected(estimate: i32, known: Option<Entry>) -> i32 {
    match known.filter(|entry| !value::is_proven(entry.score)) {
        None => estimate,
        Some(Entry { score, bound, .. }) => match bound {
            Bound::AtMost => estimate.min(score),
            Bound::AtLeast => estimate.max(score),
            Bound::Exact => score,
        },
    }
}
