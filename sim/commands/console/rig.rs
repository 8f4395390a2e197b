//! A console in a folder of its own.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use parlor_testing::console_client::{Client, Socket};
use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Folder(TempDir);

/// Dropping it kills the process, with SIGKILL where there is such a thing.
pub struct Console {
    pub process: Child,
    client: Client,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(&self.0).arg("console").args(args);
        // Tests run under `nohup` would hand it down, and the console would outlive a hang-up.
        #[cfg(unix)]
        // SAFETY: `signal` is async-signal-safe.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        command
    }

    pub fn start(&self, args: &[&str]) -> Console {
        let mut command = self.command(&[&["--json", "--listen", "127.0.0.1:0"], args].concat());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let links: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        let client = Client::new(links["address"].as_str().unwrap().parse().unwrap());
        Console { process, client }
    }

    /// Expects the exit code `code`, and gives the error.
    #[track_caller]
    pub fn fail(&self, args: &[&str], code: i32) -> String {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let run = command.timeout(Duration::from_secs(30)).assert().code(code);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    }
}

impl Console {
    /// A socket with control, once the link is up.
    pub fn host(&self) -> Socket {
        let mut socket = self.socket("/api/live?control").unwrap();
        socket.until("desk", |desk| desk["link"] == "up").unwrap();
        socket
    }

    pub fn get(&self, path: &str) -> Value {
        let reply = self.request("GET", path, b"").unwrap();
        assert_eq!(reply.status, 200, "{}", reply.body);
        serde_json::from_str(&reply.body).unwrap()
    }

    pub fn desk(&self) -> Value {
        let mut socket = self.socket("/api/live").unwrap();
        socket.until("desk", |_| true).unwrap()
    }

    /// Between two teams, with 10 points for a right answer and −10 for a wrong one.
    pub fn new_match(&self) -> Value {
        let presets = self.get("/api/presets");
        let mut presets = presets.as_array().unwrap().iter();
        let mut setup = (presets
            .find(|setup| setup["preset"] == "two_teams")
            .cloned())
        .unwrap();
        setup["players"][1] = json!("=李雷");
        self.post("/api/match", &setup).unwrap()
    }

    pub fn act(&self, action: Value) -> Value {
        self.post("/api/action", &action).unwrap()
    }
}

impl Deref for Console {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn with(client: &Client, name: &'static str, value: &str) -> Client {
    let mut client = client.clone();
    client.headers.push((name, value.to_owned()));
    client
}

/// The status and the code, as in "404 not_found".
pub fn refusal(client: &Client, method: &str, path: &str, body: &str) -> String {
    let reply = client.request(method, path, body.as_bytes()).unwrap();
    let error: Value = serde_json::from_str(&reply.body).unwrap();
    assert!(error["message"].is_string(), "{error}");
    format!("{} {}", reply.status, error["code"].as_str().unwrap())
}

pub fn set(socket: &mut Socket, contact: Value, closed: bool) {
    let message = json!({"contact": contact, "closed": closed});
    socket.send(&message).unwrap();
}

/// Taps a seat's button, and gives the desk that awaits its answer.
pub fn buzz(socket: &mut Socket, seat: usize) -> Value {
    set(socket, json!({"seat": seat}), true);
    set(socket, json!({"seat": seat}), false);
    let buzzed = |desk: &Value| desk["match"]["buzz"]["seat"] == seat;
    socket.until("desk", buzzed).unwrap()
}

pub fn scores(desk: &Value) -> [i64; 2] {
    [0, 1].map(|side| desk["match"]["sides"][side]["score"].as_i64().unwrap())
}

#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed().as_secs() < 60, "it never came to pass");
        thread::sleep(Duration::from_millis(20));
    }
}
