//! `parlor nim play --game NAME`

use std::io::{self, Write};

use anyhow::{Context, Result};
use parlor_nim::Move;
use parlor_nim::family::{Game, Solver, State, Turn};
use parlor_support::text::{Lines, numbers};

use super::answerer::Circuit;
use super::family::{self, NimSum, words};
use super::play::{draw, filled_reply};
use crate::cli::failure::{Failure, Outcome};

pub fn run(
    game: Game,
    heaps: &[u8],
    misere: bool,
    machine_first: bool,
    circuit: &Circuit,
    out: &mut impl Write,
) -> Outcome {
    let heaps = match (heaps, &game) {
        ([], Game::Wythoff) => &[9, 14],
        ([], Game::Fibonacci) => &[20][..],
        ([], _) => &[3, 5, 7],
        (heaps, _) => heaps,
    };
    let mut state = State::opening(heaps.iter().map(|&stones| stones.into()).collect());
    let solver = family::solver(game, misere, &state.heaps)?;
    let game = solver.game();
    let mut circuit = solver
        .nim_heaps(&state.heaps)
        .map(|_| circuit.open())
        .transpose()?;
    let helper = circuit.as_ref().map_or_else(String::new, |(_, name)| {
        format!(", with {name} for the nim-sums that fit it")
    });
    let fate = if misere { "loses" } else { "wins" };
    writeln!(
        out,
        "You play software{helper}. Whoever makes the last move {fate}."
    )?;
    writeln!(out, "{}", how(game))?;

    let (mut input, mut machines_turn) = (Lines::new(io::stdin().lock()), machine_first);
    while let Some(any_turn) = game.any_turn(&state) {
        draw(
            out,
            if *game == Game::Staircase {
                "step"
            } else {
                "heap"
            },
            state.heaps.iter().copied(),
        )?;
        if machines_turn {
            if let Some((nim_sum, (circuit, _))) =
                NimSum::fit(&solver, &state.heaps).zip(circuit.as_mut())
            {
                nim_sum.put(&mut **circuit)?;
            }
            let turn = solver.winning_turns(&state).next().unwrap_or(any_turn);
            writeln!(out, "The machine's move: {}.", words(game, &state, &turn))?;
            state = game.after(&state, &turn)?;
        } else if let Some(next) = players_move(&solver, &state, &mut input, out)? {
            state = next;
        } else {
            return Ok(writeln!(out, "\nThe game is left unfinished.")?);
        }
        machines_turn = !machines_turn;
    }
    let result = if machines_turn == misere {
        "The machine wins."
    } else {
        "You win!"
    };
    Ok(writeln!(out, "\nNo move is left. {result}")?)
}

fn how(game: &Game) -> String {
    let moves = match game {
        Game::Wythoff => "Type a heap's number and how many to take, as in `1 2`, or `both 2`".into(),
        Game::Fibonacci => "Type how many to take: not all at first, and then at most twice the last take".into(),
        Game::Staircase => "Type a step's number and how many to move down, as in `3 2`".into(),
        Game::Moore(most) => format!("Type a heap's number and how many to take, for up to {most} heaps, as in `1 2  3 1`"),
        Game::Octal(_) => "Type a heap's number and how many to take, as in `3 2`. To split the rest, add one part's size,\nas in `3 2 1`".into(),
    };
    format!("{moves}. Or type `hint` or `quit`.")
}

/// Asks until the move is legal. None if the player leaves.
fn players_move(
    solver: &Solver,
    state: &State,
    input: &mut Lines,
    out: &mut impl Write,
) -> Result<Option<State>, Failure> {
    let game = solver.game();
    loop {
        write!(out, "Your move: ")?;
        out.flush()?;
        match filled_reply(input).map_err(Failure::Input)?.as_deref() {
            None | Some("quit" | "q" | "exit") => return Ok(None),
            Some("hint" | "h") => match solver.winning_turns(state).next() {
                Some(turn) => writeln!(out, "You can {}.", words(game, state, &turn))?,
                None => writeln!(out, "No move wins against perfect play.")?,
            },
            Some(reply) => {
                let turn = turn(game, state, reply).with_context(|| how(game));
                match turn.and_then(|turn| game.after(state, &turn)) {
                    Ok(next) => return Ok(Some(next)),
                    Err(fault) => writeln!(out, "{fault}")?,
                }
            }
        }
    }
}

fn turn(game: &Game, state: &State, reply: &str) -> Option<Turn> {
    let (is_both, reply) = reply
        .strip_prefix("both")
        .map_or((false, reply), |rest| (true, rest));
    let words = reply.split([' ', '\t', ',']).filter(|it| !it.is_empty());
    let numbers: Vec<u64> = words.map(numbers::argument).collect::<Result<_>>().ok()?;
    let from = |place: u64, take: u64| Move {
        heap: (place as usize).wrapping_sub(1),
        take,
    };
    match (game, is_both, &numbers[..]) {
        (Game::Wythoff, true, &[take]) => Turn::of([from(1, take), from(2, take)]),
        (_, true, _) => None,
        (Game::Fibonacci, _, &[take]) => Some(Turn::take(0, take)),
        (Game::Octal(_), _, &[place, take, part]) => {
            let turn = Turn::of([from(place, take)])?;
            let stones = state.heaps.get(turn.first.heap).copied().unwrap_or(0);
            let rest = stones.saturating_sub(take);
            let split = (part != 0 && part != rest).then(|| [part, rest.saturating_sub(part)]);
            Some(Turn { split, ..turn })
        }
        (_, _, numbers) => match numbers.as_chunks() {
            (pairs, []) => Turn::of(pairs.iter().map(|&[place, take]| from(place, take))),
            _ => None,
        },
    }
}
