//! Scores as the search compares them.
//!
//! A proven result counts the stones on the board when five is made. That does not depend on the
//! path to a position, so the table can keep such scores as they are.

use super::board::Board;
use super::tactics::ForcedResult;
use crate::Score;

pub const INFINITE: i32 = 30_000;
/// Scores from here up are wins.
pub const WON: i32 = 29_000;

pub fn win_in(board: &Board, moves: i32) -> i32 {
    INFINITE - board.stone_count() as i32 - moves
}

pub fn is_proven(score: i32) -> bool {
    score.abs() >= WON
}

pub fn of_forced_result(board: &Board, forced_result: ForcedResult) -> i32 {
    match forced_result {
        ForcedResult::Win(_, moves) => win_in(board, moves),
        ForcedResult::Loss(moves) => -win_in(board, moves),
    }
}

pub fn to_score(board: &Board, score: i32) -> Score {
    let moves = (win_in(board, 0) - score.abs()) as u32;
    match score {
        WON.. => Score::WinIn(moves),
        _ if is_proven(score) => Score::LossIn(moves),
        _ => Score::Estimate(score),
    }
}
