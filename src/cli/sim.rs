//! `parlor sim`: plays a scenario on the simulated circuit.

mod engine;
mod report;
mod source;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use parlor_simulator::scenario::{self, Scenario, Tally};
use parlor_simulator::trace::{Recorder, Sample};
use parlor_support::aside;
use serde_json::json;

use super::failure::{Failure, Outcome};
use super::progress;
use super::recording::{self, Recording};
use super::table;
use crate::shipped::scenarios;
use engine::Choice;
use report::Report;
use source::Source;

const EXAMPLES: &str = "\
Examples:
  parlor sim                          play the built-in round
  parlor sim tie --svg tie.svg        play a built-in scenario, and draw it
  parlor sim tie --print > mine.txt   copy one, to edit
  parlor sim mine.txt                 play your own
  parlor sim tie --engine bitstream   play it on the bitstream itself

A scenario has one timed event a line:
  100ms  press start for 50ms
  1.5s   press seat 3 for 200ms
  +20ms  expect display \"3 29\"";

/// Play a scenario on the simulated circuit, and write its trace
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A scenario file, - for standard input, or the name of a built-in scenario [default: round]
    scenario: Option<PathBuf>,
    /// List the built-in scenarios
    #[arg(long, conflicts_with_all = ["scenario", "print", "engines", "recording"])]
    list: bool,
    /// Print the scenario's text instead of playing it
    #[arg(long, conflicts_with_all = ["json", "engines", "recording"])]
    print: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    engine: engine::Args,
    #[command(flatten)]
    recording: recording::Args,
}

pub fn run(args: Args) -> Outcome {
    if args.list {
        return list(args.json);
    }
    let source = Source::find(args.scenario.as_deref()).map_err(Failure::Input)?;
    if args.print {
        return Ok(io::stdout().write_all(source.text.as_bytes())?);
    }
    play(&source, &args)
}

fn list(as_json: bool) -> Outcome {
    let mut out = io::stdout();
    if as_json {
        let scenarios = scenarios::ALL
            .iter()
            .map(|shipped| json!({"name": shipped.name, "summary": shipped.summary()}));
        writeln!(out, "{:#}", json!({"scenarios": Vec::from_iter(scenarios)}))?;
    } else {
        let rows = scenarios::ALL
            .iter()
            .map(|shipped| [shipped.name, shipped.summary()]);
        write!(out, "{}", table::plain(rows, |_| false))?;
    }
    Ok(())
}

fn play(source: &Source, args: &Args) -> Outcome {
    let scenario = Scenario::parse(&source.text)
        .map_err(|error| Failure::Input(anyhow!("{}, {error}", source.name)))?;
    if let Some(line) = scenario.press_at_power_up().filter(|_| !source.is_built_in) {
        aside(format!(
            "warning: {}, line {line}: the circuit is still in its power-up reset, and may miss this press. Start the line with a time of 1ms or more.",
            source.name
        ));
    }
    let choice = Choice::new(&args.engine, &args.recording)?;
    let fitted = choice.check(&scenario);
    fitted.map_err(|error| Failure::Input(anyhow!("{}, {error}", source.name)))?;
    let end = scenario.end();
    let mut recording =
        Recording::start(&args.recording, &source.stem, choice.inner_signals(), end)?;
    for (file, what) in [(&source.file, "scenario"), (&args.engine.bin, "bitstream")] {
        if let Some(file) = file.as_deref().filter(|file| recording.writes_to(file)) {
            return Err(Failure::Input(anyhow!(
                "{} is both the {what} and the name of a trace; rename one of them",
                file.display()
            )));
        }
    }
    let subject = choice.subject();
    let mut engine = choice.start(&recording)?;

    let bar = progress::bar(end);
    let mut report = Report::start(&source.name, &subject, args.json)?;
    let mut recorder = WithProgress {
        recorder: &mut recording,
        bar: &bar,
    };
    let tally = scenario::run(&scenario, &mut *engine, &mut recorder, &mut |entry| {
        bar.suspend(|| report.tell(&entry))
    })?;
    let written = recording
        .finish()
        .map_err(|error| Failure::of_writing(error, "or give the trace another name with --vcd"))?;
    bar.finish_and_clear();
    report.finish(end, &tally, &written)?;
    judge(&tally, &source.name)
}

fn judge(tally: &Tally, name: &str) -> Outcome {
    if tally.failed == 0 {
        return Ok(());
    }
    let mut message = report::summary(tally);
    for miss in &tally.first_misses {
        message += &format!("\n  {name}, {miss}");
    }
    if tally.failed > tally.first_misses.len() {
        message += &format!("\n  and {} more", tally.failed - tally.first_misses.len());
    }
    Err(anyhow!(message).into())
}

struct WithProgress<'a> {
    recorder: &'a mut dyn Recorder,
    bar: &'a ProgressBar,
}

impl Recorder for WithProgress<'_> {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.bar.set_position(sample.at);
        self.recorder.record(sample)
    }
}
