//! The benchmarks' end of a connection to the console.

use std::net::{SocketAddr, TcpStream};

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::socket::{Socket, TIMEOUT};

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
