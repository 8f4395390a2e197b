//! The board as the self-test reaches it, with the clock that it is timed by.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use parlor_hdl::spec::link::{Answer, Command, Query, State};

use crate::{Client, Link, Update};

/// A trait, so that tests can run in simulated time.
pub trait Board {
    fn command(&mut self, command: Command) -> Result<State>;

    fn query(&mut self, query: Query) -> Result<Answer>;

    /// Each with the time at which it arrived. If there are none, it waits up to `wait` for some.
    fn updates(&mut self, wait: Duration) -> Vec<(Duration, Update)>;

    /// By the computer's clock.
    fn now(&self) -> Duration;
}

pub struct LinkedBoard {
    client: Client,
    updates: Receiver<(Duration, Update)>,
    began: Instant,
}

impl LinkedBoard {
    pub fn new(link: Box<dyn Link>) -> Self {
        let (sender, updates) = mpsc::channel();
        let began = Instant::now();
        let stamp = move |update| _ = sender.send((began.elapsed(), update));
        Self {
            client: Client::spawn(link, None, stamp),
            updates,
            began,
        }
    }
}

impl Board for LinkedBoard {
    fn command(&mut self, command: Command) -> Result<State> {
        self.client.command(command)
    }

    fn query(&mut self, query: Query) -> Result<Answer> {
        self.client.query(query)
    }

    fn updates(&mut self, wait: Duration) -> Vec<(Duration, Update)> {
        let first = self.updates.recv_timeout(wait).ok();
        first.into_iter().chain(self.updates.try_iter()).collect()
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }
}
