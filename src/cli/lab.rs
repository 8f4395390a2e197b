//! `parlor lab`

mod batch;
mod page;

use std::path::PathBuf;

use parlor_lab::live::Opened;
use parlor_lab::{ClockOption, Options, Setup};
use parlor_netlist::read;
use parlor_support::aside;

use super::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  parlor lab buzzer.v --clock 50MHz                     one file, and what it uses beside it
  parlor lab project/ --clock 50MHz --clock tick=1Hz    a folder, with a second clock
  parlor lab buzzer.v --clock 50MHz --for 60s           no page: a minute of its ports as a VCD

It needs Yosys.";

/// Run your own design at its true clock, on a virtual board in the browser
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Verilog or VHDL file, or a folder or zip of them; VHDL needs GHDL
    design: PathBuf,
    /// The main clock's rate, or a port's as PORT=RATE [default: from the saved wiring, or the
    /// port's name]
    #[arg(long, value_name = "RATE")]
    clock: Vec<ClockOption>,
    /// The top module [default: found out]
    #[arg(long, value_name = "MODULE")]
    top: Option<String>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    page: page::Args,
    #[command(flatten)]
    batch: batch::Args,
}

pub fn run(args: Args) -> Outcome {
    let options = Options {
        read: read::Options {
            top: args.top,
            ..read::Options::default()
        },
        clocks: args.clock,
    };
    if !args.batch.is_asked_for() {
        let opened = Opened::new(args.design, options).map_err(Failure::Input)?;
        return page::serve(opened, &args.page, args.json);
    }
    let setup = Setup::open(&args.design, &options).map_err(Failure::Input)?;
    for note in &setup.design.notes {
        aside(format!("note: {note}"));
    }
    batch::run(&setup, &args.batch, args.json)
}
