//! `parlor battle --run`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use indicatif::HumanCount;
use parlor_battle::{Case, Difference, Ties};
use parlor_support::files::write_atomically;
use parlor_support::interrupt;
use parlor_support::text::quote_up_to;
use serde::Serialize;

use super::comparison::{write_difference, write_note_on_ties};
use super::hunt::{Finding, Hunt};
use super::program::{Fault, Program};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::{json::write_json, progress};

const SHOWN_CHARACTERS: usize = 200;

#[derive(Serialize)]
struct Report<'a> {
    verdict: &'static str,
    runs: u32,
    input: Option<String>,
    saved: Option<PathBuf>,
    #[serde(flatten)]
    difference: Option<&'a Difference>,
}

pub fn run(
    program: &Program,
    cases: &[Case],
    ties: Ties,
    limit: Duration,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let stop = &interrupt::stop_flag();
    let bar = progress::bar(cases.len() as u64);
    let mut hunt = Hunt {
        program,
        ties,
        limit,
        stop,
        bar: &bar,
        runs: 0,
    };
    let (finding, runs, their_ties) = (hunt.find(cases), hunt.runs, hunt.ties);
    drop(bar);
    let was_stopped = stop.load(std::sync::atomic::Ordering::Relaxed);
    let finding = finding.map_err(if was_stopped {
        Failure::Run
    } else {
        Failure::Input
    })?;
    let Some(Finding { cases, fault }) = finding else {
        match json {
            true => write_json(
                out,
                &Report {
                    verdict: "same",
                    runs,
                    input: None,
                    saved: None,
                    difference: None,
                },
            )?,
            false => {
                let count = HumanCount(cases.len() as u64);
                writeln!(out, "The program is right on all {count} cases.")?;
                write_note_on_ties(their_ties, ties, out)?;
            }
        }
        return Ok(out.flush()?);
    };

    let mut input = Vec::new();
    parlor_battle::write_cases(&cases, &mut input)?;
    let input = String::from_utf8(input)?;
    let saved = save(&input);
    let (verdict, difference) = match &fault {
        Fault::Wrong(difference) => ("different", Some(&**difference)),
        Fault::Crash(..) => ("crash", None),
        Fault::Hang => ("hang", None),
        Fault::EndlessOutput(difference) => ("endless_output", difference.as_deref()),
    };
    let report = Report {
        verdict,
        runs,
        input: Some(input),
        saved: saved.as_ref().ok().cloned(),
        difference,
    };
    // A closed pipe must not turn a failure into a pass.
    let _ = match json {
        true => write_json(out, &report),
        false => write_text(&report, &fault, cases.len(), limit, out),
    }
    .and_then(|()| out.flush());
    Err(anyhow!("the program fails on {}", saved?.display()).into())
}

fn write_text(
    report: &Report,
    fault: &Fault,
    cases: usize,
    limit: Duration,
    out: &mut impl Write,
) -> io::Result<()> {
    let what = match fault {
        Fault::Wrong(_) => "prints a wrong line".to_owned(),
        Fault::Crash(status, _) => format!("crashes ({status})"),
        Fault::Hang => format!("hangs (it has not ended after {limit:?})"),
        Fault::EndlessOutput(_) => "prints without end".to_owned(),
    };
    let saved = report
        .saved
        .as_ref()
        .map_or_else(String::new, |path| format!(", saved as {}", path.display()));
    writeln!(
        out,
        "The program {what} on this input{saved}:\n\n{}",
        report.input.as_deref().unwrap_or_default()
    )?;
    if cases > 1 {
        writeln!(
            out,
            "It takes these {cases} cases together. Is something left over from one case to the next?\n"
        )?;
    }
    if let Fault::Crash(_, Some(words)) = fault {
        writeln!(
            out,
            "Its last words were {}.",
            quote_up_to(SHOWN_CHARACTERS, words)
        )?;
    }
    report
        .difference
        .map_or(Ok(()), |difference| write_difference(difference, out))
}

/// Never over another input, which may be the only record of another bug.
fn save(input: &str) -> Result<PathBuf> {
    let mut paths = (1..).map(|number| PathBuf::from(format!("bug-{number}.in")));
    let path =
        paths.find(|path| !path.exists() || fs::read_to_string(path).is_ok_and(|old| old == input));
    let path = path.unwrap_or_default();
    write_atomically(&path, input).map(|()| path)
}
