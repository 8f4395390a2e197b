//! Runs a student's program on some cases, and judges what it does.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, ensure};
use parlor_support::process::ProcessGroup;
use parlor_support::text;

use super::case::{Case, write_cases};
use super::check::{Comparison, Difference, check};
use super::printer::{Printer, Ties};

/// Output is endless once it is this much longer than twice the right one.
const SPARE_BYTES: u64 = 1_000_000;
/// Standard error may hold a student's tracing.
const MOST_ERROR_BYTES: u64 = 200_000_000;
const LAST_WORDS_BYTES: i64 = 1000;
const LONGEST_POLL: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Program(Vec<String>);

pub enum Fault {
    /// The first wrong line is all that is wrong.
    Wrong(Box<Difference>),
    /// With its last line on standard error.
    Crash(ExitStatus, Option<String>),
    /// With the time that it was given.
    Hang(Duration),
    EndlessOutput(Option<Box<Difference>>),
}

enum End {
    Exit(ExitStatus),
    Late,
    Flood,
}

impl FromStr for Program {
    type Err = Error;

    /// A file's name, or words quoted as for a shell.
    fn from_str(text: &str) -> Result<Self> {
        if Path::new(text).is_file() {
            return Ok(Self(vec![Path::new(".").join(text).display().to_string()]));
        }
        let words = shlex::split(text).filter(|words| !words.is_empty());
        words
            .map(Self)
            .context("give a command, such as ./a.out or 'python3 war.py'")
    }
}

impl Program {
    /// `None` if its output is right. Nothing that it started is left running. `ties` becomes
    /// the way in which a right output rounds.
    pub(crate) fn judge(
        &self,
        cases: &[Case],
        ties: &mut Ties,
        limit: Duration,
        stop: &AtomicBool,
    ) -> Result<Option<Fault>> {
        // Files, unlike pipes, cannot be held open against us by a child that has slipped away.
        let file = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut input, mut output, mut errors) = (file()?, file()?, file()?);
        let (mut text, mut right) = (Vec::new(), Length(0));
        write_cases(cases, &mut text)?;
        input.write_all(&text).and_then(|()| input.rewind())?;
        Printer::new(*ties).print((1..).zip(cases.iter().copied()), &mut right)?;

        let mut command = Command::new(&self.0[0]);
        command
            .args(&self.0[1..])
            .stdin(input)
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        let mut group = ProcessGroup::spawn(&mut command).map_err(|error| {
            anyhow!(
                "cannot run {}: {error}; give a compiled program, such as ./a.out, or a command",
                self.0[0]
            )
        })?;
        let began = Instant::now();
        let end = loop {
            ensure!(!stop.load(Ordering::Relaxed), "interrupted");
            let status = group.leader.try_wait()?;
            if output.metadata()?.len() > 2 * right.0 + SPARE_BYTES
                || errors.metadata()?.len() > MOST_ERROR_BYTES
            {
                break End::Flood;
            }
            match status {
                Some(status) => break End::Exit(status),
                None if began.elapsed() > limit => break End::Late,
                None => thread::sleep((began.elapsed() / 8).min(LONGEST_POLL)),
            }
        };
        group.end();

        let mut difference = || -> io::Result<_> {
            output.rewind()?;
            Ok(match check(cases, *ties, &output)? {
                Comparison::Same { ties: theirs, .. } => {
                    *ties = theirs.unwrap_or(*ties);
                    None
                }
                Comparison::Different(difference) => Some(difference),
            })
        };
        Ok(match end {
            End::Exit(status) if status.success() => difference()?.map(Fault::Wrong),
            End::Exit(status) => Some(Fault::Crash(status, last_line(&mut errors)?)),
            End::Late => Some(Fault::Hang(limit)),
            End::Flood => Some(Fault::EndlessOutput(difference()?)),
        })
    }
}

fn last_line(file: &mut File) -> io::Result<Option<String>> {
    file.seek(SeekFrom::End(-LAST_WORDS_BYTES))
        .or_else(|_| file.seek(SeekFrom::Start(0)))?;
    let mut bytes = Vec::new();
    file.take(LAST_WORDS_BYTES as u64).read_to_end(&mut bytes)?;
    let text = text::decode_leniently(&bytes);
    Ok(text
        .lines()
        .map(str::trim)
        .rfind(|line| !line.is_empty())
        .map(str::to_owned))
}

/// Counts what is written to it.
struct Length(u64);

impl Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
