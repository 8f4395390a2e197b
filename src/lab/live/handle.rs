//! Hands work to the simulation's thread, and waits for the answer.

use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};

use super::session::Session;

pub type Task = Box<dyn FnOnce(&mut Session) + Send>;

#[derive(Clone)]
pub struct Handle(pub Sender<Task>);

impl Handle {
    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = mpsc::channel();
        let _ = self
            .0
            .send(Box::new(move |session| drop(reply.send(task(session)))));
        answer.recv().context("the simulation has ended")
    }
}
