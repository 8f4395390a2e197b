//! `parlor build`, `flash`, `doctor` and `manual`. No test can reach a real programmer.
#![cfg(unix)]

mod build;
mod doctor;
mod flash;
pub mod machine;
mod manual;
mod other_boards;
mod programmers;
