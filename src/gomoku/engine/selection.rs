//! Where the search spends its time. The numbers come from some thousands of games of self-play,
//! in which all of them were nudged at once, towards whichever side won.

use super::board::Board;

/// Less than any move costs, so that the node's moves lead to leaves.
const LEAST_DEPTH: f32 = 0.05;

/// What the choice of depth for a move needs to know of its position.
pub struct Node {
    pub depth: f32,
    pub is_on_main_line: bool,
    pub faces_three: bool,
    /// Whether a move is expected to refute the last one.
    pub expects_cut: bool,
    /// How far the estimate is above what would refute the last move, as a logarithm of odds.
    pub lead: f32,
    /// The network's, once it is known.
    pub estimate: Option<i32>,
}

impl Node {
    pub fn new(board: &Board, depth: f32, is_on_main_line: bool, expects_cut: bool) -> Self {
        Self {
            depth: depth.max(LEAST_DEPTH),
            is_on_main_line,
            faces_three: board.faces_three(),
            expects_cut,
            lead: 0.0,
            estimate: None,
        }
    }

    /// At this depth the search ends. An unanswered three is too sharp to estimate, so it goes on.
    pub fn horizon(board: &Board) -> f32 {
        if board.faces_three() { -0.93 } else { 0.0 }
    }

    /// The depth used up by the move that led to `after`. The block of a four is free.
    pub fn cost(&self, after: &Board) -> f32 {
        let is_four = after.forced_block().is_some();
        match (self.faces_three, is_four) {
            (true, true) => 0.76,
            (true, false) => 0.84,
            (false, true) => 1.18,
            (false, false) if after.faces_three() => 0.42,
            (false, false) => 1.0,
        }
    }

    /// Whether the network's opinion of so many moves is worth its time.
    pub fn deserves_network(&self, moves: usize) -> bool {
        moves > 1 && self.depth > -0.01
    }

    /// Whether this move, and so each later one, is too unlikely for the depth that is left.
    pub fn overlooks(&self, tried: u32, surprise: f32) -> bool {
        let allowance = if self.faces_three { 0.68 } else { 1.41 };
        surprise > allowance + 0.7 * self.depth + 0.18 * self.lead
            || tried as f32 > 6.0 + 1.16 * self.depth
    }

    /// How much less deep a move's first trial is.
    pub fn reduction(&self, tried: u32, surprise: f32) -> f32 {
        let lateness = 0.34 * (tried as f32).sqrt() + 0.115 * surprise;
        let adjustments = [
            (self.faces_three, -0.49),
            (self.is_on_main_line, -0.66),
            (self.expects_cut, 0.21),
        ];
        let adjustment: f32 = adjustments
            .map(|(applies, by)| f32::from(applies) * by)
            .iter()
            .sum();
        (1.35 + lateness * self.depth.sqrt() + self.lead + adjustment).max(0.0)
    }

    /// With no move from the table, this node was of little account at the last depth.
    pub fn demote(&mut self) {
        if self.depth >= 5.0 {
            self.depth -= 0.57;
        }
    }
}
