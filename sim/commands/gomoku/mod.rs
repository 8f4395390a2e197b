//! `parlor gomoku`, as its users run it.

mod botzone;
mod folder;
mod gomocup;
mod play;
mod tournament;
