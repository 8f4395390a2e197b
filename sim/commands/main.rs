//! The `parlor` command, run as a user runs it.

mod battle;
mod battle_run;
mod bench;
mod classroom;
mod console;
#[cfg(unix)]
mod dialogue;
mod engines;
mod flow;
mod gomoku;
mod grading;
#[cfg(target_os = "linux")]
mod grading_machine;
mod in_folder;
#[cfg(target_os = "linux")]
mod interrupts;
mod lab_batch;
mod lab_page;
mod matches;
mod nim;
mod nim_family;
#[cfg(unix)]
mod nim_port;
#[cfg(unix)]
mod own_work;
mod piped;
#[cfg(unix)]
mod plugged_board;
mod prove;
mod questions;
#[cfg(unix)]
mod selftest;
mod sim;
mod traces;
mod unread;
