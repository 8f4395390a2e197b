//! A blocking client of the console, which can also send what no browser would.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tungstenite::{ClientRequestBuilder, HandshakeError};

#[path = "../../src/benchmark/socket.rs"]
mod socket;

pub use socket::Socket;
use socket::TIMEOUT;

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    /// Sent with every request. A `Host` among them replaces the usual one.
    pub headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        let headers = Vec::new();
        Self { address, headers }
    }

    pub fn connect(&self) -> Result<TcpStream> {
        let stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        Ok(stream)
    }

    fn host(&self) -> String {
        let chosen = self.headers.iter().find(|(name, _)| *name == "Host");
        chosen.map_or_else(|| self.address.to_string(), |(_, host)| host.clone())
    }

    fn other_headers(&self) -> impl Iterator<Item = &(&'static str, String)> {
        self.headers.iter().filter(|(name, _)| *name != "Host")
    }

    /// Sends a request, and leaves its reply to be read.
    pub fn send(&self, method: &str, path: &str, body: &[u8]) -> Result<TcpStream> {
        let (host, length) = (self.host(), body.len());
        let mut head = format!(
            "{method} {path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\
             Content-Type: application/json\r\n"
        );
        for (name, value) in self.other_headers() {
            head += &format!("{name}: {value}\r\n");
        }
        let mut stream = self.connect()?;
        stream.write_all(&[head.as_bytes(), b"\r\n", body].concat())?;
        Ok(stream)
    }

    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply> {
        let mut text = String::new();
        self.send(method, path, body)?.read_to_string(&mut text)?;
        let (head, body) = text.split_once("\r\n\r\n").context("there was no reply")?;
        Ok(Reply {
            status: head.split(' ').nth(1).unwrap_or_default().parse()?,
            head: head.to_owned(),
            body: body.to_owned(),
        })
    }

    /// Fails unless the console agrees.
    pub fn post(&self, path: &str, body: &Value) -> Result<Value> {
        let Reply { status, head, body } =
            self.request("POST", path, body.to_string().as_bytes())?;
        ensure!(status == 200, "{path} was refused: {head}\n{body}");
        Ok(serde_json::from_str(&body)?)
    }

    /// A refusal's message is its status.
    pub fn socket(&self, path: &str) -> Result<Socket> {
        let mut request = ClientRequestBuilder::new(format!("ws://{}{path}", self.host()).parse()?);
        for (name, value) in self.other_headers() {
            request = request.with_header(*name, value);
        }
        match tungstenite::client(request, self.connect()?) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                bail!("{}", reply.status().as_u16())
            }
            Err(error) => bail!("{error}"),
        }
    }
}
