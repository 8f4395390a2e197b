//! `parlor battle`

mod comparison;

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use parlor_battle::{Case, Comparison, Event, MOST_CASES, Printer, Ties, Time, War};
use parlor_support::files::write_atomically;
use serde::Serialize;

use super::failure::{Failure, Outcome};
use super::json::write_json;

const EXAMPLES: &str = "\
Examples:
  parlor battle --random 50 > cases.in          legal cases to test with
  parlor battle cases.in > right.out            the judge's output
  parlor battle cases.in --check right.out      the first wrong line in an output, and why
  parlor battle cases.in --case 2 --svg war.svg";

/// Simulate Peking University's Warcraft exercise, or find the mistake in your own output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    /// Compare this output with the right one; - is standard input
    #[arg(long, value_name = "THEIRS", conflicts_with = "case")]
    check: Option<PathBuf>,
    /// Draw a case's march in this file, instead of printing it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "json"])]
    svg: Option<PathBuf>,
    /// Only this case, counted from 1 [default: all, or the first for --svg]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Round a morale of exactly 0.125 to 0.12, as glibc does, and not to 0.13
    #[arg(long)]
    ties_to_even: bool,
    /// Print each event as a line of JSON, or with --check the verdict
    #[arg(long)]
    json: bool,
    /// Print an input of this many random cases
    #[arg(long, value_name = "CASES", value_parser = clap::value_parser!(u32).range(1..=MOST_CASES.into()))]
    #[arg(conflicts_with_all = ["file", "check", "svg", "case", "ties_to_even", "json"])]
    random: Option<u32>,
    /// Picks the random cases [default: 0]
    #[arg(long, requires = "random")]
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

pub fn run(args: Args) -> Outcome {
    let out = &mut BufWriter::new(io::stdout().lock());
    if let Some(count) = args.random {
        let cases = parlor_battle::random_cases(args.seed.unwrap_or(0)).take(count as usize);
        parlor_battle::write_cases(&Vec::from_iter(cases), out)?;
        return Ok(out.flush()?);
    }
    let ties = if args.ties_to_even {
        Ties::ToEven
    } else {
        Ties::Up
    };
    let cases = read_input(&args).map_err(Failure::Input)?;
    let pick = |number: usize| pick(&cases, number).map_err(Failure::Input);
    if let Some(theirs) = &args.check {
        let comparison = check(&cases, ties, theirs).map_err(Failure::Input)?;
        let shown = comparison::write(&comparison, args.json, out).and_then(|()| out.flush());
        // A closed pipe must not turn a wrong output into a pass.
        if let Comparison::Different { line, .. } = comparison {
            return Err(anyhow!("{} differs at line {line}", name(theirs)).into());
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
            eprintln!("Reading standard input; end it with Ctrl-D.");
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
