//! `parlor nim play`

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use parlor_link::nim::{NimCircuit, Take};
use parlor_support::text::{Lines, numbers};

use super::answerer::Circuit;
use super::family_play;
use super::rules::{self, RuleOptions, Rules};
use crate::cli::failure::{Failure, Outcome};

const HOW: &str = "Type a heap's number and how many to take, as in `1 2`, or `hint` or `quit`.";
const HEAP_SIZES: &str = "a heap in play has 1 to 255 stones";
const USUAL_HEAPS: [u8; 3] = [3, 5, 7];
const MOST_DRAWN: u64 = 30;

/// Play against the circuit
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor nim play 1 3 5 7 --misere --machine-first")]
pub struct Args {
    /// The stones in each heap: up to 8 heaps of up to 255 [default: 3 5 7, or what suits the game]
    #[arg(value_name = "HEAP", value_parser = heap)]
    #[arg(num_args = 1..=SOLVER_HEAPS, action = clap::ArgAction::Set, allow_negative_numbers = true)]
    heaps: Vec<u8>,
    /// Whoever takes the last stone loses
    #[arg(long)]
    pub misere: bool,
    #[command(flatten)]
    pub rules: RuleOptions,
    /// Let the machine open
    #[arg(long)]
    machine_first: bool,
    #[command(flatten)]
    pub circuit: Circuit,
}

fn heap(text: &str) -> Result<u8> {
    u8::try_from(numbers::argument(text)?)
        .ok()
        .context(HEAP_SIZES)
}

struct Game {
    circuit: Box<dyn NimCircuit>,
    heaps: Vec<u8>,
    misere: bool,
    /// 0 is no limit.
    max_take: u8,
}

pub fn run(args: Args, out: &mut impl Write) -> Outcome {
    let takes = match args.rules.chosen() {
        Rules::Takes(takes) => takes,
        Rules::Game(game) => {
            return family_play::run(
                game,
                &args.heaps,
                args.misere,
                args.machine_first,
                &args.circuit,
                out,
            );
        }
    };
    let max_take = rules::circuit_limit(&takes).context("the circuit cannot play --takes; give --max-take, or an octal code such as --game 0.033 for takes of 2 or 3");
    let max_take = max_take.map_err(Failure::Input)?;
    if args.heaps.contains(&0) {
        return Err(Failure::Input(anyhow!(HEAP_SIZES)));
    }
    let (circuit, opponent) = args.circuit.open()?;
    let mut game = Game {
        circuit,
        heaps: if args.heaps.is_empty() {
            USUAL_HEAPS.into()
        } else {
            args.heaps
        },
        misere: args.misere,
        max_take,
    };
    let fate = if game.misere { "loses" } else { "wins" };
    writeln!(
        out,
        "You play {opponent}. Whoever takes the last stone {fate}."
    )?;
    if game.max_take > 0 {
        writeln!(out, "A move takes at most {}.", game.max_take)?;
    }
    writeln!(out, "{HOW}")?;

    let mut input = Lines::new(io::stdin().lock());
    let mut machines_turn = args.machine_first;
    while game.heaps.iter().any(|&stones| stones > 0) {
        draw(out, "heap", game.heaps.iter().map(|&stones| stones.into()))?;
        let chosen = match machines_turn {
            true => Some(game.machine_move(out)?),
            false => game.player_move(&mut input, out)?,
        };
        let Some(Take { heap, take }) = chosen else {
            return Ok(writeln!(out, "\nThe game is left unfinished.")?);
        };
        game.heaps[heap] -= take;
        machines_turn = !machines_turn;
    }
    let result = match machines_turn == game.misere {
        true => "The machine wins.",
        false => "You win!",
    };
    Ok(writeln!(out, "\nNo stones are left. {result}")?)
}

/// The next line that is not blank, in plain lower case.
pub fn filled_reply(input: &mut Lines) -> Result<Option<String>> {
    while let Some(reply) = input.reply()? {
        let reply = numbers::plain(&reply).trim().to_lowercase();
        if !reply.is_empty() {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

pub fn draw(out: &mut impl Write, noun: &str, heaps: impl Iterator<Item = u64>) -> io::Result<()> {
    writeln!(out)?;
    for (stones, place) in heaps.zip(1..) {
        let row = " o".repeat(stones.min(MOST_DRAWN) as usize);
        let more = if stones > MOST_DRAWN { " …" } else { "" };
        writeln!(out, "  {noun} {place}: {stones:3}{row}{more}")?;
    }
    Ok(())
}

impl Game {
    fn machine_move(&mut self, out: &mut impl Write) -> Result<Take> {
        let evaluation = (self.circuit).solve(&self.heaps, self.misere, self.max_take)?;
        let chosen = evaluation
            .machine_move
            .context("the circuit found no move")?;
        writeln!(out, "The machine takes {}.", words(chosen))?;
        Ok(chosen)
    }

    /// Asks until the move is legal. None if the player leaves.
    fn player_move(
        &mut self,
        input: &mut Lines,
        out: &mut impl Write,
    ) -> Result<Option<Take>, Failure> {
        loop {
            write!(out, "Your move: ")?;
            out.flush()?;
            match filled_reply(input).map_err(Failure::Input)?.as_deref() {
                None | Some("quit" | "q" | "exit") => return Ok(None),
                Some("hint" | "h") => self.hint(out)?,
                Some(reply) => match self.legal_move(reply) {
                    Ok(chosen) => return Ok(Some(chosen)),
                    Err(fault) => writeln!(out, "{fault}")?,
                },
            }
        }
    }

    fn hint(&mut self, out: &mut impl Write) -> Result<()> {
        let evaluation = (self.circuit).solve(&self.heaps, self.misere, self.max_take)?;
        match evaluation.winning_moves.first() {
            Some(&found) => writeln!(out, "Take {}.", words(found))?,
            None => writeln!(out, "No move wins against perfect play.")?,
        }
        Ok(())
    }

    fn legal_move(&self, reply: &str) -> Result<Take> {
        let words = reply.split([' ', '\t', ',']).filter(|it| !it.is_empty());
        let numbers: Result<Vec<u64>> = words.map(numbers::argument).collect();
        let Ok(&[place, take]) = numbers.as_deref() else {
            bail!(HOW);
        };
        let count = self.heaps.len();
        ensure!(
            (1..=count as u64).contains(&place),
            "There is no heap {place}: they are numbered 1 to {count}."
        );
        let heap = place as usize - 1;
        let most = match self.max_take {
            0 => self.heaps[heap],
            limit => self.heaps[heap].min(limit),
        };
        ensure!(most > 0, "Heap {place} is empty.");
        let take = u8::try_from(take).ok().filter(|it| (1..=most).contains(it));
        let take = take.with_context(|| format!("Take 1 to {most} from heap {place}."))?;
        Ok(Take { heap, take })
    }
}

fn words(Take { heap, take }: Take) -> String {
    format!("{take} from heap {}", heap + 1)
}
