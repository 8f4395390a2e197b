//! The books of a match. The circuit says who buzzed; the referee says what that is worth.
//!
//! A [`Match`] is a pure fold of a journal of [`Record`]s over a [`Setup`]. To act, ask
//! [`Match::plan`], store the plan's record, [`Match::apply`] it, and send its command. Then, and
//! whenever the board has been out of reach, send [`Match::order_due`].

mod action;
mod amendment;
mod books;
mod ledger;
mod orders;
mod people;
mod press_order;
mod question;
mod refusal;
mod ruling;
mod setup;
mod sides;
mod statistics;
mod step;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

pub use action::{Action, Record};
pub use amendment::QuestionSheet;
pub use ledger::Entry;
pub use press_order::Press;
pub(crate) use press_order::seats_in;
pub use refusal::Refusal;
pub use setup::{LONGEST_BENCH, LONGEST_NAME, Reserve, Setup, TEAMS, preset_name, seats_per_side};
pub use sides::Side;
pub use statistics::Player;
pub use timeline::Match;
pub use view::View;
