//! The running design. `harness.cpp` is the other end.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::slice;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_support::confinement::{Confined, Limits, Rights};

use super::Grader;
use super::machine::ensure_not_killed;
use super::obstacle::Obstacle;
use super::sources::{OWN_FILES_ONLY, Sources};

/// Few enough for the harness's patience, at the slowest pace that it allows.
const CYCLES_IN_REQUEST: u64 = 500_000;
/// The harness limits its processor time. These times are for a design that waits, and so are
/// several times as long.
const LIMITS: Limits = Limits {
    memory_megabytes: 1024,
    file_megabytes: 1,
    time: Duration::from_secs(40),
};
const TIME_FOR_A_CYCLE: Duration = Duration::from_micros(40);
const OUTPUT_BITS: u32 = 24;
const TOO_SLOW: i32 = 11;
const FINISHED: i32 = 12;
const TOO_LARGE: i32 = 13;
const NO_MEMORY_FILE: &str = "$readmem file not found";

pub struct Simulation<'a> {
    process: Confined,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    /// Since power-up.
    half_cycles: u64,
    log: PathBuf,
    progress: &'a dyn Fn(u64),
}

impl Grader<'_> {
    pub(super) fn start<'a>(
        &self,
        program: &Path,
        sources: &Sources,
        progress: &'a dyn Fn(u64),
    ) -> Result<Simulation<'a>> {
        let log = program.with_extension("log");
        let mut command = Command::new(program);
        command
            .current_dir(&sources.home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(&log).with_context(|| format!("cannot write {}", log.display()))?);
        let reads = slice::from_ref(&sources.submission);
        let rights = self.rights(Rights::Design { reads });
        let mut process = Confined::spawn(&mut command, rights, self.limits(LIMITS))?;
        Ok(Simulation {
            requests: process.stdin.take().expect("it is piped"),
            answers: BufReader::new(process.stdout.take().expect("it is piped")),
            process,
            half_cycles: 0,
            log,
            progress,
        })
    }
}

impl Simulation<'_> {
    pub fn power_up(&mut self) -> Result<()> {
        self.half_cycles = 0;
        self.ask(0, 0).map_err(|error| self.cause_of(&error))
    }

    /// Calls `changed` with the half-cycle and the outputs at each change of those.
    pub fn run(
        &mut self,
        inputs: u32,
        mut cycles: u64,
        changed: &mut dyn FnMut(u64, u32),
    ) -> Result<()> {
        while cycles > 0 {
            let some = cycles.min(CYCLES_IN_REQUEST);
            let span = self.half_cycles..self.half_cycles + 2 * some;
            self.process.extend(TIME_FOR_A_CYCLE * some as u32);
            let answered =
                (self.ask(inputs, some)).and_then(|()| self.listen(span.clone(), changed));
            answered.map_err(|error| self.cause_of(&error))?;
            if span.start == 0 {
                self.ensure_memories_are_loaded()?;
            }
            self.half_cycles = span.end;
            (self.progress)(some);
            cycles -= some;
        }
        Ok(())
    }

    fn ask(&mut self, inputs: u32, cycles: u64) -> io::Result<()> {
        self.requests
            .write_all([inputs.into(), cycles].map(u64::to_ne_bytes).as_flattened())
    }

    /// The design shares the harness's process, so the answer may be its doing.
    fn listen(
        &mut self,
        mut span: Range<u64>,
        changed: &mut dyn FnMut(u64, u32),
    ) -> io::Result<()> {
        let mut word = [0; 8];
        loop {
            self.answers.read_exact(&mut word)?;
            let change = u64::from_ne_bytes(word);
            match change >> OUTPUT_BITS {
                _ if change == u64::MAX => return Ok(()),
                at if span.contains(&at) => {
                    span.start = at + 1;
                    changed(at, change as u32 & ((1 << OUTPUT_BITS) - 1));
                }
                _ => return Err(ErrorKind::InvalidData.into()),
            }
        }
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()).into_owned()
    }

    /// Verilator goes on with an empty memory, which would fail the design with no word of why.
    fn ensure_memories_are_loaded(&self) -> Result<()> {
        let log = self.log();
        let Some((place, _)) = log.lines().find_map(|line| line.split_once(NO_MEMORY_FILE)) else {
            return Ok(());
        };
        let file = place
            .trim_start_matches("%Warning: ")
            .trim_end_matches(":0: ");
        Err(Obstacle::Unreadable.because(format!("$readmem cannot read {file}; {OWN_FILES_ONLY}")))
    }

    fn cause_of(&mut self, error: &io::Error) -> anyhow::Error {
        if error.kind() == ErrorKind::InvalidData {
            return Obstacle::Stops.because("it wrote over the simulation's results");
        }
        self.cause_of_death().unwrap_or_else(|error| error)
    }

    fn cause_of_death(&mut self) -> Result<anyhow::Error> {
        let Some(status) = self.process.wait()? else {
            return Ok(Obstacle::Hangs.because("it waits for something, such as a file"));
        };
        ensure_not_killed("the simulation", status, "")?;
        let log = self.log();
        let complaint = log.lines().find(|line| line.starts_with("%Error"));
        Ok(match (status.code(), complaint) {
            (Some(TOO_SLOW), _) => Obstacle::Hangs.because(
                "it ran out of time; look for a loop that never ends, or one that is very long",
            ),
            (Some(FINISHED), _) => {
                Obstacle::Stops.because("it ended the simulation, as $finish, $stop and $error do")
            }
            (Some(TOO_LARGE), _) => Obstacle::Stops.because("it needs over 1 GB of memory"),
            (_, Some(line)) if line.contains("converge") => Obstacle::Loops.because(
                "its logic never settles: some signal feeds itself with no flip-flop between",
            ),
            (_, Some(line)) => Obstacle::Stops.because(line),
            (_, None) => Obstacle::Stops.because("its simulation crashed"),
        })
    }
}
