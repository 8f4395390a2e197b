//! A real console with its virtual board, and the host's connection to it.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::Result;
use parlor_hdl::spec::rules::Preset;
use parlor_referee::Setup;
use parlor_web::{AppState, Console};
use serde_json::json;

use super::client::Client;
use super::scratch::in_scratch_folder;
use super::socket::Socket;

/// Runs `work` against a new console that has begun a match.
pub fn with_console<T>(work: impl FnOnce(Host) -> Result<T>) -> Result<T> {
    in_scratch_folder(|folder| {
        let listener = parlor_web::listen((Ipv4Addr::LOCALHOST, 0).into())?;
        let app = AppState::open(&folder.join("bench.db"), None, listener.local_addr()?)?;
        let console = Console::start(listener, app)?;
        work(Host::begin(Client::new(console.address()))?)
    })
}

pub struct Host {
    pub client: Client,
    pub socket: Socket,
}

impl Host {
    fn begin(client: Client) -> Result<Self> {
        let mut socket = client.socket("/api/live?control")?;
        socket.until("desk", |desk| desk["link"] == "up")?;
        client.post("/api/match", &json!(Setup::new(Preset::Singles)))?;
        Ok(Self { client, socket })
    }

    pub fn act(&self, kind: &str) -> Result<Duration> {
        let started = Instant::now();
        self.client.post("/api/action", &json!({"type": kind}))?;
        Ok(started.elapsed())
    }

    pub fn set_seat(&mut self, seat: usize, closed: bool) -> Result<()> {
        (self.socket).send(&json!({"contact": {"seat": seat}, "closed": closed}))
    }
}
