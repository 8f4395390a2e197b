//! `parlor gomoku`, as its users run it.

mod botzone;
mod folder;
mod faults;
mod gomocup;
mod play;
mod tournament;
