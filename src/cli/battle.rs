//! `parlor battle`

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::HumanCount;
use parlor_battle::{
    Case, Comparison, Event, Hunt, HuntProgress, HuntReport, MOST_CASES, Printer, Program, Ties,
    Time, War,
};
use parlor_kit::command::failure::{Failure, Outcome};
use parlor_kit::command::progress;
use parlor_support::aside;
use parlor_support::files::write_atomically;
use parlor_support::interrupt;
use serde::Serialize;

use super::duration;
use super::json::write_json;

const USUAL_RUN_CASES: u32 = 1000;

const HELP: &str = "\
The input is whole numbers with any white space between them, in UTF-8, or UTF-16 with its byte-order
mark. First comes the number of cases, at most 100,000, and then for each:
  M           each headquarters' elements, 0 to 10,000
  N           cities, 1 to 20
  R           an arrow's damage, 0 to 2,147,483,647
  K           the loyalty that a lion loses, 0 to 2,147,483,647
  T           the last minute, 0 to 5,000
  5 healths   of dragon, ninja, iceman, lion and wolf, 1 to 10,000
  5 forces    likewise
It is all read first, so an error comes before any output.

Examples:
  parlor battle --random 50 > cases.in          legal cases to test with
  parlor battle cases.in > right.out            the judge's output
  parlor battle cases.in --check right.out      the first wrong line in an output, and why
  parlor battle cases.in --case 2 --svg war.svg

To have your program's bug found for you, and the input shrunk: parlor battle --run ./a.out";

/// Simulate Peking University's Warcraft exercise, or find the mistake in your own output
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    /// Compare this output with the right one; - is standard input. Exits with 1 if they differ
    #[arg(long, value_name = "THEIRS", conflicts_with = "case")]
    check: Option<PathBuf>,
    /// Run your program on random cases, or on FILE's, and shrink an input that it gets wrong
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["check", "svg", "case"])]
    run: Option<Program>,
    /// How long your program may take over 25 cases, before that counts as a hang
    #[arg(long, value_name = "TIME", value_parser = duration::time, default_value = "5s", requires = "run")]
    time_limit: Duration,
    /// Draw a case's march in this file, instead of printing it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "json"])]
    svg: Option<PathBuf>,
    /// Only this case, counted from 1 [default: all, or the first for --svg]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Round a morale of exactly 0.125 to 0.12, as glibc does, and not to 0.13
    #[arg(long)]
    ties_to_even: bool,
    /// Print each event as a line of JSON, or with --check or --run the verdict
    #[arg(long)]
    json: bool,
    /// Print an input of this many random cases; with --run, try this many [default: 1000]
    #[arg(long, value_name = "CASES", value_parser = clap::value_parser!(u32).range(1..=MOST_CASES.into()))]
    #[arg(conflicts_with_all = ["file", "check", "svg", "case"])]
    random: Option<u32>,
    /// Picks the random cases [default: 0]
    #[arg(long, conflicts_with = "file")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct JsonLine {
    case: usize,
    minute: Time,
    place: usize,
    #[serde(flatten)]
    event: Event,
}

impl Args {
    /// Without `--run`, `--random` only prints an input.
    fn check_random(&self) -> Result<()> {
        ensure!(
            self.seed.is_none() || self.random.is_some(),
            "--seed needs --random or --run"
        );
        ensure!(
            self.random.is_none() || !(self.json || self.ties_to_even),
            "--random cannot be used with --json or --ties-to-even, except with --run"
        );
        Ok(())
    }
}

pub fn run(args: Args) -> Outcome {
    let out = &mut BufWriter::new(io::stdout().lock());
    let ties = if args.ties_to_even {
        Ties::ToEven
    } else {
        Ties::Up
    };
    let random = |count: u32| {
        Vec::from_iter(parlor_battle::random_cases(args.seed.unwrap_or(0)).take(count as usize))
    };
    if let Some(program) = &args.run {
        let cases = match &args.file {
            Some(path) => read(path).map_err(Failure::Input)?,
            None => random(args.random.unwrap_or(USUAL_RUN_CASES)),
        };
        return run_program(program, &cases, ties, &args, out);
    }
    args.check_random().map_err(Failure::Input)?;
    if let Some(count) = args.random {
        parlor_battle::write_cases(&random(count), out)?;
        return Ok(out.flush()?);
    }
    let cases = read_input(&args).map_err(Failure::Input)?;
    let pick = |number: usize| pick(&cases, number).map_err(Failure::Input);
    if let Some(theirs) = &args.check {
        let comparison = check(&cases, ties, theirs).map_err(Failure::Input)?;
        let shown = write_comparison(&comparison, ties, args.json, out).and_then(|()| out.flush());
        // A closed pipe must not turn a wrong output into a pass.
        if let Comparison::Different(difference) = comparison {
            return Err(anyhow!("{} differs at line {}", name(theirs), difference.line).into());
        }
        return Ok(shown?);
    }
    if let Some(path) = &args.svg {
        let (number, case) = pick(args.case.unwrap_or(1))?;
        write_atomically(path, parlor_battle::chart(number, case, ties))?;
        writeln!(out, "Wrote case {number} to {}.", path.display())?;
        return Ok(out.flush()?);
    }
    let chosen = match args.case {
        Some(number) => vec![pick(number)?],
        None => (1..).zip(cases).collect(),
    };
    match args.json {
        true => write_events(chosen, out)?,
        false => Printer::new(ties).print(chosen, out)?,
    }
    Ok(out.flush()?)
}

