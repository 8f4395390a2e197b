//! The person at the keyboard. Prompts go to standard error, which leaves the output to the report.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use parlor_link::selftest::{Person, Prompt, Reply};
use parlor_support::interrupt::stop_flag;
use parlor_support::text::Lines;

const MOST_LINES_AHEAD: usize = 64;

pub struct Terminal {
    replies: Receiver<Reply>,
    /// The end of the input, if it came among lines that were dropped.
    ended: Option<Reply>,
    interrupted: Arc<AtomicBool>,
}

impl Terminal {
    pub fn open() -> Self {
        let interrupted = stop_flag();
        let (sender, replies) = mpsc::sync_channel(MOST_LINES_AHEAD);
        thread::spawn(move || read_replies(&sender));
        Self {
            replies,
            ended: None,
            interrupted,
        }
    }
}

fn read_replies(sender: &SyncSender<Reply>) -> Option<()> {
    let mut lines = Lines::new(io::stdin());
    let reason = loop {
        match lines.reply() {
            Ok(Some(line)) => sender.send(Reply::Typed(line)).ok()?,
            Ok(None) => break "the input ended".to_owned(),
            Err(error) => break format!("{error:#}"),
        }
    };
    sender.send(Reply::Ended(reason)).ok()
}

impl Person for Terminal {
    fn tell(&mut self, text: &str) {
        // With nowhere to print, the test still ends and puts the rules back.
        let _ = writeln!(io::stderr(), "{text}");
    }

    fn ask(&mut self, prompt: &Prompt) {
        // A key that was pressed twice must not answer the next question. A script is left whole.
        if io::stdin().is_terminal() {
            let mut early = self.replies.try_iter();
            let ended = early.find(|reply| matches!(reply, Reply::Ended(_)));
            self.ended = self.ended.take().or(ended);
        }
        self.tell(&prompt.to_string());
    }

    fn reply(&mut self) -> Option<Reply> {
        self.ended.clone().or_else(|| self.replies.try_recv().ok())
    }

    fn has_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}
