//! `parlor block`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use parlor_classroom::blocks::{BLOCKS, Entry, Parameter, Settings, Study};
use parlor_hdl::ClockRate;
use parlor_kit::flow::synthesis::{Size, synthesise_module};
use parlor_simulator::scenario::parse_hertz;
use parlor_support::files::{Destinations, OnEdited, Temporary};
use parlor_support::text::{closest, fold, quote};
use parlor_support::tool::{self, Tool};
use parlor_support::waveform::WaveFiles;
use serde::Serialize;

use super::failure::{Failure, Outcome};
use super::json::write_json;
use super::ports::{self, Port};
use super::{out_folder, table};

/// Write one block's trace, Verilog, bench and pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  parlor block --list
  parlor block priority-latch --seats 4 --out latch
  gtkwave latch/priority_latch.gtkw")]
pub struct Args {
    /// The block, such as priority-latch
    #[arg(value_parser = entry, required_unless_present = "list")]
    name: Option<&'static Entry>,
    /// Name the blocks
    #[arg(long, conflicts_with = "name")]
    list: bool,
    /// The folder for the files
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
    #[command(flatten)]
    force: out_folder::Force,
    /// The clock, from 10kHz to 125MHz [default: 1MHz]
    #[arg(long, value_name = "RATE", value_parser = clock)]
    clock: Option<ClockRate>,
    /// The priority latch's seats, 2 to 8 [default: 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Option<u8>,
    /// The Nim evaluator's heaps, 2 to 8 [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8))]
    heaps: Option<u8>,
    /// The bits in each of those heaps, 2 to 8 [default: 4]
    #[arg(long, value_name = "BITS", value_parser = clap::value_parser!(u8).range(2..=8))]
    width: Option<u8>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    module: &'a str,
    ports: Vec<Port<'a>>,
    /// On an iCE40. `None` without Yosys.
    size: Option<Size>,
    files: Vec<String>,
}

#[derive(Serialize)]
struct Listed {
    name: &'static str,
    summary: &'static str,
    options: Vec<&'static str>,
}

pub fn clock(text: &str) -> Result<ClockRate> {
    ClockRate::new(parse_hertz(text)?)
}

fn entry(text: &str) -> Result<&'static Entry> {
    let name = fold(text).trim().replace(['_', ' '], "-");
    BLOCKS
        .iter()
        .find(|entry| entry.name == name)
        .ok_or_else(|| {
            let names = Vec::from_iter(BLOCKS.iter().map(|entry| entry.name));
            match closest(&name, names.iter().copied()) {
                Some(near) => anyhow!("there is no block {}; did you mean {near}?", quote(text)),
                None => anyhow!("the blocks are {}", names.join(", ")),
            }
        })
}

pub fn run(args: Args) -> Outcome {
    let mut stdout = io::stdout().lock();
    let Some(entry) = args.name else {
        return Ok(list(&mut stdout, args.json)?);
    };
    let study = Study::new(entry, settings(&args, entry).map_err(Failure::Input)?)?;
    let size = Tool::YOSYS.find().map(|_| size(&study)).transpose()?;
    out_folder::make(&args.out)?;
    let files = write_files(&study, &args.out, args.force.on_edited());
    let files = files.map_err(out_folder::with_cures)?;
    let report = Report {
        module: &study.module.name,
        ports: ports::of(&study.module),
        size,
        files: files
            .iter()
            .map(|file| file.display().to_string())
            .collect(),
    };
    if args.json {
        return Ok(write_json(&mut stdout, &report)?);
    }
    writeln!(
        stdout,
        "{}: {}.\n\n{}",
        study.title(),
        entry.summary,
        ports::table(&report.ports)
    )?;
    match report.size {
        Some(Size { luts, flops }) => writeln!(
            stdout,
            "On an iCE40 it takes {luts} LUT4s and {flops} flops."
        )?,
        None => writeln!(
            stdout,
            "Its size needs Yosys; {}",
            tool::how_to_get(&[Tool::YOSYS])
        )?,
    }
    Ok(writeln!(stdout, "Wrote {}", report.files.join(", "))?)
}

fn list(out: &mut impl Write, as_json: bool) -> io::Result<()> {
    let blocks = BLOCKS.iter().map(|entry| Listed {
        name: entry.name,
        summary: entry.summary,
        options: entry
            .parameters
            .iter()
            .map(|parameter| parameter.option())
            .collect(),
    });
    if as_json {
        return write_json(
            out,
            &serde_json::json!({ "blocks": Vec::from_iter(blocks) }),
        );
    }
    let rows = blocks
        .map(|block| [block.name, block.summary, &block.options.join(" ")].map(str::to_owned));
    write!(out, "{}", table::plain(rows, |_| false))
}

fn settings(args: &Args, entry: &Entry) -> Result<Settings> {
    let size = |given: Option<u8>, parameter: Parameter, default: usize| {
        ensure!(
            given.is_none() || entry.parameters.contains(&parameter),
            "{} has no {}; `parlor block --list` gives each block's options",
            entry.name,
            parameter.option()
        );
        Ok(given.map_or(default, usize::from))
    };
    if let (Some(_), Some((port, _))) = (args.clock, entry.own_clock) {
        bail!("{} has no --clock: it runs on its input {port}", entry.name);
    }
    Ok(Settings {
        clock: args.clock.map_or(ClockRate::new(1_000_000), Ok)?,
        seats: size(args.seats, Parameter::Seats, 8)?,
        heaps: size(args.heaps, Parameter::Heaps, 4)?,
        width: size(args.width, Parameter::Width, 4)?,
    })
}

fn write_files(study: &Study, folder: &Path, on_edited: OnEdited) -> Result<Vec<PathBuf>> {
    let path = |ending: &str| folder.join(study.stem() + ending);
    let mut texts = vec![(".v", study.verilog()), ("_tb.v", study.bench()?)];
    texts.extend(study.pictures()?);
    let mut destinations = Destinations::default();
    let waves = WaveFiles::claim(&mut destinations, &path(".vcd"), on_edited, on_edited)?;
    let view = study.trace(waves.vcd.clone())?;
    waves.save(&view)?;
    let mut layout = destinations.claim(&path("_tb.gtkw"), on_edited)?;
    let (place, root) = (layout.place().to_owned(), study.stem() + "_tb");
    (study.bench_view()?).save_within(&root, &mut layout, &place.with_extension("vcd"), &place)?;
    for (ending, text) in texts {
        destinations.add(&path(ending), on_edited, text)?;
    }
    Ok(destinations.commit()?.files)
}

fn size(study: &Study) -> Result<Size> {
    synthesise_module(
        Temporary::folder()?.path(),
        &study.verilog(),
        &study.module.name,
    )
}
