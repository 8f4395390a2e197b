//! Matches as other programs take them.

mod report;
mod sheet;

pub use report::{Report, Summary};
pub use sheet::{Cell, Language, Sheet, score_line};
