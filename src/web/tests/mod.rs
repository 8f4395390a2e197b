//! What the command line cannot arrange on loopback: the secret, short deadlines, and a board at
//! the far end of a cable. The rest is in `sim/commands/console`.

mod bodies;
#[cfg(unix)]
mod cable;
mod deadlines;
mod early_board;
mod nim;
mod page_types;
mod searching;
mod secret;

use std::net::Ipv4Addr;
use std::time::Duration;

use tempfile::TempDir;

use super::{Access, AppState, Console, Timeouts, listen};
use parlor_link::Link;
use parlor_testing::console_client::Client;

const NEVER: Duration = Duration::from_secs(3600);
const ENDLESS: Timeouts = Timeouts {
    request: NEVER,
    exchange: NEVER,
    socket: NEVER,
    search: NEVER,
};

fn start(
    folder: &TempDir,
    board: Option<Box<dyn Link>>,
    access: Access,
    timeouts: Timeouts,
) -> (Console, Client) {
    let listener = listen((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let app = AppState::open(
        &folder.path().join("test.db"),
        board,
        listener.local_addr().unwrap(),
    )
    .unwrap();
    let console = Console::serve(listener, app, access, timeouts).unwrap();
    let client = Client::new(console.address());
    (console, client)
}

/// A console whose virtual board has answered.
fn linked(folder: &TempDir) -> (Console, Client) {
    let (console, client) = start(folder, None, Access::Loopback, Timeouts::default());
    let mut socket = client.socket("/api/live").unwrap();
    socket.until("desk", |desk| desk["link"] == "up").unwrap();
    (console, client)
}
