//! A design's own program: its command line, and what each command does with the design.

mod sim;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};
use parlor_support::{interrupt, text};
use rust_hdl::prelude::Block;

use crate::bench::Bench;
use crate::board::Board;
use crate::command::failure::{self, Failure, Outcome};
use crate::command::{boards, build, choice, flash, prove};
use crate::design::Design;
use crate::proof::{Circuit, Method, Proof, USUAL_DEPTH};
use sim::Steps;

const PROPERTIES: &str = ".props.sv";
const PROPERTIES_MEGABYTES: u64 = 1;

/// Gives `design` the commands `sim`, `build`, `prove`, `flash` and `boards`, and runs the one that
/// this process's arguments name.
pub fn run(design: impl Block + 'static) -> ExitCode {
    Project::new(design).run()
}

type Make<B> = Box<dyn FnOnce(&Board) -> Result<B>>;

/// What [`run`] does, for a design that depends on its board, or that has a bench.
///
/// ```no_run
/// # use parlor_kit::Project;
/// # use rust_hdl::prelude::*;
/// fn main() -> std::process::ExitCode {
///     Project::for_board(|board| Ok(Strobe::<32>::new(board.clock_hz(), 1e6)))
///         .bench(|bench| {
///             bench.enable.next = true;
///             bench.run(500);
///         })
///         .run()
/// }
/// ```
pub struct Project<B> {
    make: Make<B>,
    steps: Option<Steps<B>>,
}

/// Simulate, prove, build and flash this design
#[derive(Parser)]
#[command(after_help = "Example:\n  cargo run -- sim")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a trace for GTKWave, and replay the bench on the Verilog
    #[command(after_help = "Example:\n  cargo run -- sim --for 1ms")]
    Sim {
        #[command(flatten)]
        board: OnBoard,
        #[command(flatten)]
        options: sim::Options,
    },
    /// Build a bitstream that meets timing
    #[command(after_help = "Example:\n  cargo run -- build --board cu-v1 --out build")]
    Build {
        #[command(flatten)]
        board: OnBoard,
        #[command(flatten)]
        options: build::Options,
    },
    /// Prove the design's properties, or write a counter-example as a trace
    #[command(after_help = "Example:\n  cargo run -- prove src/blinker.props.sv")]
    Prove {
        /// Files of properties [default: each *.props.sv here and in src]
        files: Vec<PathBuf>,
        #[command(flatten)]
        board: OnBoard,
        /// The longest run in which to look for each claim's cover
        #[arg(long, value_name = "CYCLES", default_value_t = USUAL_DEPTH,
            value_parser = clap::value_parser!(u32).range(1..=100_000))]
        depth: u32,
        #[command(flatten)]
        options: prove::Options,
    },
    /// Build for the board that is plugged in, and write to its flash memory
    #[command(after_help = "Example:\n  cargo run -- flash")]
    Flash {
        /// The folder to build in
        #[arg(long, value_name = "DIR", default_value = build::USUAL_FOLDER)]
        out: PathBuf,
        #[command(flatten)]
        options: flash::Options,
    },
    #[command(after_help = "Example:\n  cargo run -- boards icebreaker")]
    Boards(boards::Args),
}

#[derive(clap::Args)]
struct OnBoard {
    /// A board's name, or a .toml file that describes one
    #[arg(long, value_parser = choice::board(), default_value = Board::usual().name())]
    board: &'static Board,
}

impl<B: Block + 'static> Project<B> {
    /// The same design for every board.
    pub fn new(design: B) -> Self {
        Self::for_board(|_| Ok(design))
    }

    /// A design that is made once the board is known, and with it the clock.
    pub fn for_board(make: impl FnOnce(&Board) -> Result<B> + 'static) -> Self {
        Self {
            make: Box::new(make),
            steps: None,
        }
    }

    /// What `sim` does to the design. It also [replays](Bench::replay) that on the Verilog, if Yosys
    /// is installed. A step is one cycle of the board's clock.
    pub fn bench(self, steps: impl FnOnce(&mut Bench<B>) + 'static) -> Self {
        Self {
            steps: Some(Box::new(steps)),
            ..self
        }
    }

    /// Runs the command that this process's arguments name. Exit code 1 is a failed check or tool,
    /// and 2 is bad usage or input.
    pub fn run(self) -> ExitCode {
        let outcome = self.dispatch(Cli::parse().command);
        interrupt::end_if_interrupted();
        failure::exit_code(outcome)
    }

    fn dispatch(self, command: Command) -> Outcome {
        interrupt::watch()?;
        let program = PathBuf::from(env::args_os().next().unwrap_or_default());
        let name = program
            .file_stem()
            .map_or("design".into(), |stem| stem.to_string_lossy());
        let make = |board| (self.make)(board).map_err(Failure::Input);
        let design = |mut block: B, board| {
            Design::of_block(&name, &mut block, board).map_err(Failure::Input)
        };
        match command {
            Command::Sim {
                board: OnBoard { board },
                options,
            } => sim::run(&name, make(board)?, self.steps, board, &options),
            Command::Build {
                board: OnBoard { board },
                options,
            } => build::run(&[design(make(board)?, board)?], &options),
            Command::Prove {
                files,
                board: OnBoard { board },
                depth,
                options,
            } => {
                let circuit = Circuit::of(make(board)?).map_err(Failure::Input)?;
                prove_files(&circuit, files, depth, &options)
            }
            Command::Flash { out, options } => {
                let target = options.target()?;
                options.build_and_write(&target, design(make(target.board)?, target.board)?, &out)
            }
            Command::Boards(args) => boards::run(args),
        }
    }
}

fn prove_files(
    circuit: &Circuit,
    files: Vec<PathBuf>,
    depth: u32,
    options: &prove::Options,
) -> Outcome {
    let files = if files.is_empty() {
        properties_here()
    } else {
        files
    };
    if files.is_empty() {
        return Err(Failure::Input(anyhow!(
            "there is no *{PROPERTIES} file here or in src; write one like this, with the design's \
             signals as its inputs:\n  module properties (input wire clock, input wire led);\n    \
             claim stays_dark (.when(1'b1), .holds(!led));\n  endmodule"
        )));
    }
    let mut read: Vec<[String; 3]> = Vec::new();
    for file in &files {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let mut name = stem.trim_end_matches(".props").replace('.', "_");
        // Each works in a folder of its name.
        if name.is_empty()
            || read
                .iter()
                .any(|other| other[0].eq_ignore_ascii_case(&name))
        {
            name += &format!("-{}", read.len() + 1);
        }
        let properties = text::read(file, PROPERTIES_MEGABYTES).map_err(Failure::Input)?;
        read.push([name, file.display().to_string(), properties]);
    }
    let circuit = || Ok(circuit.clone());
    let proofs = read.iter().map(|[name, about, properties]| Proof {
        name,
        about,
        circuit: &circuit,
        properties,
        parameters: &[],
        tied_low: &[],
        method: Method::Pdr,
        cover_depth: depth,
        forgets_memories: false,
    });
    prove::run(&Vec::from_iter(proofs), options)
}

fn properties_here() -> Vec<PathBuf> {
    let entries = [".", "src"]
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten();
    let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
    files.retain(|file: &PathBuf| Path::to_string_lossy(file).ends_with(PROPERTIES));
    files.sort();
    files
}
