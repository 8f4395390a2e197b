//! Where a match stands, and what each record does to it. The books know nothing of undo.
//!
//! The files build on one another in this order: the parts, `state`, `sides`, `periods`, `bonus`,
//! `verdicts`, `dealing`, `sheet`, `editing`, `following`, `admission` and `deeds`.

mod admission;
mod bonus;
mod dealing;
mod deeds;
mod editing;
mod following;
mod ledger;
mod people;
mod periods;
mod press_order;
mod question;
mod script;
mod sheet;
mod sides;
mod state;
mod statistics;
mod verdicts;

pub use bonus::BonusPart;
pub use following::is_rebound;
pub use ledger::{Entry, EntryKind};
pub use periods::Period;
pub use press_order::Press;
#[cfg(test)]
pub use press_order::PressClass;
pub use question::Buzz;
pub use script::{Script, Shown};
pub use sheet::{FromPacket, QuestionSheet};
pub use sides::Side;
pub use state::Books;
pub use statistics::Player;
