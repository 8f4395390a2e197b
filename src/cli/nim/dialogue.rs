//! A game in the terminal, turn by turn, whatever its rules and whoever the opponent.

use std::io::{self, Write};

use anyhow::Result;
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_support::text::{Lines, numbers};

const MOST_DRAWN: u64 = 30;

/// What is given as text is a whole sentence.
pub trait GameInPlay {
    /// Why the game is over.
    const ENDING: &str;

    /// What a heap is called, and the stones in each.
    fn heaps(&self) -> (&'static str, Vec<u64>);
    fn is_over(&self) -> bool;
    /// Plays, and tells what.
    fn machine_moves(&mut self) -> Result<String>;
    /// An error tells the player why the reply is no legal move.
    fn player_moves(&mut self, reply: &str) -> Result<()>;
    /// A winning move, if there is one.
    fn hint(&mut self) -> Result<Option<String>>;
}

pub fn play<G: GameInPlay>(
    mut game: G,
    misere: bool,
    machine_first: bool,
    out: &mut impl Write,
) -> Outcome {
    let (mut input, mut machines_turn) = (Lines::new(io::stdin().lock()), machine_first);
    while !game.is_over() {
        let (noun, heaps) = game.heaps();
        draw(out, noun, &heaps)?;
        if machines_turn {
            writeln!(out, "{}", game.machine_moves()?)?;
        } else if !ask_for_move(&mut game, &mut input, out)? {
            return Ok(writeln!(out, "\nThe game is left unfinished.")?);
        }
        machines_turn = !machines_turn;
    }
    let result = match machines_turn == misere {
        true => "The machine wins.",
        false => "You win!",
    };
    Ok(writeln!(out, "\n{} {result}", G::ENDING)?)
}

/// Asks until the move is legal. False if the player leaves.
fn ask_for_move(
    game: &mut impl GameInPlay,
    input: &mut Lines,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    loop {
        write!(out, "Your move: ")?;
        out.flush()?;
        match filled_reply(input).map_err(Failure::Input)?.as_deref() {
            None | Some("quit" | "q" | "exit") => return Ok(false),
            Some("hint" | "h") => match game.hint()? {
                Some(hint) => writeln!(out, "{hint}")?,
                None => writeln!(out, "No move wins against perfect play.")?,
            },
            Some(reply) => match game.player_moves(reply) {
                Ok(()) => return Ok(true),
                Err(fault) => writeln!(out, "{fault}")?,
            },
        }
    }
}

/// The next line that is not blank, in plain lower case.
fn filled_reply(input: &mut Lines) -> Result<Option<String>> {
    while let Some(reply) = input.reply()? {
        let reply = numbers::plain(&reply).trim().to_lowercase();
        if !reply.is_empty() {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

fn draw(out: &mut impl Write, noun: &str, heaps: &[u64]) -> io::Result<()> {
    writeln!(out)?;
    for (&stones, place) in heaps.iter().zip(1..) {
        let row = " o".repeat(stones.min(MOST_DRAWN) as usize);
        let more = if stones > MOST_DRAWN { " …" } else { "" };
        writeln!(out, "  {noun} {place}: {stones:3}{row}{more}")?;
    }
    Ok(())
}
