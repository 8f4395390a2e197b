//! `parlor gomoku`, as its users run it.

mod botzone;
mod faults;
mod folder;
mod gomocup;
mod play;
mod review;
mod stream;
mod tournament;
