//! An input on which a student's program fails, and how it fails.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use parlor_support::files::write_atomically;
use serde::Serialize;

use super::case::{Case, write_cases};
use super::check::Difference;
use super::program::Fault;
use super::wording::quoted;

pub struct Finding {
    pub(crate) cases: Vec<Case>,
    pub(crate) fault: Fault,
}

/// How a hunt ended, for a program to read.
#[derive(Serialize)]
pub struct HuntReport<'a> {
    verdict: &'static str,
    runs: u32,
    input: Option<String>,
    saved: Option<&'a Path>,
    #[serde(flatten)]
    difference: Option<&'a Difference>,
}

impl<'a> HuntReport<'a> {
    pub fn new(runs: u32, finding: Option<&'a Finding>, saved: Option<&'a Path>) -> Self {
        Self {
            verdict: match finding.map(|finding| &finding.fault) {
                None => "same",
                Some(Fault::Wrong(_)) => "different",
                Some(Fault::Crash(..)) => "crash",
                Some(Fault::Hang(_)) => "hang",
                Some(Fault::EndlessOutput(_)) => "endless_output",
            },
            runs,
            input: finding.map(Finding::input),
            saved,
            difference: finding.and_then(Finding::difference),
        }
    }
}

impl Finding {
    /// In the current folder, and never over another input, which may be the only record of
    /// another bug.
    pub fn save(&self) -> Result<PathBuf> {
        let input = self.input();
        let mut paths = (1..).map(|number| PathBuf::from(format!("bug-{number}.in")));
        let path = paths
            .find(|path| !path.exists() || fs::read_to_string(path).is_ok_and(|old| old == input));
        let path = path.unwrap_or_default();
        write_atomically(&path, input).map(|()| path)
    }

    pub fn explain(&self, saved: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
        let what = match &self.fault {
            Fault::Wrong(_) => "prints a wrong line".to_owned(),
            Fault::Crash(status, _) => format!("crashes ({status})"),
            Fault::Hang(limit) => format!("hangs (it has not ended after {limit:?})"),
            Fault::EndlessOutput(_) => "prints without end".to_owned(),
        };
        let saved = saved.map_or_else(String::new, |path| format!(", saved as {}", path.display()));
        writeln!(
            out,
            "The program {what} on this input{saved}:\n\n{}",
            self.input()
        )?;
        if let cases @ 2.. = self.cases.len() {
            writeln!(
                out,
                "It takes these {cases} cases together. Is something left over from one case to the next?\n"
            )?;
        }
        if let Fault::Crash(_, Some(words)) = &self.fault {
            writeln!(out, "Its last words were {}.", quoted(words))?;
        }
        self.difference()
            .map_or(Ok(()), |difference| write!(out, "{difference}"))
    }

    fn input(&self) -> String {
        let mut input = Vec::new();
        write_cases(&self.cases, &mut input).expect("a vector takes any bytes");
        String::from_utf8_lossy(&input).into_owned()
    }

    fn difference(&self) -> Option<&Difference> {
        match &self.fault {
            Fault::Wrong(difference) => Some(difference),
            Fault::EndlessOutput(difference) => difference.as_deref(),
            Fault::Crash(..) | Fault::Hang(_) => None,
        }
    }
}
