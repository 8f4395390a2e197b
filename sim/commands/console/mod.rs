//! `parlor console`: each test starts its own on loopback.

mod corrections;
mod gomoku;
mod guards;
mod packets;
mod phones;
mod play;
#[cfg(unix)]
mod port;
mod recovery;
mod rig;
mod starting;
