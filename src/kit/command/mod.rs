//! The commands that `parlor` shares with a design's own program, and what all commands share.

pub mod boards;
pub mod build;
pub mod choice;
pub mod failure;
pub mod flash;
pub mod out_folder;
pub mod progress;
pub mod prove;
pub mod table;
mod target;
