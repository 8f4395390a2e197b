//! `parlor lab` with no page: it runs for a time, and writes a trace.

use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use parlor_lab::Setup;
use parlor_lab::scenario::{self, Scenario};
use parlor_netlist::trace::{self, Plan};
use parlor_support::aside;
use parlor_support::files::{Destinations, OnEdited};
use parlor_support::text;
use parlor_support::waveform::WaveFiles;
use serde_json::json;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::json::write_json;
use crate::cli::progress;

#[derive(clap::Args)]
#[group(id = "batch")]
#[command(next_help_heading = "With no page")]
pub struct Args {
    /// Run for this long, such as 60s [default: until just after the scenario's last event]
    #[arg(long = "for", value_name = "TIME", value_parser = text::duration)]
    time: Option<Duration>,
    /// Work the inputs as this file says, with lines such as `1s press start for 50ms`
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// Write the ports here, and a GTKWave save file beside it [default: the top module's name]
    #[arg(long, value_name = "FILE")]
    vcd: Option<PathBuf>,
    /// Also trace every inner signal for up to a million cycles, as in 2s..2.001s or 2s..+20us
    #[arg(long, value_name = "FROM..TO", value_parser = text::window)]
    close_up: Option<Range<Duration>>,
}

impl Args {
    pub fn is_asked_for(&self) -> bool {
        self.time.is_some()
            || self.scenario.is_some()
            || self.vcd.is_some()
            || self.close_up.is_some()
    }

    fn plan(&self, setup: &Setup) -> Result<Plan> {
        let circuit = &setup.circuit;
        let scenario = self.scenario.as_ref().map(|path| {
            let source = text::read(path, scenario::MAX_MEGABYTES)?;
            Scenario::parse(&source, setup).with_context(|| path.display().to_string())
        });
        let scenario = scenario.transpose()?;
        let time = self.time.or(scenario.as_ref().map(|scenario| scenario.end));
        let time = time.context("say how long to run, as in --for 60s")?;
        let (until, stimuli) = (circuit.ticks(time), scenario.unwrap_or_default().stimuli);
        let left_out = stimuli.iter().find(|stimulus| stimulus.at > until);
        if let Some(at) = left_out.map(|stimulus| circuit.time(stimulus.at)) {
            aside(format!(
                "note: the run ends before the scenario's events from {at:?} on"
            ));
        }
        let close_up = self.close_up.as_ref();
        let close_up =
            close_up.map(|window| circuit.ticks(window.start)..circuit.ticks(window.end));
        if let Some(window) = &close_up {
            ensure!(
                window.end <= until,
                "the close-up goes on past the run's end, at {time:?}"
            );
        }
        let plan = Plan {
            until,
            stimuli,
            inner: false,
            close_up,
            focus: None,
        };
        plan.check(circuit)?;
        Ok(plan)
    }
}

pub fn run(setup: &Setup, args: &Args, as_json: bool) -> Outcome {
    let plan = args.plan(setup).map_err(Failure::Input)?;
    let (path, on_edited) = match &args.vcd {
        Some(path) => (path.clone(), OnEdited::Replace),
        None => {
            // An escaped name may hold anything.
            let stem = setup
                .design
                .top
                .replace(|letter: char| !letter.is_alphanumeric(), "_");
            (format!("{stem}.vcd").into(), OnEdited::Refuse)
        }
    };
    let mut destinations = Destinations::default();
    let files =
        WaveFiles::claim_trace(&mut destinations, &path, on_edited).map_err(Failure::Input)?;
    let (started, bar) = (Instant::now(), progress::bar(plan.until));
    let mut simulation = setup.power_up()?;
    let traced = trace::write(&mut simulation, &plan, files.vcd.clone(), |now| {
        bar.set_position(now)
    });
    let traced =
        traced.with_context(|| format!("at {:?}", setup.circuit.time(simulation.now())))?;
    bar.finish_and_clear();
    files.save(&traced.view)?;
    let written = destinations.commit()?.files;
    let files = Vec::from_iter(written.iter().map(|file| file.display().to_string()));
    let (time, took) = (setup.circuit.time(plan.until), started.elapsed());
    let (top, busy_register) = (&setup.design.top, simulation.busy_register());
    let mut stdout = io::stdout().lock();
    if as_json {
        let report = json!({
            "top": top, "simulated_seconds": time.as_secs_f64(), "seconds": took.as_secs_f64(),
            "wiring": setup.wiring.0, "notes": setup.design.notes, "cut_short": traced.cut_short,
            "busy_register": busy_register, "files": files,
        });
        return Ok(write_json(&mut stdout, &report)?);
    }
    let clocks = setup
        .wiring
        .clocks()
        .into_iter()
        .map(|it| format!("{} at {} Hz", it.port, it.hertz));
    let high = setup
        .wiring
        .0
        .iter()
        .filter(|it| it.rest() == Some(parlor_lab::wiring::Level::High));
    let inputs =
        Vec::from_iter(clocks.chain(high.map(|it| format!("{} resting high", it.port.name))));
    let with = if inputs.is_empty() {
        String::new()
    } else {
        format!(", with {}", inputs.join(", "))
    };
    Ok(writeln!(
        stdout,
        "Ran {top} for {time:?} in {took:.2?}{with}.\n{}Wrote {}\nTo see it: gtkwave {}",
        trace::remarks(&traced.cut_short, busy_register),
        files.join(", "),
        path.with_extension("gtkw").display()
    )?)
}
