//! `parlor gomoku`, as its users run it.

mod botzone;
mod gomocup;
mod play;
mod tournament;
