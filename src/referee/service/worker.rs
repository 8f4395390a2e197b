//! What the match service does with each update from the board and each request from the host.

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use parlor_hdl::spec::link::{Command, State};
use parlor_hdl::spec::rules::Rules;
use serde::Serialize;

use super::error::{ErrorCode, ServiceError};
use super::journal::Journal;
use super::snapshot::{LinkState, Snapshot};
use crate::books::{Action, Match, Record, Refusal, Setup};
use crate::store::{MatchId, Receipt};
use parlor_link::{Client, Outage, Update};

/// How often a failed write, or what the board has not taken, is tried again.
pub const RETRY: Duration = Duration::from_secs(1);

#[derive(Serialize)]
pub enum Request {
    Begin(Box<Setup>),
    /// Goes on with a finished match.
    Resume(MatchId),
    /// On the current match, if it names none.
    Act(Option<MatchId>, Action),
    KeepSeating(serde_json::Value),
}

type Publisher = Box<dyn FnMut(&Snapshot) + Send>;

pub struct Worker {
    journal: Journal,
    client: Arc<Client>,
    updates: Receiver<Update>,
    link: LinkState,
    link_reason: Option<Outage>,
    circuit: Option<State>,
    /// The board has yet to take the match's rules: they are new, or it has lost power.
    rules_due: bool,
    rules_failed: Option<Instant>,
    /// An order that was due, and still was after it had been sent.
    order_failed: Option<(Command, Instant)>,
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
            order_failed: None,
            published: None,
            publisher,
        }
    }

    /// Takes the board's news, and brings the board to the books.
    pub fn catch_up(&mut self) {
        self.take_updates();
        self.send_rules();
        self.send_order();
    }

    pub fn consolidate(&self) {
        self.journal.consolidate();
    }

    fn send_rules(&mut self) {
        let is_adrift = self.journal.open_match().is_some_and(Match::is_adrift);
        self.rules_due |= is_adrift && self.link == LinkState::Up && !self.board_has_rules();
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

    fn send_order(&mut self) {
        let is_ready =
            |board: &State| self.board_has_rules() && !self.rules_due && !board.quiz_suspended;
        if !self.circuit.as_ref().is_some_and(is_ready) {
            return;
        }
        let Some(order) = self.order_due() else {
            self.order_failed = None;
            return;
        };
        if (self.order_failed).is_none_or(|(failed, at)| failed != order || at.elapsed() >= RETRY) {
            // The books tell whether it worked.
            let _ = self.tell(order);
            self.order_failed = (self.order_due() == Some(order)).then(|| (order, Instant::now()));
        }
    }

    fn order_due(&self) -> Option<Command> {
        self.journal.open_match()?.order_due()
    }

    /// A request whose `key` has been served before succeeds, and does nothing.
    pub fn serve(&mut self, request: Request, key: Option<String>) -> Result<(), ServiceError> {
        let receipt = key.map(|key| Receipt {
            key,
            request: serde_json::json!(request).to_string(),
        });
        if let Some(receipt) = &receipt
            && self.journal.has_served(receipt)?
        {
            return Ok(());
        }
        let current = self.journal.current().map(|(id, _)| *id);
        match request {
            Request::Begin(setup) => {
                self.journal.begin(*setup, receipt)?;
                self.rules_due = true;
            }
            Request::Resume(id) => {
                self.journal.take_up(id, receipt)?;
                self.rules_due = true;
            }
            Request::Act(Some(id), action) if Some(id) != current => {
                self.correct(id, action, receipt)?
            }
            Request::KeepSeating(seating) => self.journal.keep(seating)?,
            Request::Act(_, action) => self.act(action, receipt)?,
        }
        self.catch_up();
        Ok(())
    }

    pub fn publish(&mut self) -> Snapshot {
        let current = self.journal.current();
        let snapshot = Snapshot {
            link: self.link,
            link_reason: self.link_reason.as_ref().map(Outage::to_string),
            circuit: self.circuit,
            match_id: current.map(|(id, _)| *id),
            books: current.map(|(_, books)| books.view()),
            script: self.journal.open_match().and_then(Match::script),
            replaced_match: self.journal.replaced(),
            fault: self.fault(),
        };
        if self.published.as_ref() != Some(&snapshot) {
            (self.publisher)(&snapshot);
            self.published = Some(snapshot.clone());
        }
        snapshot
    }

    fn fault(&self) -> Option<ServiceError> {
        let lacks_rules = self.match_rules().is_some() && !self.board_has_rules();
        let is_out_of_reach = self.link_reason.is_some() || self.order_failed.is_some();
        if let Some(failure) = self.journal.failure() {
            Some(failure.clone())
        } else if let Some(reason @ Outage::OtherBitstream(_)) = &self.link_reason {
            Some(ErrorCode::OtherBitstream.with_message(reason))
        } else if lacks_rules && (!self.rules_due || self.rules_failed.is_some()) {
            let message = "the board is not playing by the match's rules; send them again";
            Some(ErrorCode::OtherRules.with_message(message))
        } else if is_out_of_reach && self.order_due().is_some() {
            let message = "saved; the board will follow as soon as it answers";
            Some(ErrorCode::BoardNotTold.with_message(message))
        } else {
            None
        }
    }

    fn act(&mut self, action: Action, receipt: Option<Receipt>) -> Result<(), ServiceError> {
        let no_match = || ErrorCode::NoMatch.with_message("begin a match first");
        let (id, books) = self.journal.current().ok_or_else(no_match)?;
        let only_drives_board = matches!(action, Action::Start | Action::Pause | Action::Clear);
        if only_drives_board {
            self.require_link()?;
        }
        let revises = matches!(action, Action::Revise { .. });
        let (plan, rules) = (books.plan(action)?, books.setup().rules);
        self.journal.enter(*id, plan.record, receipt)?;
        self.rules_due |=
            (self.journal.open_match()).is_some_and(|books| books.setup().rules != rules);
        // This is how a host puts the rules back after reset or a preset switch.
        self.rules_due |= revises && self.link == LinkState::Up && !self.board_has_rules();
        match plan.command {
            Some(Command::SetRules(_)) => self.rules_due = true,
            Some(command) if only_drives_board => self.tell(command)?,
            // If the board misses this, what it still owes is due later.
            Some(command) => _ = self.tell(command),
            None => {}
        }
        Ok(())
    }

    /// Any match but the current one is finished, and only its score sheet can change.
    fn correct(
        &mut self,
        id: MatchId,
        action: Action,
        receipt: Option<Receipt>,
    ) -> Result<(), ServiceError> {
        let books = self.journal.load(id)?;
        if !matches!(action, Action::Amend(_) | Action::ThrowOut { .. }) {
            return Err(Refusal::MatchFinished.into());
        }
        self.journal.enter(id, books.plan(action)?.record, receipt)
    }

    fn require_link(&self) -> Result<(), ServiceError> {
        let reason = self.link_reason.as_ref().map(Outage::to_string);
        let reason = reason.as_deref();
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
                    self.journal.witness(Record::Event(event), Some(cursor))
                }
                Update::Gap { cursor, .. } => {
                    self.journal.witness(Record::EventsLost, Some(cursor))
                }
                Update::Restarted { cursor } => {
                    self.journal.witness(Record::PowerCut, Some(cursor));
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
