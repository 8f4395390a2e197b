//! Fits the Gomoku engine's weights to its own games. `docs/contributing/gomoku-engine.md` gives the recipe.

mod factors;
mod fit;
mod heads;
mod model;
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
use parlor_gomoku::engine::weights::Weights;
use parlor_gomoku::{Rule, Rules};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use model::Model;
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
        /// The share of random moves: a search meets positions that good play never reaches
        #[arg(long, default_value_t = 0.08)]
        strays: f64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value_t)]
        rule: Rule,
    },
    /// Fit new weights to those games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 3)]
        passes: usize,
        /// The size of the first steps
        #[arg(long, default_value_t = 0.006)]
        rate: f32,
        /// How far a position's chance moves towards what the next search found
        #[arg(long, default_value_t = 0.7)]
        hindsight: f32,
        #[arg(long, default_value_t)]
        rule: Rule,
        /// Start from the rule's built-in weights, and not from noise
        #[arg(long)]
        refine: bool,
        /// The weights file to write
        #[arg(long)]
        out: PathBuf,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play {
            games,
            nodes,
            strays,
            seed,
            rule,
        } => {
            let random = &mut ChaCha8Rng::seed_from_u64(seed);
            for _ in 0..games {
                writeln!(
                    io::stdout(),
                    "{}",
                    self_play::game(rules(rule), nodes, strays, random)?
                )?;
            }
            Ok(())
        }
        Command::Fit {
            games,
            passes,
            rate,
            hindsight,
            rule,
            refine,
            out,
        } => {
            let random = &mut ChaCha8Rng::seed_from_u64(0);
            let mut model = Model::new(rule, random);
            if refine {
                model.start_from(Weights::of(rule));
            }
            fit::fit(
                &mut model,
                &mut read(rules(rule), hindsight, &games)?,
                passes,
                rate,
                random,
            );
            fs::write(&out, model.bytes())
                .with_context(|| format!("cannot write {}", out.display()))
        }
    }
}

fn rules(rule: Rule) -> Rules {
    Rules {
        rule,
        ..Rules::default()
    }
}

fn read(rules: Rules, hindsight: f32, files: &[PathBuf]) -> Result<Vec<Played>> {
    let mut games = Vec::new();
    for file in files {
        let text =
            fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        for (number, line) in (1..).zip(text.lines()) {
            let place = || format!("{}, line {number}", file.display());
            games.push(Played::read(rules, hindsight, line).with_context(place)?);
        }
    }
    Ok(games)
}
