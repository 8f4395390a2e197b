//! `parlor console`: each test starts its own on loopback.

#[path = "../../../src/console/client.rs"]
mod client;
mod gomoku;
mod guards;
mod play;
mod recovery;
mod rig;
mod starting;
