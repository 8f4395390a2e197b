//! The running design. `harness.cpp` is the other end.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use parlor_support::process::ProcessGroup;

use super::obstacle::Obstacle;

/// Few enough for the harness's patience, at the slowest pace that it allows.
const CYCLES_IN_REQUEST: u64 = 500_000;
const OUTPUT_BITS: u32 = 24;
const TOO_SLOW: i32 = 11;
const FINISHED: i32 = 12;
const TOO_LARGE: i32 = 13;

pub struct Simulation<'a> {
    process: ProcessGroup,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    log: PathBuf,
    stop: &'a AtomicBool,
    progress: &'a dyn Fn(u64),
}

impl<'a> Simulation<'a> {
    pub fn start(
        program: &Path,
        folder: &Path,
        stop: &'a AtomicBool,
        progress: &'a dyn Fn(u64),
    ) -> Result<Self> {
        let log = program.with_extension("log");
        let mut command = Command::new(program);
        command
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = ProcessGroup::spawn(command.stderr(File::create(&log)?))
            .with_context(|| format!("cannot start {}", program.display()))?;
        let requests = process.leader.stdin.take().expect("it is piped");
        let answers = BufReader::new(process.leader.stdout.take().expect("it is piped"));
        Ok(Self {
            process,
            requests,
            answers,
            log,
            stop,
            progress,
        })
    }

    pub fn power_up(&mut self) -> Result<()> {
        self.ask(0, 0).map_err(|_| self.cause_of_death())
    }

    /// Calls `changed` with the half-cycle and the outputs at each change of those.
    pub fn run(
        &mut self,
        inputs: u32,
        mut cycles: u64,
        changed: &mut dyn FnMut(u64, u32),
    ) -> Result<()> {
        while cycles > 0 {
            ensure!(!self.stop.load(Ordering::Relaxed), "interrupted");
            let some = cycles.min(CYCLES_IN_REQUEST);
            let answered = self.ask(inputs, some).and_then(|()| self.listen(changed));
            answered.map_err(|_| self.cause_of_death())?;
            (self.progress)(some);
            cycles -= some;
        }
        Ok(())
    }

    fn ask(&mut self, inputs: u32, cycles: u64) -> io::Result<()> {
        self.requests
            .write_all([inputs.into(), cycles].map(u64::to_ne_bytes).as_flattened())
    }

    fn listen(&mut self, changed: &mut dyn FnMut(u64, u32)) -> io::Result<()> {
        let mut word = [0; 8];
        loop {
            self.answers.read_exact(&mut word)?;
            match u64::from_ne_bytes(word) {
                u64::MAX => return Ok(()),
                change => changed(
                    change >> OUTPUT_BITS,
                    change as u32 & ((1 << OUTPUT_BITS) - 1),
                ),
            }
        }
    }

    fn cause_of_death(&mut self) -> anyhow::Error {
        let status = self.process.leader.wait().ok();
        let log = fs::read(&self.log).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        match (
            status.and_then(|status| status.code()),
            log.lines().find(|line| line.starts_with("%Error")),
        ) {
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
        }
    }
}
