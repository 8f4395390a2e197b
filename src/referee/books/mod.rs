//! The books of a match. The circuit says who buzzed; the referee says what that is worth.
//!
//! A [`Match`] is a pure fold of a journal of [`Record`]s over a [`Setup`]. To act, ask
//! [`Match::plan`], store the plan's record, [`Match::apply`] it, and send its command. Then, and
//! whenever the board has been out of reach, send [`Match::order_due`].

mod action;
mod amendment;
mod bonus;
mod books;
mod dealing;
mod format;
mod ledger;
mod orders;
mod people;
mod presets;
mod press_order;
mod question;
mod record;
mod refusal;
mod ruling;
mod script;
mod setup;
mod sides;
mod statistics;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod view;

pub use action::Action;
pub use amendment::{FromPacket, QuestionSheet};
pub use format::{Format, Overtime};
pub use ledger::{Entry, EntryKind};
pub use presets::MatchPreset;
pub use press_order::Press;
pub use record::{Deed, Record};
pub use refusal::Refusal;
pub use script::Script;
pub use setup::{LONGEST_BENCH, LONGEST_NAME, Reserve, Setup, TEAMS, seats_per_side};
pub use sides::Side;
pub use statistics::Player;
pub use timeline::Match;
pub use view::View;
