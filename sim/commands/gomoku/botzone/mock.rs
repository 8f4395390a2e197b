//! A stand-in for Botzone's local-AI API on loopback, which gives set answers in order.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub const SECRET: &str = "hushhush42";
/// Closes the connection without a word.
pub const DROP: String = String::new();

pub struct Mock {
    pub url: String,
    heard: Receiver<String>,
}

pub fn answer(status: u16, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {status} {SECRET}\r\nLocation: /{SECRET}\r\nConnection: close\r\n\
         Content-Length: {length}\r\n\r\n{body}"
    )
}

impl Mock {
    /// Once `answers` run out, it refuses the client, which then stops.
    pub fn start(answers: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (sender, heard) = mpsc::channel();
        thread::spawn(move || {
            for answer in answers.into_iter().chain([answer(401, SECRET)]) {
                let (mut stream, _) = listener.accept().unwrap();
                // The test or the client may have gone by now.
                let _ = sender.send(summary(&stream));
                let _ = stream.write_all(answer.as_bytes());
            }
        });
        let url = format!("http://{address}/api/user/{SECRET}/localai");
        Self { url, heard }
    }

    /// Each request's route and `X-` headers.
    pub fn requests(&self) -> Vec<String> {
        self.heard.try_iter().collect()
    }
}

fn summary(stream: &TcpStream) -> String {
    let mut reader = BufReader::new(stream);
    if !reader.fill_buf().unwrap().starts_with(b"GET ") {
        return "not HTTP".to_owned();
    }
    let mut lines = reader.lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    let route = first.replace(&format!("GET /api/user/{SECRET}/"), "");
    let headers = lines.take_while(|line| !line.is_empty());
    let mut parts: Vec<_> = headers.filter(|line| line.starts_with("x-")).collect();
    parts.sort();
    parts.insert(0, route.replace(" HTTP/1.1", ""));
    parts.join("; ")
}
