//! Reads commands while the brain thinks, and notes when each came.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use parlor_support::text::Lines;

use super::command::{Command, Parser};

const MOST_WAITING_COMMANDS: usize = 1000;
/// An `END` this soon after the line before it closes a script, which still wants its answers.
const SCRIPT_PACE: Duration = Duration::from_millis(100);
/// How long such a script's searches may go on. A manager waits about a second for the exit.
const SCRIPT_GRACE: Duration = Duration::from_millis(500);

pub struct Request {
    pub command: Command,
    pub turn: Turn,
}

pub struct Turn {
    /// When the command's first line came.
    pub began: Instant,
    /// Set by a later `YXSTOP` or `END`.
    pub stop: Arc<AtomicBool>,
}

pub struct Listener {
    requests: Receiver<io::Result<Request>>,
    dismissed: Arc<AtomicBool>,
}

impl Listener {
    pub fn start(input: impl Read + Send + 'static) -> Self {
        let (sender, requests) = mpsc::sync_channel(MOST_WAITING_COMMANDS);
        let dismissed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&dismissed);
        thread::spawn(move || {
            if let Err(error) = listen(input, &sender, &flag) {
                // Nobody is left to tell if the brain has gone.
                let _ = sender.send(Err(error));
            }
        });
        Self {
            requests,
            dismissed,
        }
    }

    pub fn next(&self) -> Option<io::Result<Request>> {
        self.requests.recv().ok()
    }

    /// The manager has sent `END`, and wants to hear no more.
    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Ordering::SeqCst)
    }
}

fn listen(
    input: impl Read,
    requests: &SyncSender<io::Result<Request>>,
    dismissed: &AtomicBool,
) -> io::Result<()> {
    let mut input = Lines::new(input);
    let mut parser = Parser::default();
    let mut stop = Arc::new(AtomicBool::new(false));
    let mut began = None;
    let mut last_heard = Instant::now();
    while let Some(line) = input.filled_line(Parser::LONGEST_LINE)? {
        if line.is_cut {
            input.rest().skip_until(b'\n')?;
        }
        let silence = last_heard.elapsed();
        last_heard = Instant::now();
        let turn = Turn {
            began: began.take().unwrap_or(last_heard),
            stop: Arc::clone(&stop),
        };
        let Some(command) = parser.take(&line) else {
            began = Some(turn.began);
            continue;
        };
        if matches!(command, Command::Stop) {
            std::mem::take(&mut stop).store(true, Ordering::SeqCst);
        }
        let is_end = matches!(command, Command::End);
        if requests.send(Ok(Request { command, turn })).is_err() {
            break;
        }
        if is_end {
            if silence < SCRIPT_PACE {
                thread::sleep(SCRIPT_GRACE);
            } else {
                dismissed.store(true, Ordering::SeqCst);
            }
            stop.store(true, Ordering::SeqCst);
            break;
        }
    }
    Ok(())
}
