//! The bot that the site runs as a process.

use std::io::Read;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::hosted_game::{Answer, HostedGame};
use super::options::Options;
use super::request::{Form, Request, Requests};
use crate::Engine;

const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n";

pub struct Bot<'a> {
    requests: Requests<'a>,
    options: Options,
    keeps_running: bool,
    /// Made at the first request, so that its start-up is on that turn's clock.
    engine: Option<Engine>,
    hosted_game: Option<HostedGame>,
}

impl<'a> Bot<'a> {
    pub fn new(input: impl Read + 'a, options: Options, keeps_running: bool) -> Self {
        Self {
            requests: Requests::new(input),
            options,
            keeps_running,
            engine: None,
            hosted_game: None,
        }
    }

    /// Reads a request, and gives the text to print and flush. `None` when the bot's work is done.
    pub fn turn(&mut self) -> Result<Option<String>> {
        let has_answered = self.hosted_game.is_some();
        if has_answered && !self.keeps_running {
            return Ok(None);
        }
        let Some((request, form)) = self.requests.read()? else {
            ensure!(has_answered, "the input holds no request");
            return Ok(None);
        };
        let asked = Instant::now();
        let moves = match request {
            Request::Next(reply) => vec![reply],
            Request::History(moves) => {
                self.hosted_game = Some(HostedGame::new(self.options));
                moves
            }
        };
        let hosted_game = self.hosted_game.as_mut();
        let hosted_game =
            hosted_game.context("the first request must be the whole history, not one move")?;
        moves
            .into_iter()
            .try_for_each(|next| hosted_game.play(next))?;
        let engine = (self.engine).get_or_insert_with(|| Engine::new(Engine::DEFAULT_MEMORY));
        let Answer { reply, remark } = hosted_game.answer(engine, asked)?;
        let text = match form {
            Form::Json => format!(
                "{}\n",
                json!({"response": reply.to_json(), "debug": remark})
            ),
            Form::Simple => format!("{}\n{remark}\n", reply.write(form)),
        };
        Ok(Some(
            text + if self.keeps_running { KEEP_RUNNING } else { "" },
        ))
    }
}
