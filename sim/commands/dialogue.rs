//! A command that is answered as it asks. Its output and errors come as one text, as on a terminal.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills the process.
pub struct Dialogue {
    pub process: Child,
    said: Receiver<u8>,
}

impl Dialogue {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        let process = command.stdin(Stdio::piped()).spawn().unwrap();
        let (sender, said) = mpsc::channel();
        let mut bytes = io::BufReader::new(reader).bytes().map_while(Result::ok);
        thread::spawn(move || bytes.try_for_each(|byte| sender.send(byte)));
        Self { process, said }
    }

    #[track_caller]
    pub fn until(&mut self, wanted: &str) {
        let text = self.read(|text| text.ends_with(wanted.as_bytes()));
        assert!(text.ends_with(wanted), "no {wanted:?} in: {text}");
    }

    pub fn say(&mut self, line: &str) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Expects the exit code `code`, and gives what had not been read.
    #[track_caller]
    pub fn finish(mut self, code: i32) -> String {
        let text = self.read(|_| false);
        assert_eq!(self.process.wait().unwrap().code(), Some(code), "{text}");
        text
    }

    #[track_caller]
    fn read(&mut self, is_enough: impl Fn(&[u8]) -> bool) -> String {
        let mut text = Vec::new();
        while !is_enough(&text) {
            match self.said.recv_timeout(PATIENCE) {
                Ok(byte) => text.push(byte),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("it hangs after: {}", String::from_utf8_lossy(&text)),
            }
        }
        String::from_utf8(text).unwrap()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
