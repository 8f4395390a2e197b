//! A match in play: a pure fold of a journal of records over a setup.
//!
//! To act, ask [`Match::plan`], store and [`Match::apply`] the plan's records, and send its command.
//! Each event of the board goes through [`Match::witness`]. After either, do what [`Match::due`]
//! says until it says nothing.

mod fold;
mod requests;
mod step;
mod sync;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod view;

pub use fold::Match;
pub use sync::Due;
pub use view::View;
