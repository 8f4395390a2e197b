//! `sim`

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use parlor_netlist::trace;
use parlor_support::files::OnEdited;
use parlor_support::text;
use parlor_support::tool::{self, Tool};
use rust_hdl::prelude::Block;
use serde_json::json;

use crate::bench::Bench;
use crate::board::Board;
use crate::command::failure::{Failure, Outcome};
use crate::command::progress;

const USUAL_TIME: Duration = Duration::from_millis(1);
/// A counter's trace is then 1 GB.
const MOST_STEPPED: u64 = 10_000_000;
/// A run of more cycles goes to the netlist engine, if there is a Yosys.
const LONG: u64 = 1_000_000;

pub type Steps<B> = Box<dyn FnOnce(&mut Bench<B>)>;

#[derive(clap::Args)]
#[group(id = "simulation")]
pub struct Options {
    /// How long to run, such as 20us or 10s; over 10 million cycles need Yosys [default: the bench, or 1ms]
    #[arg(long = "for", value_name = "TIME", value_parser = text::duration)]
    time: Option<Duration>,
    /// Where to write the trace [default: the program's name, with .vcd]
    #[arg(long, value_name = "FILE")]
    vcd: Option<PathBuf>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run<B: Block>(
    name: &str,
    design: B,
    steps: Option<Steps<B>>,
    board: &Board,
    options: &Options,
) -> Outcome {
    let has_bench = steps.is_some();
    let time = options.time.or((!has_bench).then_some(USUAL_TIME));
    let has_yosys = Tool::YOSYS.find().is_some();
    let least = cycles_in(time.unwrap_or_default(), board, has_yosys).map_err(Failure::Input)?;
    let is_long = has_yosys && least > LONG;
    let (path, on_edited) = match &options.vcd {
        Some(path) => (path.clone(), OnEdited::Replace),
        None => (format!("{name}.vcd").into(), OnEdited::Refuse),
    };
    let mut bench = Bench::on_board(design, board).map_err(Failure::Input)?;
    let is_replayed = has_bench && has_yosys;
    if is_replayed {
        bench.start_replay()?;
    }
    if is_long {
        bench.log_inputs();
    }
    bench
        .start_trace(&path, on_edited)
        .map_err(Failure::Input)?;

    // A failed assertion has printed its own message, and is when the trace is needed most.
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        steps.into_iter().for_each(|steps| steps(&mut bench));
        let bar = progress::bar(least);
        while !is_long && bench.cycles() < least {
            bench.step();
            bar.set_position(bench.cycles());
        }
    }));
    let unwritten = |error| Failure::of_writing(error, "or give the trace another name with --vcd");
    let (mut cycles, replay) = (bench.cycles(), bench.finish_replay());
    let outcome = ran.map_err(|_| anyhow!("the bench failed in cycle {cycles}"));
    let (mut cut_short, mut busy_register) = (Vec::new(), None);
    let written = if cycles < least && outcome.is_ok() && replay.is_ok() {
        bench.drop_trace();
        let run = bench.run_long(least, &path, on_edited).map_err(unwritten)?;
        (cycles, cut_short, busy_register) = (least, run.cut_short, run.busy_register);
        Some(run.written)
    } else {
        bench.finish_trace().map_err(unwritten)?
    };
    let files = written.into_iter().flat_map(|written| written.files);
    let files = Vec::from_iter(files.map(|file| file.display().to_string()));

    let report = if options.json {
        let agrees = is_replayed.then_some(replay.is_ok());
        let passed = outcome.is_ok() && replay.is_ok();
        let report = json!({ "passed": passed, "cycles": cycles, "verilog_agrees": agrees, "files": files, "cut_short": cut_short, "busy_register": busy_register });
        format!("{report:#}")
    } else {
        let verilog = match (has_bench, is_replayed, &replay) {
            (_, true, Ok(())) => " The Verilog does the same.",
            (true, false, _) => " The Verilog was not compared: that needs Yosys.",
            _ => "",
        };
        let (mhz, view) = (board.clock_mhz(), path.with_extension("gtkw"));
        let remarks = trace::remarks(&cut_short, busy_register.as_deref());
        format!(
            "Simulated {cycles} cycles at {mhz} MHz.{verilog}\n{remarks}Wrote {}\nTo see it: gtkwave {}",
            files.join(", "),
            view.display()
        )
    };
    let printed = writeln!(io::stdout(), "{report}");
    // A closed pipe must not hide a failure.
    outcome.and(replay)?;
    Ok(printed?)
}

fn cycles_in(time: Duration, board: &Board, has_yosys: bool) -> Result<u64> {
    let cycles = (time.as_nanos() * u128::from(board.clock_hz())).div_ceil(1_000_000_000) as u64;
    let longest = Duration::from_secs_f64(MOST_STEPPED as f64 / board.clock_hz() as f64);
    ensure!(
        has_yosys || cycles <= MOST_STEPPED,
        "a run of over {MOST_STEPPED} cycles, which on the {board} is {longest:.0?}, needs Yosys; {}",
        tool::how_to_get(&[Tool::YOSYS])
    );
    Ok(cycles)
}
