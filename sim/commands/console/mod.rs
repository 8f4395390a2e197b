//! `parlor console`: each test starts its own on loopback.

mod gomoku;
mod guards;
mod play;
mod recovery;
mod rig;
mod starting;
