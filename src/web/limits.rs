//! How much the console takes from its clients. `docs/hosting/console-api.md` lists these for users.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const HEAD_BYTES: usize = 32 * 1024;
pub const BODY_BYTES: usize = 256 * 1024;
/// The routes that take a file, from a client with control, and the most that they take.
pub const FILE_ROUTES: [(&str, usize); 3] = [
    ("/api/roster", 8 * 1024 * 1024),
    ("/api/packet", parlor_referee::packet::MOST_FILE_BYTES),
    ("/api/gomoku/judge", parlor_gomoku::record::MOST_BYTES),
];
pub const MESSAGE_BYTES: usize = 1024;
pub const KEY_BYTES: usize = 128;

/// How often a socket that asks for it is told that the console is still there.
pub const BEAT: Duration = Duration::from_secs(1);

/// Viewers and controllers are counted apart, so that a full hall leaves the host a socket.
pub const VIEWERS: usize = 100;
pub const CONTROLLERS: usize = 16;
/// Those with a seat, and those looking for one. For one more, a phone with no seat makes way.
pub const PHONES: usize = 88;
/// Sockets beyond those, in which a phone can say who it is.
pub const ARRIVING_PHONES: usize = 16;

pub const TOKEN_BYTES: RangeInclusive<usize> = 16..=64;
/// A phone that takes longer over a ping is dropped.
pub const PHONE_SILENCE: Duration = Duration::from_secs(4);
/// The least time between one phone's changes of seat.
pub const SEAT_CHANGE: Duration = Duration::from_millis(250);

/// From this computer, and again from all others together. It is more than the sockets can take
/// up, which leaves room for requests.
pub const CONNECTIONS: usize = 240;
pub const CONNECTIONS_A_DEVICE: usize = 32;

/// One running and the rest waiting. All of them together end well within `Timeouts::exchange`.
pub const SEARCHES: usize = 4;

/// How long the console waits for a client, or for the Gomoku engine.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For a request's head, and again for its body.
    pub request: Duration,
    /// For a request and the whole of its response.
    pub exchange: Duration,
    /// For a socket to take a message, or to answer a ping.
    pub socket: Duration,
    /// The most that a request may ask the engine to think.
    pub search: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        let search = Duration::from_secs(10);
        Self {
            request: Duration::from_secs(5),
            // It outlasts a full queue of the longest searches.
            exchange: search * (SEARCHES as u32 + 2),
            socket: Duration::from_secs(15),
            search,
        }
    }
}
