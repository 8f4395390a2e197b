//! Fits the Gomoku engine's weights to its own games. `docs/contributing/gomoku-engine.md` gives the recipe.

mod parameters;
mod policy;
mod sample;
mod self_play;
mod value;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use policy::PolicyModel;
use sample::Samples;
use value::ValueModel;

#[derive(Parser)]
enum Command {
    /// Play games with the weights that were built in, and print one on each line
    Play {
        games: u64,
        /// For each move
        #[arg(long, default_value_t = 2600)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fit new weights to those games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 12)]
        passes: usize,
        /// The weights file to write
        #[arg(long)]
        out: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { games, nodes, seed } => {
            let random = &mut ChaCha8Rng::seed_from_u64(seed);
            for _ in 0..games {
                writeln!(io::stdout(), "{}", self_play::game(nodes, random)?)?;
            }
            Ok(())
        }
        Command::Fit { games, passes, out } => {
            let weights = fit(&games, passes)?;
            let bytes: Vec<u8> = weights.into_iter().flat_map(i16::to_le_bytes).collect();
            fs::write(&out, bytes).with_context(|| format!("cannot write {}", out.display()))
        }
    }
}

/// In the order of the weights file.
fn fit(files: &[PathBuf], passes: usize) -> Result<Vec<i16>> {
    let mut samples = Samples::default();
    for file in files {
        let text =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        for (number, game) in (1..).zip(text.lines()) {
            let place = || format!("{}, line {number}", file.display());
            samples.learn_from(game).with_context(place)?;
        }
    }
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    let mut value = ValueModel::new(random);
    parameters::fit("evaluation", &mut value, &mut samples.value, passes, random);
    let mut policy = PolicyModel::new();
    parameters::fit(
        "ordering",
        &mut policy,
        &mut samples.policy,
        passes.div_ceil(4),
        random,
    );
    Ok([value.weights(), policy.weights()].concat())
}
