//! Internal to parlor: Peking University's Warcraft exercise, final version. A [`War`] yields typed
//! events, and printing, checking and drawing are built on those. A [`Hunt`] runs a student's
//! program, and finds a small input that it gets wrong.
//!
//! `rules.md` states each `Rule`, and a function of the same name applies it.

mod case;
mod chart;
mod check;
mod corner;
mod economy;
mod event;
mod explanation;
mod fighting;
mod finding;
mod generator;
mod headquarters;
mod hunt;
mod kind;
mod map;
mod marching;
mod printer;
mod program;
mod rule;
mod shooting;
mod shrink;
#[cfg(test)]
mod tests;
mod war;
mod warrior;
mod weapons;
mod wording;

pub use case::{Case, MOST_CASES, read_cases, write_cases};
pub use chart::chart;
pub use check::{Comparison, Difference, check};
pub use event::{Event, Time};
pub use finding::{Finding, HuntReport};
pub use generator::random_cases;
pub use hunt::{Hunt, HuntProgress};
pub use printer::{Printer, Ties};
pub use program::Program;
pub use war::War;
pub use wording::note_on_ties;
