//! What the match service does with each update from the board and each request from the host.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use parlor_hdl::spec::link::{Command, State};
use parlor_hdl::spec::rules::Rules;

use super::error::{ErrorCode, ServiceError};
use super::journal::Journal;
use super::snapshot::{LinkState, Snapshot};
use crate::link::{Client, Update};
use crate::referee::{Action, Record, Setup};

/// How often a failed write, or rules that the board has not taken, are tried again.
pub const RETRY: Duration = Duration::from_secs(1);

pub enum Request {
    Begin(Box<Setup>),
    Act(Action),
}

type Publisher = Box<dyn FnMut(&Snapshot) + Send>;

pub struct Worker {
    journal: Journal,
    client: Arc<Client>,
    updates: Receiver<Update>,
    link: LinkState,
    link_reason: Option<String>,
    circuit: Option<State>,
    /// The board has yet to take the match's rules: they are new, or it has lost power.
    rules_due: bool,
    rules_failed: Option<Instant>,
    /// Shown until the host's next request.
    untold: Option<ServiceError>,
    published: Option<Snapshot>,
    publisher: Publisher,
}

impl Worker {
    pub fn new(
        journal: Journal,
        client: Arc<Client>,
        updates: Receiver<Update>,
        publisher: Publisher,
    ) -> Self {
        Self {
            journal,
            client,
            updates,
            link: LinkState::Down,
            link_reason: None,
            circuit: None,
            rules_due: false,
            rules_failed: None,
            untold: None,
            published: None,
            publisher,
        }
    }

    pub fn catch_up(&mut self) {
        self.take_updates();
        let in_force = self.circuit.map(|circuit| circuit.rules);
        if self.rules_failed.is_some() && self.board_has_rules() && in_force == self.match_rules() {
            // Only the acknowledgement was late. Sending them again would clear a question.
            (self.rules_due, self.rules_failed) = (false, None);
        }
        let rested = self.rules_failed.is_none_or(|at| at.elapsed() >= RETRY);
        if let Some(rules) = self.match_rules().filter(|_| self.rules_due && rested) {
            let taken = self.tell(Command::SetRules(rules)).is_ok();
            self.rules_due = !taken;
            self.rules_failed = (!taken).then(Instant::now);
        }
    }

    pub fn serve(&mut self, request: Request) -> Result<(), ServiceError> {
        match request {
            Request::Begin(setup) => {
                self.journal.begin(*setup)?;
                self.untold = None;
                self.rules_due = true;
            }
            Request::Act(action) => self.act(action)?,
        }
        self.catch_up();
        Ok(())
    }

    pub fn publish(&mut self) -> Snapshot {
        let current = self.journal.current();
        let snapshot = Snapshot {
            link: self.link,
            link_reason: self.link_reason.clone(),
            circuit: self.circuit,
            match_id: current.map(|(id, _)| *id),
            books: current.map(|(_, books)| books.view()),
            fault: self.fault(),
        };
        if self.published.as_ref() != Some(&snapshot) {
            (self.publisher)(&snapshot);
            self.published = Some(snapshot.clone());
        }
        snapshot
    }

    fn fault(&self) -> Option<ServiceError> {
        let lacking = self.match_rules().is_some() && !self.board_has_rules();
        let unruled = lacking && (!self.rules_due || self.rules_failed.is_some());
        let message = "the board is not playing by the match's rules; send them again";
        (self.journal.failure().or(self.untold.as_ref()).cloned())
            .or_else(|| unruled.then(|| ErrorCode::OtherRules.with_message(message)))
    }

    fn act(&mut self, action: Action) -> Result<(), ServiceError> {
        let no_match = || ErrorCode::NoMatch.with_message("begin a match first");
        let (id, books) = self.journal.current().ok_or_else(no_match)?;
        let only_drives_board = matches!(action, Action::Start | Action::Pause | Action::Clear);
        if only_drives_board {
            self.require_link()?;
        }
        let plan = books.plan(action)?;
        self.journal.enter(*id, &plan.record)?;
        self.untold = None;
        for command in plan.commands {
            if let Command::SetRules(_) = command {
                self.rules_due = true;
            } else if let Err(error) = self.tell(command) {
                if only_drives_board {
                    return Err(error);
                }
                // It is never sent later, since by then it could hit another question.
                let message = format!("saved, but the board was not told: {}", error.message);
                self.untold = Some(ErrorCode::BoardNotTold.with_message(message));
            }
        }
        Ok(())
    }

    fn require_link(&self) -> Result<(), ServiceError> {
        let reason = self.link_reason.as_deref();
        match self.link {
            LinkState::Up => Ok(()),
            LinkState::Down => {
                Err(ErrorCode::LinkDown.with_message(reason.unwrap_or("the link is not up yet")))
            }
        }
    }

    fn tell(&mut self, command: Command) -> Result<(), ServiceError> {
        self.require_link()?;
        let outcome = self.client.command(command);
        self.take_updates();
        (outcome.map(drop)).map_err(|error| ErrorCode::LinkDown.with_message(error))
    }

    fn take_updates(&mut self) {
        for update in self.updates.try_iter() {
            match update {
                Update::Event { event, cursor } => {
                    self.journal.witness(Record::Event(event), cursor)
                }
                Update::Gap { cursor, .. } => self.journal.witness(Record::EventsLost, cursor),
                Update::Restarted { cursor } => {
                    self.journal.witness(Record::BoardRestarted, cursor);
                    // The last state was another board's. A new one follows.
                    self.link = LinkState::Down;
                    self.rules_due = true;
                }
                Update::State(state) => {
                    (self.link, self.link_reason) = (LinkState::Up, None);
                    self.circuit = Some(state);
                }
                Update::Down(reason) => {
                    (self.link, self.link_reason) = (LinkState::Down, Some(reason));
                }
            }
        }
        // The snapshot shows a failure, and the next call tries again.
        let _ = self.journal.save();
    }

    /// The open match's rules, if the board is in reach.
    fn match_rules(&self) -> Option<Rules> {
        let rules = self.journal.open_match()?.setup().rules;
        (self.link == LinkState::Up).then_some(rules)
    }

    /// Reset and the preset switches replace them. Up and down may move the buzz time.
    fn board_has_rules(&self) -> bool {
        self.match_rules()
            .zip(self.circuit)
            .is_some_and(|(rules, circuit)| {
                let buzz = circuit.rules.buzz;
                circuit.rules_from_host && circuit.rules == Rules { buzz, ..rules }
            })
    }
}
