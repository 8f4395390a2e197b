//! An outside engine's process. Threads work its pipes, so nothing that it does can block us.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlor_support::process::ProcessGroup;
use parlor_support::text::Lines;

use super::fault::{Fault, FaultKind, quote};

/// Between one request and the next.
const OUTPUT_MEGABYTES: u64 = 2;
const LONGEST_COMPLAINT: usize = 1000;
/// How often a wait looks for a stop or a dead engine.
const POLL: Duration = Duration::from_millis(20);

enum Event {
    Asked(Instant),
    Line(Instant, String),
    Flooded,
    Closed,
}

/// Dropping it kills the engine and its children.
pub struct Process {
    group: ProcessGroup,
    requests: Sender<String>,
    events: Receiver<Event>,
    asked: Instant,
    output_bytes: Arc<AtomicU64>,
    /// The last line of standard error, and the thread that keeps it.
    complaint: (Arc<Mutex<String>>, JoinHandle<()>),
    stop: Arc<AtomicBool>,
}

impl Process {
    pub fn spawn(
        program: &str,
        arguments: &[String],
        stop: &Arc<AtomicBool>,
    ) -> Result<Self, Fault> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(&mut command)
            .map_err(|error| FaultKind::Crash.because(format!("it cannot be run: {error}")))?;
        let input = group.leader.stdin.take().expect("it is piped");
        let output = group.leader.stdout.take().expect("it is piped");
        let errors = group.leader.stderr.take().expect("it is piped");

        let (requests, to_write) = mpsc::channel();
        let (sender, events) = mpsc::channel();
        let (asked, bytes) = (sender.clone(), Arc::new(AtomicU64::new(0)));
        let complaint = Arc::new(Mutex::new(String::new()));
        let (output_bytes, last_line) = (bytes.clone(), complaint.clone());
        thread::spawn(move || write_requests(input, &to_write, &asked));
        thread::spawn(move || sender.send(read_lines(output, &bytes, &sender)));
        let listener = thread::spawn(move || keep_last_line(errors, &last_line));
        Ok(Self {
            group,
            requests,
            events,
            asked: Instant::now(),
            output_bytes,
            complaint: (complaint, listener),
            stop: stop.clone(),
        })
    }

    /// Sends lines, and starts the time for their answer.
    pub fn ask(&mut self, lines: &[String]) {
        self.output_bytes.store(0, Ordering::Relaxed);
        self.asked = Instant::now();
        // An engine that has closed its input shows that by not answering.
        let _ = self.requests.send(lines.join("\r\n") + "\r\n");
    }

    /// The next line, and how long after the request it was read from the pipe.
    pub fn line(&mut self, allowed: Duration) -> Result<(String, Duration), Fault> {
        while !self.stop.load(Ordering::Relaxed) {
            let left = allowed.saturating_sub(self.asked.elapsed());
            match self.events.recv_timeout(left.min(POLL)) {
                Ok(Event::Asked(at)) => self.asked = at,
                Ok(Event::Line(at, line)) => {
                    let elapsed = at.saturating_duration_since(self.asked);
                    if elapsed > allowed {
                        break;
                    }
                    return Ok((line, elapsed));
                }
                Ok(Event::Flooded) => {
                    let detail = format!("it wrote over {OUTPUT_MEGABYTES} MB for one request");
                    return Err(FaultKind::Crash.because(detail));
                }
                Ok(Event::Closed) => return Err(self.crash()),
                Err(_) if left.is_zero() => break,
                // A dead engine's children may be holding its output open.
                Err(_) if matches!(self.group.leader.try_wait(), Ok(Some(_))) => {
                    _ = self.group.end()
                }
                Err(_) => {}
            }
        }
        Err(Fault::late(allowed))
    }

    fn crash(&mut self) -> Fault {
        let status = self.group.end();
        let (complaint, listener) = &self.complaint;
        if !listener.is_finished() {
            thread::sleep(POLL);
        }
        let mut detail = "it ended".to_owned();
        if let Some(status) = status {
            detail += &format!(" ({status})");
        }
        let line = complaint.lock();
        if !line.is_empty() {
            detail += &format!(", saying {}", quote(&line));
        }
        FaultKind::Crash.because(detail)
    }
}

fn write_requests(mut input: impl Write, requests: &Receiver<String>, events: &Sender<Event>) {
    for request in requests {
        let is_heard = events.send(Event::Asked(Instant::now())).is_ok();
        if !is_heard || input.write_all(request.as_bytes()).is_err() {
            return;
        }
    }
}

/// Returns why it stopped.
fn read_lines(output: impl Read, bytes_since_request: &AtomicU64, events: &Sender<Event>) -> Event {
    let limit = OUTPUT_MEGABYTES * 1_000_000;
    let mut output = Lines::new(output);
    while let Ok(Some(line)) = output.line(limit as usize) {
        // Blank lines count too, or an engine could flood us with them.
        let bytes = line.text.len() as u64 + 1;
        if bytes_since_request.fetch_add(bytes, Ordering::Relaxed) + bytes >= limit {
            return Event::Flooded;
        }
        let text = line.text.trim().to_owned();
        if !text.is_empty() && events.send(Event::Line(Instant::now(), text)).is_err() {
            break;
        }
    }
    Event::Closed
}

fn keep_last_line(errors: impl Read, last: &Mutex<String>) {
    let mut errors = Lines::new(errors);
    while let Ok(Some(line)) = errors.filled_line(LONGEST_COMPLAINT) {
        *last.lock() = line.text;
    }
}
