//! The built-in round on the `rust` engine, against the clock on the wall.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use parlor_hdl::spec::time::{Cycles, Timing, duration};
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::scenario::{self, Scenario};
use parlor_simulator::trace::{Recorder, RunDump};
use serde::Serialize;

use super::scratch::in_scratch_folder;
use crate::shipped::scenarios;

#[derive(Debug, Serialize)]
pub struct RecordedRound {
    pub simulated_seconds: f64,
    pub seconds: f64,
    pub vcd_bytes: u64,
    /// Of the whole process. Only Linux tells.
    pub peak_memory_bytes: Option<u64>,
}

/// Times the round with its VCD, as `parlor sim` plays it.
pub fn record() -> Result<RecordedRound> {
    in_scratch_folder(|folder| {
        let path = folder.join("round.vcd");
        let started = Instant::now();
        let mut engine = RustEngine::new(Timing::REAL);
        let mut file = BufWriter::new(File::create(&path)?);
        let mut dump = RunDump::new(&mut file, engine.inner_signals())?;
        let cycles = play(&mut engine, &mut dump)?;
        dump.finish(cycles)?;
        file.flush()?;
        Ok(RecordedRound {
            seconds: started.elapsed().as_secs_f64(),
            simulated_seconds: duration(cycles).as_secs_f64(),
            vcd_bytes: fs::metadata(&path)?.len(),
            peak_memory_bytes: peak_memory(),
        })
    })
}

/// Plays and checks the whole round, and gives its length.
pub fn play(engine: &mut dyn Engine, recorder: &mut dyn Recorder) -> Result<Cycles> {
    let round = Scenario::parse(scenarios::DEFAULT.text)
        .map_err(|error| anyhow!("the built-in round, {error}"))?;
    let tally = scenario::run(&round, engine, recorder, &mut |_| Ok(()))?;
    ensure!(
        tally.failed == 0,
        "the built-in round goes wrong; `parlor sim` shows where"
    );
    Ok(round.end())
}

fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    let kibibytes: u64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kibibytes * 1024)
}
