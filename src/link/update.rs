//! What a client tells of its board.

use parlor_hdl::spec::link::{Event, State};
use serde::{Deserialize, Serialize};

use super::Outage;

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
