//! `parlor nim HEAP… --game NAME`

use std::io::Write;

use anyhow::Result;
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_nim::family::{Game, OctalTable, Solver, State, Turn};
use parlor_nim::{Period, nim_sum, turn_in_words};
use serde::{Serialize, Serializer};

use super::answerer::{AnswerOptions, Answerer};
use super::explain::{self, winner};
use super::family_working;
use super::question::NimSum;
use super::rules::with_progress;
use crate::cli::json::write_json;

#[derive(Serialize)]
struct Report<'a> {
    game: String,
    winner: &'static str,
    r#move: Option<Turn>,
    nim_sum: Option<u64>,
    period: Option<Period>,
    answered_by: Answerer,
    lists_every_move: bool,
    #[serde(serialize_with = "stream_turns")]
    winning_moves: (&'a Solver, &'a State),
}

fn stream_turns<S: Serializer>(
    (solver, state): &(&Solver, &State),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(solver.winning_turns(state))
}

pub fn solver(game: Game, misere: bool, heaps: &[u64]) -> Result<Solver, Failure> {
    let mut solver = Solver::new(game, misere).map_err(Failure::Input)?;
    with_progress(|progress| solver.prepare(heaps, progress)).map_err(Failure::Input)?;
    Ok(solver)
}

pub fn judge(
    solver: &Solver,
    heaps: Vec<u64>,
    options: &AnswerOptions,
    out: &mut impl Write,
) -> Outcome {
    let mut answered_by = Answerer::Software;
    if let Some(nim_sum) = NimSum::fit(solver, &heaps) {
        let (mut circuit, name) = options.circuit.open()?;
        nim_sum.put(&mut *circuit)?;
        answered_by = name;
    }
    let state = State::opening(heaps);
    let (first_wins, lists_every_move) =
        (solver.first_wins(&state), solver.lists_every_turn(&state));
    if options.json {
        let values = solver.nim_heaps(&state.heaps);
        let report = Report {
            game: solver.game().to_string(),
            winner: winner(first_wins),
            r#move: solver.winning_turns(&state).next(),
            nim_sum: values.as_deref().map(nim_sum),
            period: solver.table().and_then(OctalTable::period),
            answered_by,
            lists_every_move,
            winning_moves: (solver, &state),
        };
        return Ok(write_json(out, &report)?);
    }
    let turns = solver
        .winning_turns(&state)
        .map(|turn| turn_in_words(solver.game(), &state, &turn));
    explain::write_verdict(out, first_wins, turns)?;
    if !lists_every_move {
        writeln!(out, "There may be others.")?;
    }
    writeln!(out)?;
    family_working::write(out, solver, &state)?;
    match answered_by {
        Answerer::Software => answered_by.sign(out)?,
        circuit => writeln!(
            out,
            "The nim-sum was answered by {circuit}, and the rest by software."
        )?,
    }
    Ok(())
}