fn run_program(
    program: &Program,
    cases: &[Case],
    ties: Ties,
    args: &Args,
    out: &mut impl Write,
) -> Outcome {
    let stop = &interrupt::stop_flag();
    let bar = progress::bar(cases.len() as u64);
    let mut hunt = Hunt {
        program,
        ties,
        limit: args.time_limit,
        stop,
        progress: &|progress| match progress {
            HuntProgress::Tried(cases) => bar.inc(cases as u64),
            HuntProgress::Shrinking => bar.set_message("shrinking the input"),
        },
        runs: 0,
    };
    let (finding, runs, their_ties) = (hunt.find(cases), hunt.runs, hunt.ties);
    drop(bar);
    let finding = finding.map_err(match stop.load(Ordering::Relaxed) {
        true => Failure::Run,
        false => Failure::Input,
    })?;
    let Some(finding) = finding else {
        if args.json {
            write_json(out, &HuntReport::new(runs, None, None))?;
        } else {
            let count = HumanCount(cases.len() as u64);
            writeln!(out, "The program is right on all {count} cases.")?;
            write_note_on_ties(their_ties, ties, out)?;
        }
        return Ok(out.flush()?);
    };
    let saved = finding.save();
    let path = saved.as_deref().ok();
    // A closed pipe must not turn a failure into a pass.
    let _ = match args.json {
        true => write_json(out, &HuntReport::new(runs, Some(&finding), path)),
        false => finding.explain(path, out),
    }
    .and_then(|()| out.flush());
    Err(anyhow!("the program fails on {}", saved?.display()).into())
}

fn write_comparison(
    comparison: &Comparison,
    asked: Ties,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    match comparison {
        _ if json => write_json(out, comparison),
        Comparison::Same { lines, ties } => {
            writeln!(out, "All {} lines agree.", HumanCount(*lines))?;
            write_note_on_ties(ties.unwrap_or(asked), asked, out)
        }
        Comparison::Different(difference) => write!(out, "{difference}"),
    }
}

fn write_note_on_ties(theirs: Ties, asked: Ties, out: &mut impl Write) -> io::Result<()> {
    parlor_battle::note_on_ties(theirs, asked).map_or(Ok(()), |note| writeln!(out, "{note}"))
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> String {
    match is_standard_input(path) {
        true => "standard input".to_owned(),
        false => path.display().to_string(),
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard_input(path) {
        if io::stdin().is_terminal() {
            aside("Reading standard input; end it with Ctrl-D.");
        }
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::new(file))
}

fn read_input(args: &Args) -> Result<Vec<Case>> {
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    ensure!(
        !(is_standard_input(path) && args.check.as_deref().is_some_and(is_standard_input)),
        "the input and the output to check cannot both be standard input; name the input's file"
    );
    read(path)
}

pub fn read(path: &Path) -> Result<Vec<Case>> {
    parlor_battle::read_cases(BufReader::new(open(path)?)).with_context(|| name(path))
}

fn pick(cases: &[Case], number: usize) -> Result<(usize, Case)> {
    let case = cases.get(number.wrapping_sub(1));
    let case =
        case.with_context(|| format!("there is no case {number}; the input has {}", cases.len()))?;
    Ok((number, *case))
}

fn check(cases: &[Case], ties: Ties, theirs: &Path) -> Result<Comparison> {
    parlor_battle::check(cases, ties, open(theirs)?)
        .with_context(|| format!("cannot read {}", name(theirs)))
}

fn write_events(cases: Vec<(usize, Case)>, out: &mut impl Write) -> io::Result<()> {
    for (case, setup) in cases {
        for (minute, place, event) in War::new(setup).events() {
            let line = JsonLine {
                case,
                minute,
                place,
                event,
            };
            write_json(out, &line)?;
        }
    }
    Ok(())
}
