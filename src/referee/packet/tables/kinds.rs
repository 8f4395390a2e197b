//! Cells that say what kind of question their row holds.

use super::headings::{is_among, keyword};
use crate::packet::rounds;

const BOWL_ROWS: [(BowlRow, &str); 3] = [
    (BowlRow::Tossup, "tossup tu t"),
    (BowlRow::Leadin, "leadin 导语 導語"),
    (BowlRow::Part, "bonus part bonuspart b 奖励题 獎勵題"),
];

/// In bytes. A longer cell names no kind of round.
const LONGEST_KIND: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BowlRow {
    Tossup,
    Leadin,
    Part,
}

pub fn names_a_kind(cell: &str) -> bool {
    cell.len() <= LONGEST_KIND && (bowl_row(cell).is_some() || rounds::named(cell).is_some())
}

pub fn bowl_row(cell: &str) -> Option<BowlRow> {
    let word = keyword(cell).replace(char::is_numeric, "");
    let found = BOWL_ROWS.into_iter().find(|it| is_among(it.1, &word));
    found.map(|it| it.0)
}
