//! Runs a [`Conversation`] over a [`Link`], on a thread of its own.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parlor_hdl::spec::link::{Answer, Command, Query, State};

use super::conversation::{Conversation, Effect};
use super::{Cursor, Link, Outage, Update};

/// How long the thread listens before it looks for an order.
const LISTEN: Duration = Duration::from_millis(4);
/// The pause before a failed link is tried again.
const REST: Duration = Duration::from_millis(200);
const STOPPED: &str = "the link's thread has stopped; start parlor again";

enum Request {
    Order {
        command: Command,
        given: Instant,
        reply: Sender<Result<(State, Option<Answer>)>>,
    },
    Stop,
}

/// Follows a board until it is dropped, through lost frames, replugs and power cuts.
pub struct Client {
    requests: Sender<Request>,
    thread: Option<JoinHandle<()>>,
    /// The session in which the Nim calculation under way began.
    calculating_in: AtomicU32,
}

impl Client {
    /// `on_update` runs on the client's thread, so it must not wait for a [`command`](Self::command).
    pub fn spawn(
        link: Box<dyn Link>,
        resume: Option<Cursor>,
        on_update: impl FnMut(Update) + Send + 'static,
    ) -> Self {
        let (requests, inbox) = mpsc::channel();
        let seed = RandomState::new().hash_one(()) as u32;
        let conversation = Conversation::new(resume, seed, link.silence());
        let thread = thread::spawn(move || converse(conversation, link, &inbox, on_update));
        Self {
            requests,
            thread: Some(thread),
            calculating_in: AtomicU32::new(0),
        }
    }

    /// Returns once the board has taken `command` and the updates that it caused are delivered.
    /// It gives up after a second, and the command is never sent after that.
    pub fn command(&self, command: Command) -> Result<State> {
        Ok(self.order(command)?.0)
    }

    /// Puts a question to the board's Nim blocks, once and only once. A calculation begins with
    /// `LoadX` or a stream's first value, and fails if the board has restarted since.
    pub fn query(&self, query: Query) -> Result<Answer> {
        let (state, answer) = self.order(Command::Nim(query))?;
        if matches!(
            query,
            Query::LoadX(_) | Query::Duplicate { first: true, .. }
        ) {
            self.calculating_in.store(state.session, Ordering::Relaxed);
        }
        ensure!(
            self.calculating_in.load(Ordering::Relaxed) == state.session,
            "the board restarted and lost the numbers; ask again"
        );
        answer.context("the board gave no answer; run `parlor flash`")
    }

    fn order(&self, command: Command) -> Result<(State, Option<Answer>)> {
        let (reply, outcome) = mpsc::channel();
        let order = Request::Order {
            command,
            given: Instant::now(),
            reply,
        };
        self.requests.send(order).ok().context(STOPPED)?;
        outcome.recv().context(STOPPED)?
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // Sending and joining fail only if the thread has ended already.
        let _ = self.requests.send(Request::Stop);
        // `on_update` may hold the last reference, and a thread cannot wait for itself.
        let is_other = |thread: &mut JoinHandle<()>| thread.thread().id() != thread::current().id();
        if let Some(thread) = self.thread.take_if(is_other) {
            let _ = thread.join();
        }
    }
}

fn converse(
    mut conversation: Conversation,
    mut link: Box<dyn Link>,
    inbox: &Receiver<Request>,
    mut on_update: impl FnMut(Update),
) {
    let began = Instant::now();
    let mut caller = None;
    let mut answer = None;
    loop {
        if caller.is_none() {
            match inbox.try_recv() {
                Ok(Request::Order {
                    command,
                    given,
                    reply,
                }) => {
                    conversation.order(command, given.saturating_duration_since(began));
                    caller = Some(reply);
                }
                Ok(Request::Stop) => return,
                Err(_) => {}
            }
        }
        let mut sent = Ok(());
        let mut effects = conversation.effects(began.elapsed());
        // Sending comes first, so that a slow `on_update` cannot make an order late.
        effects.sort_by_key(|effect| !matches!(effect, Effect::Send(_)));
        for effect in effects {
            match effect {
                Effect::Send(frame) => sent = link.send(&frame),
                Effect::Deliver(update) => on_update(update),
                Effect::Answer(heard) => answer = Some(heard),
                Effect::Finish(outcome) => {
                    let heard = answer.take();
                    let outcome = outcome.map(|state| (state, heard));
                    _ = caller.take().map(|reply| reply.send(outcome));
                }
            }
        }
        match sent.and_then(|()| link.receive(LISTEN)) {
            Ok(bytes) => conversation.hear(&bytes, began.elapsed()),
            Err(error) => {
                conversation.lose_board(Outage::Failed(format!("{error:#}")), began.elapsed());
                thread::sleep(REST);
            }
        }
    }
}
