//! Prints a run as it goes, for a person or as one JSON object.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE, duration};
use parlor_simulator::scenario::{Entry, Tally};
use parlor_support::aside;
use parlor_support::files::Written;
use serde_json::json;

pub struct Report {
    as_json: bool,
    has_entries: bool,
    started: Instant,
}

impl Report {
    pub fn start(name: &str, subject: &str, as_json: bool) -> Result<Self> {
        print(&if as_json {
            format!("{{\"scenario\":{},\"events\":[", json!(name))
        } else {
            format!("Playing {name} on {subject}.\n")
        })?;
        Ok(Self {
            as_json,
            has_entries: false,
            started: Instant::now(),
        })
    }

    pub fn tell(&mut self, entry: &Entry) -> Result<()> {
        if self.as_json {
            let comma = if self.has_entries { "," } else { "" };
            print(&format!("{comma}\n{}", serde_json::to_string(entry)?))?;
        } else if entry.is_news() {
            print(&format!("{entry}\n"))?;
        }
        self.has_entries = true;
        Ok(())
    }

    pub fn finish(self, end: Cycles, tally: &Tally, written: &Written) -> Result<()> {
        let names =
            |paths: &[PathBuf]| Vec::from_iter(paths.iter().map(|it| it.display().to_string()));
        let (files, kept) = (names(&written.files), names(&written.kept));
        for layout in &kept {
            aside(format!(
                "note: kept your own {layout}; delete it to get parlor's layout"
            ));
        }
        if self.as_json {
            return print(&format!(
                "\n],\"end_ns\":{},\"checked\":{},\"failed\":{},\"files\":{}}}\n",
                end * NANOS_PER_CYCLE,
                tally.checked,
                tally.failed,
                json!(files)
            ));
        }
        print(&format!(
            "\nSimulated {:.2} s ({end} cycles) in {:.2} s: {}.\n",
            duration(end).as_secs_f64(),
            self.started.elapsed().as_secs_f64(),
            summary(tally)
        ))?;
        if !files.is_empty() {
            print(&format!("Wrote {}.\n", files.join(", ")))?;
        }
        if let Some(save_file) = kept
            .iter()
            .chain(&files)
            .find(|file| file.ends_with(".gtkw"))
        {
            print(&format!(
                "To see the signals: gtkwave {}\n",
                quoted(save_file)
            ))?;
        }
        Ok(())
    }
}

pub fn summary(tally: &Tally) -> String {
    let Tally {
        checked, failed, ..
    } = tally;
    let noun = if *checked == 1 {
        "expectation"
    } else {
        "expectations"
    };
    match (checked, failed) {
        (0, _) => "no expectations to check".to_owned(),
        (_, 0) => format!("{checked} {noun} held"),
        _ => format!("{failed} of {checked} {noun} failed"),
    }
}

/// A file name that can be pasted into a shell.
fn quoted(name: &str) -> String {
    if name
        .chars()
        .all(|found| found.is_alphanumeric() || "./_-".contains(found))
    {
        name.to_owned()
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

/// When the reader has left, the run goes on: its traces and its exit code still matter.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write to standard output"),
    }
}
