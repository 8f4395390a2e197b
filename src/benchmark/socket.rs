//! A WebSocket to the console. The tests share this file.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::Value;
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

pub const TIMEOUT: Duration = Duration::from_secs(60);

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
        let (started, mut last) = (Instant::now(), Value::Null);
        while started.elapsed() < TIMEOUT {
            if let Message::Text(text) = self.0.read()? {
                let message: Value = serde_json::from_str(&text)?;
                match message["type"] == kind {
                    true if wanted(&message) => return Ok(message),
                    true => last = message,
                    false => {}
                }
            }
        }
        bail!("the awaited {kind} message did not come; the last was {last}")
    }
}
