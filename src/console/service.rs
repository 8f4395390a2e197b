//! One thread that joins the link, the referee and the store, so that events and actions
//! have one order, on disk and on screen.

mod journal;
mod worker;

use std::fmt;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use parlor_hdl::spec::link::State;
use serde::Serialize;

use super::link::{Client, Link};
use super::referee::{Action, Refusal, Setup, View};
use super::store::{MatchId, Store};
use journal::Journal;
use worker::Worker;

/// How often a failed write, or rules that the board has not taken, are tried again.
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Snapshot {
    pub link: LinkState,
    /// Why the link is down, once that is known.
    pub link_reason: Option<String>,
    /// The last that the board said.
    pub circuit: Option<State>,
    pub match_id: Option<MatchId>,
    #[serde(rename = "match")]
    pub books: Option<View>,
    pub fault: Option<ServiceError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkState {
    Up,
    Down,
}

/// As JSON, a stable `code` and a `message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ServiceError {
    pub code: ErrorCode,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    NoMatch,
    LinkDown,
    /// A judgement is in the books, but the board did not act on it.
    BoardNotTold,
    /// A preset switch or reset has replaced the open match's rules on the board.
    OtherRules,
    Storage,
    Internal,
    #[serde(untagged)]
    Referee(Refusal),
}

impl ErrorCode {
    pub fn with_message(self, message: impl fmt::Display) -> ServiceError {
        ServiceError {
            code: self,
            message: format!("{message:#}"),
        }
    }
}

impl From<Refusal> for ServiceError {
    fn from(refusal: Refusal) -> Self {
        ErrorCode::Referee(refusal).with_message(refusal)
    }
}

pub enum Request {
    Begin(Box<Setup>),
    Act(Action),
}

enum Call {
    Request(Request, Sender<Result<Snapshot, ServiceError>>),
    /// The link has an update. That has a queue of its own, so that it can overtake waiting requests.
    Wake,
    Stop,
}

/// Works until it is dropped.
pub struct MatchService {
    calls: Sender<Call>,
    client: Arc<Client>,
    thread: Option<JoinHandle<()>>,
}

impl MatchService {
    /// Resumes the store's latest match. `publish` gets the first snapshot, and each that differs.
    pub fn open(
        store: Store,
        link: Box<dyn Link>,
        publish: impl FnMut(&Snapshot) + Send + 'static,
    ) -> Result<Self> {
        let cursor = store.cursor()?;
        let journal = Journal::resume(store)?;
        let ((calls, inbox), (update_sender, updates)) = (mpsc::channel(), mpsc::channel());
        let waker = calls.clone();
        let client = Client::spawn(link, cursor, move |update| {
            // These fail only while the match service is closing.
            let _ = (update_sender.send(update), waker.send(Call::Wake));
        });
        let client = Arc::new(client);
        let worker = Worker::new(journal, client.clone(), updates, Box::new(publish));
        let thread = Some(thread::spawn(move || work(worker, &inbox)));
        Ok(Self {
            calls,
            client,
            thread,
        })
    }

    /// For Nim queries, which are no part of a match and so must not hold up the service's thread.
    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Success means that the request is on the disk. The snapshot shows what the board made of it.
    pub fn ask(&self, request: Request) -> Result<Snapshot, ServiceError> {
        let (reply, outcome) = mpsc::channel();
        // If this fails it drops `reply`, and so the next line fails too.
        let _ = self.calls.send(Call::Request(request, reply));
        let stopped =
            |_| ErrorCode::Internal.with_message("the desk has stopped; start parlor again");
        outcome.recv().map_err(stopped)?
    }
}

impl Drop for MatchService {
    fn drop(&mut self) {
        // Sending and joining fail only if the thread has ended already.
        let _ = self.calls.send(Call::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(mut worker: Worker, inbox: &Receiver<Call>) {
    worker.publish();
    loop {
        let call = inbox.recv_timeout(RETRY);
        worker.catch_up();
        match call {
            Ok(Call::Request(request, reply)) => {
                let outcome = worker.serve(request);
                let snapshot = worker.publish();
                // What is done stays done if the caller has left.
                let _ = reply.send(outcome.map(|()| snapshot));
            }
            Ok(Call::Wake) | Err(RecvTimeoutError::Timeout) => _ = worker.publish(),
            Ok(Call::Stop) | Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
