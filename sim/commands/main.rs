//! The `parlor` command, run as a user runs it.

mod battle;
mod bench;
mod console;
mod engines;
mod flow;
mod gomoku;
mod matches;
mod nim;
mod piped;
mod prove;
mod sim;
mod traces;
