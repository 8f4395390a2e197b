//! Internal to parlor: the computer's end of the link, and what is done over it without a match.
//! `docs/board/link.md` describes the protocol.

mod client;
mod conversation;
mod discovery;
mod locator;
pub mod nim;
mod outage;
mod probe;
mod refusal;
pub mod selftest;
mod serial;
mod transport;
mod update;
pub mod virtual_board;

#[cfg(test)]
mod tests;

pub use client::Client;
pub use conversation::LONGEST_TRANSIT;
pub use outage::Outage;
use probe::reach;
pub use probe::{Probe, probe};
pub use serial::SerialLink;
pub use transport::Link;
pub use update::{Cursor, Update};
