//! The benchmarks' end of a connection to the console.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serde_json::Value;
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Client {
    address: SocketAddr,
    agent: ureq::Agent,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let config = ureq::Agent::config_builder().proxy(None);
        let agent = config.timeout_global(Some(TIMEOUT)).build().into();
        Self { address, agent }
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let request = self.agent.post(format!("http://{}{path}", self.address));
        let reply = request
            .content_type("application/json")
            .send(body.to_string())?;
        Ok(serde_json::from_reader(reply.into_body().into_reader())?)
    }

    pub fn socket(&self, path: &str) -> Result<Socket> {
        let stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        let opened = tungstenite::client(format!("ws://{}{path}", self.address), stream);
        Ok(Socket(opened.map_err(|error| anyhow!("{error}"))?.0))
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// A second handle, for a thread that only sends.
    pub fn sender(&self) -> Result<Self> {
        let stream = self.0.get_ref().try_clone()?;
        Ok(Self(WebSocket::from_raw_socket(stream, Role::Client, None)))
    }

    pub fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string()))?)
    }

    /// Reads up to the next message of the type `kind` that is `wanted`.
    pub fn until(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline {
            if let Message::Text(text) = self.0.read()? {
                let message: Value = serde_json::from_str(&text)?;
                if message["type"] == kind && wanted(&message) {
                    return Ok(message);
                }
            }
        }
        Err(anyhow!("the console sent no such {kind} message"))
    }
}
