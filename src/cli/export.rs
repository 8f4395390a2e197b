//! `parlor export`

use std::io::{self, Write};
use std::path::PathBuf;

use parlor_classroom::export::{Export, Settings, TOP};
use parlor_hdl::ClockRate;
use parlor_support::files::Destinations;
use serde_json::json;

use super::failure::Outcome;
use super::json::write_json;
use super::{block, out_folder, ports};

/// Write the classic buzzer as Verilog for any FPGA, with a bench and notes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  parlor export --clock 12MHz --seats 4 --limit 20 --out buzzer")]
pub struct Args {
    /// Your board's clock, from 10kHz to 125MHz
    #[arg(long, value_name = "RATE", value_parser = block::clock, default_value = "100MHz")]
    clock: ClockRate,
    /// The contestants, 2 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8), default_value_t = 8)]
    seats: u8,
    /// The time for a round after reset, 1 to 99
    #[arg(long, value_name = "SECONDS", value_parser = limit, default_value_t = 30)]
    limit: u8,
    /// The folder for the files
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    #[command(flatten)]
    force: out_folder::Force,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn limit(text: &str) -> Result<u8, &'static str> {
    let seconds = text.trim_end_matches(['s', 'S']).trim().parse().ok();
    seconds
        .filter(|seconds| (1..=99).contains(seconds))
        .ok_or("the limit is 1 to 99 whole seconds")
}

pub fn run(args: Args) -> Outcome {
    let export = Export::new(Settings {
        clock: args.clock,
        seats: args.seats.into(),
        limit: args.limit,
    })?;
    let path = |ending: &str| args.out.join(format!("{TOP}{ending}"));
    out_folder::make(&args.out)?;
    let mut destinations = Destinations::default();
    for (ending, text) in [
        (".v", export.verilog()),
        ("_tb.v", export.bench()),
        (".md", export.notes()),
    ] {
        destinations.add(&path(ending), args.force.on_edited(), text)?;
    }
    let written = destinations.commit().map_err(out_folder::with_cures)?;
    let files = Vec::from_iter(written.files.iter().map(|file| file.display().to_string()));

    let (mut stdout, ports) = (io::stdout().lock(), ports::of(&export.module));
    if args.json {
        return Ok(write_json(
            &mut stdout,
            &json!({ "module": TOP, "ports": ports, "files": files }),
        )?);
    }
    Ok(writeln!(
        stdout,
        "{}\nWrote {}",
        ports::table(&ports),
        files.join(", ")
    )?)
}
