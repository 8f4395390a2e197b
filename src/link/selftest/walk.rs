//! A self-test under way: it follows the board, and gets answers from the person.

use std::time::Duration;

use anyhow::anyhow;
use parlor_hdl::spec::link::{Command, Standing, State};
use parlor_support::text::{fold, quote};

use super::board::Board;
use super::control::Control;
use super::person::{Person, Prompt, Reply};
use super::report::{Check, Finding, Report};
use crate::Update;

/// The longest wait for the board before the person is heard.
pub const POLL: Duration = Duration::from_millis(20);
/// More in a row come from a program, and not from a person.
const MOST_SLIPS: usize = 20;

pub type Step<T = ()> = Result<T, Stop>;

/// Why the test cannot go on.
pub enum Stop {
    Link(anyhow::Error),
    Early(String),
}

impl Stop {
    pub fn enter_in(self, report: &mut Report) {
        report.stopped = Some(match self {
            Self::Early(reason) => reason,
            Self::Link(error) => {
                let advice = "Mend that, or run `parlor doctor`. With no board, try `parlor \
                              selftest --virtual`.";
                report.enter(Check::Link, Finding::failed(format!("{error:#}"), advice));
                "the board is out of reach".to_owned()
            }
        });
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Link(error)
    }
}

/// What a person types when the board has not done what they were asked to make it do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GaveUp {
    Tried,
    Skip,
}

pub struct Walk<'a> {
    pub board: &'a mut dyn Board,
    pub person: &'a mut dyn Person,
    pub report: &'a mut Report,
    pub state: State,
    /// As of the last event, which may be ahead of the state.
    standing: Standing,
    /// The controls that have acted since this was last emptied, in order.
    pub heard: Vec<Control>,
    /// When the clock moved, and to what, since this was last emptied.
    pub countdown: Vec<(Duration, u8)>,
    pub stuck: Vec<Control>,
    /// Each seat's button that is known to win, and the seat that it wins for.
    pub winners: Vec<(Control, u8)>,
    slips: usize,
}

impl<'a> Walk<'a> {
    pub fn begin(
        board: &'a mut dyn Board,
        person: &'a mut dyn Person,
        report: &'a mut Report,
    ) -> Step<Self> {
        let state = board.command(Command::Ask)?;
        board.updates(Duration::ZERO);
        report.enter(Check::Link, Finding::passed(""));
        Ok(Self {
            board,
            person,
            report,
            state,
            standing: state.standing,
            heard: Vec::new(),
            countdown: Vec::new(),
            stuck: Vec::new(),
            winners: Vec::new(),
            slips: 0,
        })
    }

    pub fn command(&mut self, command: Command) -> Step {
        self.board.command(command)?;
        self.follow(Duration::ZERO)
    }

    pub fn wait(&mut self, length: Duration) -> Step {
        let end = self.board.now() + length;
        while self.board.now() < end {
            self.follow(POLL)?;
        }
        Ok(())
    }

    /// Takes in what the board has said, or says within `wait`.
    pub fn follow(&mut self, wait: Duration) -> Step {
        if self.person.has_interrupted() {
            return Err(Stop::Early("interrupted".to_owned()));
        }
        for (at, update) in self.board.updates(wait) {
            match update {
                Update::Event { event, .. } => {
                    self.hear(Control::seats(event.presses));
                    self.hear(Control::behind(self.standing, event.standing));
                    self.standing = event.standing;
                }
                Update::State(state) => self.take_state(at, state),
                Update::Gap { .. } => {}
                Update::Down(reason) => return Err(anyhow!(reason).into()),
                Update::Restarted { .. } => {
                    let reason = "the board restarted; look for a loose cable, or a short \
                                  from 3.3 V to ground at what was last touched";
                    return Err(anyhow!(reason).into());
                }
            }
        }
        Ok(())
    }

    fn take_state(&mut self, at: Duration, state: State) {
        let before = std::mem::replace(&mut self.state, state);
        self.hear((state.rules.buzz > before.rules.buzz).then_some(Control::Up));
        self.hear((state.rules.buzz < before.rules.buzz).then_some(Control::Down));
        if state.standing.time_left != before.standing.time_left {
            self.countdown.push((at, state.standing.time_left));
        }
    }

    fn hear(&mut self, controls: impl IntoIterator<Item = Control>) {
        for control in controls {
            if !self.stuck.contains(&control) && !self.heard.contains(&control) {
                self.heard.push(control);
            }
        }
    }

    /// Enters a finding, and shows it at once.
    pub fn note(&mut self, check: Check, finding: Finding) {
        let text = format!("  {check} {}: {}", finding.verdict, finding.detail);
        self.person.tell(text.trim_end_matches([':', ' ']));
        self.report.enter(check, finding);
    }

    pub fn ask(&mut self, prompt: &Prompt) {
        self.slips = 0;
        self.person.ask(prompt);
    }

    /// Asks until `read` makes sense of the reply. None is a skip.
    pub fn question<T>(
        &mut self,
        prompt: &Prompt,
        read: impl Fn(&str) -> Option<T>,
    ) -> Step<Option<T>> {
        self.ask(prompt);
        loop {
            match self.typed()? {
                None => self.follow(POLL)?,
                Some(line) if is_skip(&line) => return Ok(None),
                Some(line) => match read(&line) {
                    // The answer is then judged by the board's latest state.
                    Some(answer) => return self.command(Command::Ask).map(|()| Some(answer)),
                    None => self.slip(&line, prompt)?,
                },
            }
        }
    }

    pub fn confirm(&mut self, prompt: &Prompt) -> Step<Option<bool>> {
        self.question(prompt, |line| match line {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        })
    }

    /// Looks for a reply to a `prompt` that is answered at the board. It does not wait for one.
    pub fn gave_up(&mut self, prompt: &Prompt) -> Step<Option<GaveUp>> {
        match self.typed()?.as_deref() {
            None => Ok(None),
            Some("") => {
                // What they did may still be on its way.
                self.command(Command::Ask)?;
                Ok(Some(GaveUp::Tried))
            }
            Some(line) if is_skip(line) => Ok(Some(GaveUp::Skip)),
            Some(line) => self.slip(line, prompt).map(|()| None),
        }
    }

    fn typed(&mut self) -> Step<Option<String>> {
        match self.person.reply() {
            None => Ok(None),
            Some(Reply::Acted) => self.command(Command::Ask).map(|()| None),
            Some(Reply::Ended(reason)) => Err(Stop::Early(reason)),
            Some(Reply::Typed(line)) => match fold(&line).trim() {
                "q" | "quit" => Err(Stop::Early("you quit".to_owned())),
                line => Ok(Some(line.to_owned())),
            },
        }
    }

    fn slip(&mut self, line: &str, prompt: &Prompt) -> Step {
        self.slips += 1;
        if self.slips == MOST_SLIPS {
            let reason = format!("{MOST_SLIPS} replies in a row were no answer");
            return Err(Stop::Early(reason));
        }
        let text = format!("  {} is no answer here; q quits.", quote(line));
        self.person.tell(&text);
        self.person.ask(prompt);
        Ok(())
    }
}

fn is_skip(line: &str) -> bool {
    matches!(line, "s" | "skip")
}
