//! Matches as other programs take them.

mod qbj;
#[cfg(test)]
mod qbj_tests;
mod report;
mod sheet;

pub use qbj::{QbjError, qbj};
pub use report::{Report, Summary};
pub use sheet::{Language, matches_sheet, players_sheet, score_line};
