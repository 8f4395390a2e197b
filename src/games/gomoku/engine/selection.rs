//! Where the search spends its time. Matches chose every number here.

use super::knob::k;
use super::search::{Node, Search};
use super::table::{Bound, Entry};
use super::value::{self};

/// The depth that a move from this node uses up. Forced replies use little.
pub fn cost(node: &Node) -> f32 {
    if node.faces_three { k(3, 0.5) } else { 1.0 }
}

/// Whether this move, and so each later one, is too unlikely for the depth that is left.
pub fn is_beneath_notice(node: &Node, tried: u32, surprise: f32) -> bool {
    surprise > k(4, 1.5) + k(5, 0.5) * node.depth + if node.faces_three { k(17, 0.0) } else { 0.0 } || tried as f32 > k(6, 3.0) + k(7, 2.5) * node.depth
}

/// How much less deep a move's first trial is.
pub fn reduction(node: &Node, tried: u32, surprise: f32) -> f32 {
    let lateness = k(8, 0.25) * (tried as f32).sqrt() + k(9, 0.35) * surprise;
    let mut reduction = lateness * (node.depth * k(10, 0.25)).sqrt();
    if node.is_on_main_line {
        reduction -= k(11, 0.5);
    }
    if node.expects_cut {
        reduction += k(12, 0.5);
    }
    reduction.max(0.0)
}

impl Search<'_> {
    /// A score for a node whose estimate lies so far from `beta` that its moves hardly matter.
    pub fn shortcut(&mut self, node: &Node, known: Option<Entry>, beta: i32) -> Option<i32> {
        if node.is_on_main_line || value::is_proven(beta) {
            return None;
        }
        let mut estimate = self.evaluation.score(&self.board);
        if let Some(Entry { score, bound, .. }) = known
            && !value::is_proven(score)
            && bound != if score > estimate { Bound::AtMost } else { Bound::AtLeast }
        {
            estimate = score;
        }
        let lead = (estimate - beta) as f32;
        if lead >= k(13, 70.0) * node.depth + if node.faces_three { k(14, 100.0) } else { k(18, 0.0) } {
            return Some(estimate);
        }
        if known.is_none() && self.skills.foresight && let Some(win) = self.win_by_fours() {
            return Some(win);
        }
        if -lead >= k(15, 100.0) + k(16, 100.0) * node.depth {
            return Some(estimate);
        }
        if lead >= k(19, 9999.0) && !node.faces_three && node.depth >= 3.0 {
            self.board.pass();
            let score = -self.value(node.depth * k(20, 0.67) - k(21, 3.0), -beta, 1 - beta, false);
            self.board.pass();
            if score >= beta { return Some(beta); }
        }
        None
    }
}
