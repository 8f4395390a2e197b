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
pub mod virtual_board;

#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use parlor_hdl::spec::link::{Event, State};
use serde::{Deserialize, Serialize};

pub use client::Client;
pub use conversation::LONGEST_TRANSIT;
pub use outage::Outage;
use probe::reach;
pub use probe::{Probe, probe};
pub use serial::SerialLink;

/// Bytes to and from a circuit. An error tells the host what to do, and a later call tries again.
pub trait Link: Send {
    fn send(&mut self, bytes: &[u8]) -> Result<()>;

    /// The bytes that have arrived. If there are none, it waits up to `wait` for some.
    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>>;

    /// What it means if nothing arrives.
    fn silence(&self) -> Outage {
        Outage::Silent
    }
}

/// A place in a board's events. A client that resumes from it misses none and repeats none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub session: u32,
    pub next_event: u16,
}

/// Each `cursor` is the place after its update.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    Event {
        event: Event,
        cursor: Cursor,
    },
    /// The state has changed, or the link is up. Every event before it has been delivered.
    State(State),
    /// The board's numbering began afresh, or it is a board that we had not claimed.
    Restarted {
        cursor: Cursor,
    },
    /// More happened than the board keeps.
    Gap {
        lost: u16,
        cursor: Cursor,
    },
    /// Why the board is out of reach. The next `State` means that it is back.
    Down(Outage),
}
