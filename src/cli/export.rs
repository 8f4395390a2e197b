//! `parlor export`

use std::io::{self, Write};
use std::path::PathBuf;

use parlor_classroom::export::{Export, Settings, TOP};
use parlor_hdl::ClockRate;
use parlor_kit::Board;
use parlor_support::files::Destinations;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::json::write_json;
use super::{block, choice, out_folder, ports};

/// Write the classic buzzer as Verilog for any FPGA, with a bench and notes
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parlor export --board icebreaker --out buzzer\n  parlor export --clock 12MHz --seats 4 --limit 20 --out buzzer"
)]
pub struct Args {
    /// Also write a top module, pins, a build script and a wiring table for this board
    #[arg(long, value_parser = choice::board(), conflicts_with = "clock")]
    board: Option<&'static Board>,
    /// Your board's clock, from 10kHz to 125MHz
    #[arg(long, value_name = "RATE", value_parser = block::clock, default_value = "100MHz")]
    clock: ClockRate,
    /// The contestants, 2 to 8 [default: 8, or as many as the board has pins for]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Option<u8>,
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
    let (clock, seats, limit) = (args.clock, args.seats.map(usize::from), args.limit);
    let export = Export::new(match args.board {
        Some(board) => Settings::for_board(board, seats, limit).map_err(Failure::Input)?,
        None => Settings {
            clock,
            seats: seats.unwrap_or(Settings::default().seats),
            limit,
        },
    })?;
    let board_files = args
        .board
        .map(|board| export.board_files(board))
        .transpose()?;
    out_folder::make(&args.out)?;
    let mut destinations = Destinations::default();
    let mut add =
        |name: &str, text| destinations.add(&args.out.join(name), args.force.on_edited(), text);
    add(&format!("{TOP}.v"), export.verilog())?;
    add(&format!("{TOP}_tb.v"), export.bench())?;
    add(&format!("{TOP}.md"), export.notes())?;
    for (name, text) in board_files.into_iter().flatten() {
        add(name, text)?;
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
