//! `parlor nim HEAP… --game NAME`

use std::io::Write;

use anyhow::Result;
use parlor_link::nim::NimCircuit;
use parlor_nim::family::{Game, OctalTable, Solver, State, Turn};
use parlor_nim::{Move, Period, Position, Takes};
use serde::{Serialize, Serializer};

use super::answerer::{Answerer, Circuit};
use super::explain::{self, winner};
use super::family_working;
use super::judge::Question;
use super::rules::with_progress;
use crate::cli::failure::{Failure, Outcome};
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

/// A position that comes down to a nim-sum which fits the circuit.
pub struct NimSum {
    values: Vec<u64>,
    question: Question,
}

impl NimSum {
    pub fn fit(solver: &Solver, heaps: &[u64]) -> Option<Self> {
        let values = solver.nim_heaps(heaps)?;
        Some(Self {
            question: Question::fit(&values, &Takes::Any)?,
            values,
        })
    }

    /// Fails unless the XOR tree's sum is the one that the working and the moves rest on.
    pub fn put(&self, circuit: &mut dyn NimCircuit) -> Result<()> {
        self.question
            .put(circuit, &Position::new(&self.values, &Takes::Any, false)?)
    }
}

pub fn judge(
    solver: &Solver,
    heaps: Vec<u64>,
    circuit: &Circuit,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let mut answered_by = Answerer::Software;
    if let Some(nim_sum) = NimSum::fit(solver, &heaps) {
        let (mut circuit, name) = circuit.open()?;
        nim_sum.put(&mut *circuit)?;
        answered_by = name;
    }
    let state = State::opening(heaps);
    let (first_wins, lists_every_move) =
        (solver.first_wins(&state), solver.lists_every_turn(&state));
    if json {
        let values = solver.nim_heaps(&state.heaps);
        let report = Report {
            game: solver.game().to_string(),
            winner: winner(first_wins),
            r#move: solver.winning_turns(&state).next(),
            nim_sum: values.map(|values| values.iter().fold(0, |sum, value| sum ^ value)),
            period: solver.table().and_then(OctalTable::period),
            answered_by,
            lists_every_move,
            winning_moves: (solver, &state),
        };
        return Ok(write_json(out, &report)?);
    }
    let turns = solver
        .winning_turns(&state)
        .map(|turn| words(solver.game(), &state, &turn));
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

/// As an order: `take 2 from heap 1, leaving 1`.
pub fn words(game: &Game, state: &State, turn: &Turn) -> String {
    let Move { heap, take } = turn.first;
    let list =
        |words: &dyn Fn(Move) -> String| Vec::from_iter(turn.takes().map(words)).join(" and ");
    let takes = list(&|it| format!("{} from heap {}", it.take, it.heap + 1));
    match (game, turn.split) {
        (Game::Staircase, _) if heap == 0 => format!("move {take} off step 1"),
        (Game::Staircase, _) => format!("move {take} from step {} to step {heap}", heap + 1),
        (_, Some([one, other])) => format!("take {takes}, leaving heaps of {one} and {other}"),
        (_, None) => format!(
            "take {takes}, leaving {}",
            list(&|it| (state.heaps[it.heap] - it.take).to_string())
        ),
    }
}
