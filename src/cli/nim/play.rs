//! `parlor nim play`

use std::io::Write;

use anyhow::{Context, Result, anyhow};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_link::nim::{Evaluation, NimCircuit, Take};
use parlor_nim::{Move, Rules, read_move};
use parlor_support::text::numbers;

use super::answerer::Circuit;
use super::dialogue::{self, GameInPlay};
use super::family_play;
use super::question::circuit_limit;
use super::rules::RuleOptions;

const HOW: &str = "Type a heap's number and how many to take, as in `1 2`, or `hint` or `quit`.";
const HEAP_SIZES: &str = "a heap in play has 1 to 255 stones";
const USUAL_HEAPS: [u8; 3] = [3, 5, 7];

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
    let max_take = circuit_limit(&takes).context("the circuit cannot play --takes; give --max-take, or an octal code such as --game 0.033 for takes of 2 or 3");
    let max_take = max_take.map_err(Failure::Input)?;
    if args.heaps.contains(&0) {
        return Err(Failure::Input(anyhow!(HEAP_SIZES)));
    }
    let (circuit, opponent) = args.circuit.open()?;
    let game = Game {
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
    dialogue::play(game, args.misere, args.machine_first, out)
}

impl Game {
    fn solve(&mut self) -> Result<Evaluation> {
        self.circuit.solve(&self.heaps, self.misere, self.max_take)
    }
}

impl GameInPlay for Game {
    const ENDING: &str = "No stones are left.";

    fn heaps(&self) -> (&'static str, Vec<u64>) {
        (
            "heap",
            self.heaps.iter().map(|&stones| stones.into()).collect(),
        )
    }

    fn is_over(&self) -> bool {
        self.heaps.iter().all(|&stones| stones == 0)
    }

    fn machine_moves(&mut self) -> Result<String> {
        let chosen = self
            .solve()?
            .machine_move
            .context("the circuit found no move")?;
        self.heaps[chosen.heap] -= chosen.take;
        Ok(format!("The machine takes {}.", words(chosen)))
    }

    fn player_moves(&mut self, reply: &str) -> Result<()> {
        let max_take = match self.max_take {
            0 => u64::MAX,
            limit => limit.into(),
        };
        let Move { heap, take } = read_move(reply, &self.heaps().1, max_take).context(HOW)??;
        self.heaps[heap] -= u8::try_from(take)?;
        Ok(())
    }

    fn hint(&mut self) -> Result<Option<String>> {
        let found = self.solve()?.winning_moves.first().copied();
        Ok(found.map(|found| format!("Take {}.", words(found))))
    }
}

fn words(Take { heap, take }: Take) -> String {
    format!("{take} from heap {}", heap + 1)
}
