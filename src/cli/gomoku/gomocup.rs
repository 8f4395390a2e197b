//! `parlor gomoku gomocup`

use std::env;
use std::io;
use std::path::Path;

use parlor_gomoku::gomocup;

use crate::cli::failure::Outcome;

const BRAIN_PREFIX: &str = "pbrain-";

const EXAMPLE: &str = r"Example:
  printf 'START 15\nTURN 7,7\n' | parlor gomoku gomocup

A copy of parlor whose name starts with pbrain- does this with no arguments.";

/// Be a brain for Piskvork or another Gomocup manager, on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {}

pub fn run(_: Args) -> Outcome {
    run_as_brain()
}

pub fn is_named_as_brain() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with(BRAIN_PREFIX)
}

pub fn run_as_brain() -> Outcome {
    Ok(gomocup::serve(io::stdin(), io::stdout().lock())?)
}
