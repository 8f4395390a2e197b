//! `parlor nim play --game NAME`

use std::io::Write;

use anyhow::{Context, Result};
use parlor_kit::command::failure::Outcome;
use parlor_link::nim::NimCircuit;
use parlor_nim::family::{Game, Solver, State};
use parlor_nim::{read_turn, turn_in_words};

use super::answerer::Circuit;
use super::dialogue::{self, GameInPlay};
use super::family;
use super::question::NimSum;

struct FamilyGame {
    solver: Solver,
    state: State,
    /// Only for a game that has nim-sums.
    circuit: Option<Box<dyn NimCircuit>>,
}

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
    let state = State::opening(heaps.iter().map(|&stones| stones.into()).collect());
    let solver = family::solver(game, misere, &state.heaps)?;
    let game = solver.game();
    let circuit = solver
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
    let circuit = circuit.map(|(circuit, _)| circuit);
    let game = FamilyGame {
        solver,
        state,
        circuit,
    };
    dialogue::play(game, misere, machine_first, out)
}

impl GameInPlay for FamilyGame {
    const ENDING: &str = "No move is left.";

    fn heaps(&self) -> (&'static str, Vec<u64>) {
        let noun = match self.solver.game() {
            Game::Staircase => "step",
            _ => "heap",
        };
        (noun, self.state.heaps.clone())
    }

    fn is_over(&self) -> bool {
        self.solver.game().any_turn(&self.state).is_none()
    }

    fn machine_moves(&mut self) -> Result<String> {
        let Self {
            solver,
            state,
            circuit,
        } = self;
        if let Some((nim_sum, circuit)) = NimSum::fit(solver, &state.heaps).zip(circuit.as_mut()) {
            nim_sum.put(&mut **circuit)?;
        }
        let game = solver.game();
        let turn = solver.winning_turns(state).next();
        let turn = turn
            .or_else(|| game.any_turn(state))
            .context(Self::ENDING)?;
        let words = turn_in_words(game, state, &turn);
        *state = game.after(state, &turn)?;
        Ok(format!("The machine's move: {words}."))
    }

    fn player_moves(&mut self, reply: &str) -> Result<()> {
        let game = self.solver.game();
        let turn = read_turn(game, &self.state, reply).with_context(|| how(game))?;
        self.state = game.after(&self.state, &turn)?;
        Ok(())
    }

    fn hint(&mut self) -> Result<Option<String>> {
        let turn = self.solver.winning_turns(&self.state).next();
        let words = turn.map(|turn| turn_in_words(self.solver.game(), &self.state, &turn));
        Ok(words.map(|words| format!("You can {words}.")))
    }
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
