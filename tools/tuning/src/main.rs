//! Fits the Gomoku engine's weights to its own games. `docs/contributing/gomoku-engine.md` gives the recipe.

mod factors;
mod fit;
mod model;
mod openings;
mod parameters;
mod policy;
mod sample;
mod self_play;
mod taste;
mod trunk;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use parlor_gomoku::{Rule, Rules, Size, record};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use sample::Played;

/// It aligns the tables' rows with cache lines.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
enum Command {
    /// Play games with the weights that were built in, and print one on each line
    Play {
        games: u64,
        /// For each move
        #[arg(long, default_value_t = 1500)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Print even openings for a match, one on each line
    Openings {
        count: u64,
        #[arg(long, default_value = "15")]
        size: Size,
        #[arg(long, default_value_t)]
        rule: Rule,
    },
    /// Fit new weights to those games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 3)]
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
        Command::Openings { count, size, rule } => {
            let random = &mut ChaCha8Rng::seed_from_u64(0);
            // So that no seed of self-play draws the same stones.
            random.set_stream(1);
            for _ in 0..count {
                let opening = openings::even(Rules { size, rule }, random);
                writeln!(io::stdout(), "{}", record::to_pos(&opening))?;
            }
            Ok(())
        }
        Command::Fit { games, passes, out } => {
            let random = &mut ChaCha8Rng::seed_from_u64(0);
            let model = fit::fit(&mut read(&games)?, passes, random);
            fs::write(&out, model.bytes())
                .with_context(|| format!("cannot write {}", out.display()))
        }
    }
}

fn read(files: &[PathBuf]) -> Result<Vec<Played>> {
    let mut games = Vec::new();
    for file in files {
        let text =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        for (number, line) in (1..).zip(text.lines()) {
            let place = || format!("{}, line {number}", file.display());
            games.push(Played::read(line).with_context(place)?);
        }
    }
    Ok(games)
}
