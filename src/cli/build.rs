//! `parlor build`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use parlor_flow::manifest::Manifest;
use parlor_flow::pipeline::{OutputFolder, TOOLS};
use parlor_flow::routing::CLOCK_MHZ;
use parlor_flow::tool;
use parlor_hdl::spec::pins::Board;

use super::failure::{Failure, Outcome};
use super::{choice, out_folder, progress};

/// Build a bitstream with Yosys, nextpnr-ice40 and icepack
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parlor build\n  parlor build --board cu-v1 --board cu-v2 --out both"
)]
pub struct Args {
    /// The board to build for; repeat the option for both
    #[arg(long = "board", value_name = "BOARD", value_parser = choice::board(), ignore_case = true,
        default_values_t = [Board::default()])]
    boards: Vec<Board>,
    /// The folder for the bitstream, its manifest, the Verilog and the logs
    #[arg(long, value_name = "DIR", default_value = "build")]
    out: PathBuf,
    #[command(flatten)]
    force: out_folder::Force,
    /// Print the manifest's entries for these boards, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(mut args: Args) -> Outcome {
    args.boards.sort_unstable();
    args.boards.dedup();
    tool::require(&TOOLS)?;
    let mut folder =
        OutputFolder::open(&args.out, args.force.on_edited()).map_err(Failure::Input)?;
    let built = build_all(&mut folder, &args.boards).map_err(out_folder::with_cures)?;

    let mut stdout = io::stdout().lock();
    if args.json {
        return Ok(writeln!(
            stdout,
            "{}",
            serde_json::to_string_pretty(&built)?
        )?);
    }
    for &board in &args.boards {
        let entry = &built.boards[board.name()];
        let (luts, flops, cells) = (entry.luts, entry.flops, entry.logic_cells);
        writeln!(
            stdout,
            "{board}: {}",
            args.out.join(&entry.bitstream).display()
        )?;
        writeln!(
            stdout,
            "  size       {luts} LUT4s and {flops} flops, in {cells} logic cells"
        )?;
        writeln!(
            stdout,
            "  frequency  {:.2} MHz after routing; the board runs at {CLOCK_MHZ}",
            entry.max_mhz
        )?;
        writeln!(
            stdout,
            "  Verilog and logs are in {}",
            folder.work_folder(board).display()
        )?;
    }
    Ok(())
}

fn build_all(folder: &mut OutputFolder, boards: &[Board]) -> anyhow::Result<Manifest> {
    let bar = progress::bar((boards.len() * TOOLS.len()) as u64 + 1);
    let mut built = Manifest::default();
    for &board in boards {
        let starting = |tool| {
            bar.set_message(format!("{board}: {tool}"));
            bar.inc(1);
        };
        let entry = parlor_hdl::board::verilog(board)
            .and_then(|verilog| folder.build(board, &verilog, starting))
            .with_context(|| format!("no new bitstream for {board}"))?;
        built.boards.insert(board.to_string(), entry);
    }
    Ok(built)
}
