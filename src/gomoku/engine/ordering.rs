//! Which moves to try first, and how likely each is to be the best.

use std::array;
use std::sync::LazyLock;

use super::board::Board;
use super::cell::{CELLS, Cell, CellSet};
use super::choice::Choice;
use super::evaluation::Evaluation;
use super::history::History;
use super::shape::Threat;
use super::weights::{BEARINGS, ORDER_UNIT, Weights};

const FAR: usize = BEARINGS - 1;

/// Which of [`super::weights::SITUATIONS`] the side to move is in, by the worst that the other side threatens.
pub fn situation(board: &Board) -> usize {
    let worst_first = [Threat::OpenFour, Threat::FourThree, Threat::DoubleThree];
    let is_threatened = |threat: &Threat| board.count(!board.to_move(), *threat) > 0;
    worst_first
        .iter()
        .position(is_threatened)
        .unwrap_or(worst_first.len())
}

/// How `to` lies from `from`, alike under turning and mirroring. All far cells share one bearing.
pub fn bearing(from: Cell, to: Cell) -> usize {
    let (dx, dy) = (from.x().abs_diff(to.x()), from.y().abs_diff(to.y()));
    let (long, short) = (dx.max(dy) as usize, dx.min(dy) as usize);
    (long * (long + 1) / 2 + short).min(FAR)
}

/// By the difference of two cells.
fn bearings_by_difference() -> &'static [u8; CELLS] {
    static TABLE: LazyLock<[u8; CELLS]> = LazyLock::new(|| {
        let middle = Cell(CELLS as u16 / 2 + 16);
        array::from_fn(|step| bearing(middle, Cell(((middle.index() + step) % CELLS) as u16)) as u8)
    });
    &TABLE
}

/// Appends `moves` to `choices`, each with the priority that tables give it.
pub fn rate(board: &Board, history: &History, moves: CellSet, choices: &mut Vec<Choice>) {
    let us = board.to_move();
    let policy = &Weights::of(board.rules().rule).heads(us).policy[situation(board)];
    let ([for_us, against_them], [from_ours, from_theirs]) = (&policy.of_shape, &policy.of_bearing);
    let bearings = bearings_by_difference();
    let theirs = board.played(1).unwrap_or_default();
    let ours = board.played(2).unwrap_or(theirs);
    let credit = history.of(us);
    choices.extend(moves.into_iter().map(|cell| {
        let from = |stone: Cell| usize::from(bearings[Cell(cell.0.wrapping_sub(stone.0)).index()]);
        let parts = [
            for_us[board.shape(us, cell).number()],
            against_them[board.shape(!us, cell).number()],
            credit[cell.index()] as i16,
            from_ours[from(ours)],
            from_theirs[from(theirs)],
        ];
        Choice::new(cell, parts.map(i32::from).iter().sum())
    }));
}

/// The likeliest first.
pub fn ranked(board: &Board, evaluation: &mut Evaluation, moves: CellSet) -> Vec<Choice> {
    let mut choices = Vec::new();
    rate(board, &History::new(), moves, &mut choices);
    evaluation.refine(board, &mut choices);
    choices.sort_unstable_by(|a, b| b.cmp(a));
    choices
}

/// Removes the likeliest choice from `start` on. Most nodes need only a few, so none sorts.
pub fn take_best(choices: &mut Vec<Choice>, start: usize) -> Option<Choice> {
    let rest = &choices[start..];
    let best = *rest.iter().max()?;
    let place = rest.iter().position(|&choice| choice == best)?;
    Some(choices.swap_remove(start + place))
}

/// How much less likely `choice` is than the favourite, as a natural logarithm.
pub fn surprise(favourite: i32, choice: Choice) -> f32 {
    (favourite - choice.priority()) as f32 / ORDER_UNIT as f32
}
