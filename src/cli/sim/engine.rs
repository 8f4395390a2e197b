//! The options that choose what runs the circuit.

use std::path::PathBuf;

use anyhow::{Error, anyhow};
use parlor_hdl::spec::time::Timing;
use parlor_kit::bitstream::Bitstream;
use parlor_kit::{Board, recovery};
use parlor_simulator::engine::{
    BoardRig, Engine, NetlistEngine, PinMismatch, RustEngine, VerilatorEngine,
};
use parlor_simulator::scenario::Scenario;
use parlor_simulator::trace::InnerSignal;

use crate::cli::choice;
use crate::cli::failure::Failure;
use crate::cli::progress;
use crate::cli::recording::{self, Recording};
use crate::shipped::bitstreams;

#[derive(clap::Args, Default)]
#[group(id = "engines")]
pub struct Args {
    /// What runs the circuit
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    engine: Kind,
    /// For the bitstream engine: a board with an iCE40 [default: the one that --bin names, or cu-v1]
    #[arg(long, value_parser = choice::board())]
    board: Option<&'static Board>,
    /// For the bitstream engine: a bitstream of up to 1 MiB [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    pub bin: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq)]
enum Kind {
    /// rust-hdl's own simulation, which skips idle cycles
    #[default]
    Rust,
    /// The core as Yosys reads it, in the engine of `parlor lab`
    Netlist,
    /// The generated Verilog, in Verilator
    Verilog,
    /// The netlist recovered from a bitstream, in Verilator
    Bitstream,
}

/// An engine whose options are in order, before the slow work of building it.
pub enum Choice {
    Rust(RustEngine),
    Netlist,
    Verilog,
    Bitstream(&'static Board, Bitstream),
}

impl Choice {
    pub fn new(args: &Args, recording: &recording::Args) -> Result<Self, Failure> {
        if args.engine != Kind::Bitstream && (args.board.is_some() || args.bin.is_some()) {
            return Err(Failure::Input(anyhow!(
                "--board and --bin need `--engine bitstream`; the other engines run the core, \
                 which is the same on every board"
            )));
        }
        if args.engine != Kind::Rust && recording.has_close_up() {
            return Err(Failure::Input(anyhow!(
                "--close-up needs `--engine rust`; the other engines see only the pins"
            )));
        }
        Ok(match args.engine {
            Kind::Rust => Self::Rust(RustEngine::new(Timing::REAL)),
            Kind::Netlist => Self::Netlist,
            Kind::Verilog => Self::Verilog,
            Kind::Bitstream => {
                let said = args.board.unwrap_or(Board::usual());
                recovery::package(said).map_err(Failure::Input)?;
                let bitstream = match &args.bin {
                    Some(path) => Bitstream::read(path, said),
                    None => bitstreams::of(said).unwrap_or_else(|| {
                        Err(anyhow!("no bitstream for this {said} is built in; build one, and give it with --bin"))
                    }),
                };
                let bitstream = bitstream.map_err(Failure::Input)?;
                let named = bitstream.board().and_then(Board::built_in);
                let board = args.board.or(named).unwrap_or(said);
                Self::Bitstream(board, bitstream)
            }
        })
    }

    /// Fails if `scenario` moves a contact that the board does not have.
    pub fn check(&self, scenario: &Scenario) -> anyhow::Result<()> {
        let Self::Bitstream(board, _) = self else {
            return Ok(());
        };
        let rig = BoardRig::of(board)?;
        match scenario.first_absent(|contact| rig.has(contact)) {
            Some((line, contact)) => Err(anyhow!(
                "line {line}: the {board} has no {contact}; its classic buzzer has the ports that \
                 `parlor export --board {board}` lists in wiring.md"
            )),
            None => Ok(()),
        }
    }

    pub fn inner_signals(&self) -> &'static [InnerSignal] {
        match self {
            Self::Rust(engine) => engine.inner_signals(),
            _ => &[],
        }
    }

    /// What the engine runs, for the report's first line.
    pub fn subject(&self) -> String {
        match self {
            Self::Rust(_) => "the simulated 100 MHz circuit".to_owned(),
            Self::Netlist => "the 100 MHz circuit's netlist".to_owned(),
            Self::Verilog => "the generated Verilog, cycle by cycle".to_owned(),
            Self::Bitstream(board, _) => format!("a simulated {board} bitstream, cycle by cycle"),
        }
    }

    pub fn start(self, recording: &Recording) -> Result<Box<dyn Engine>, Failure> {
        let _bar = progress::bar(1).with_message("building the simulator");
        let engine = match self {
            Self::Rust(mut engine) => {
                recording.attach(&mut engine);
                return Ok(Box::new(engine));
            }
            Self::Netlist => return Ok(Box::new(NetlistEngine::new(Timing::REAL)?)),
            Self::Verilog => VerilatorEngine::verilog(Timing::REAL),
            Self::Bitstream(board, bitstream) => VerilatorEngine::bitstream(board, &bitstream),
        };
        Ok(Box::new(engine.map_err(blame)?))
    }
}

fn blame(error: Error) -> Failure {
    if error.is::<PinMismatch>() {
        Failure::Input(error)
    } else {
        Failure::Run(error)
    }
}
