//! The winners of many cases, as a judge wants them.

use std::io::Write;

use anyhow::Result;
use parlor_kit::command::failure::{Failure, Outcome};
use serde::Serialize;

use super::answerer::Answerer;
use super::explain::winner;
use crate::cli::json::write_json;

#[derive(Serialize)]
struct Report {
    winners: Vec<&'static str>,
    answered_by: Answerer,
}

/// Each verdict is whether the first player wins. An error is a fault in the input.
pub fn write(
    verdicts: impl Iterator<Item = Result<bool>>,
    answered_by: Answerer,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let mut winners = Vec::new();
    for verdict in verdicts {
        let first_wins = verdict.map_err(Failure::Input)?;
        match json {
            true => winners.push(winner(first_wins)),
            false => out.write_all(if first_wins { b"First\n" } else { b"Second\n" })?,
        }
    }
    let report = Report {
        winners,
        answered_by,
    };
    Ok(match json {
        true => write_json(out, &report),
        false => answered_by.sign_aside(out),
    }?)
}
