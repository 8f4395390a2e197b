//! The books of a match. The circuit says who buzzed; the referee says what that is worth.
//!
//! A [`Match`] is a pure fold of a journal of [`Record`]s over a [`Setup`]. To act, ask
//! [`Match::plan`], store the plan's record, [`Match::apply`] it, and then send its commands.

mod action;
#[cfg(test)]
mod circuit_tests;
mod fold;
mod ledger;
mod plan;
mod press_order;
mod refusal;
mod setup;
mod statistics;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Record};
pub use fold::Match;
pub use ledger::Entry;
pub use press_order::Press;
pub(crate) use press_order::seats_in;
pub use refusal::Refusal;
pub use setup::{LONGEST_NAME, Setup, TEAMS, preset_name, seats_per_side};
pub use statistics::Player;
pub use view::{Side, View};
