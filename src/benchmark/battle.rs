//! `parlor battle` beside `cat`, each sending the same output down a pipe.

use std::env;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use parlor_battle::{Case, Printer, Ties, random_cases, write_cases};
use serde::Serialize;

use super::race::race;
use super::scratch::in_scratch_folder;

const RANDOM_CASES: usize = 5000;
/// As `cat` and `wc` read.
const READ_BYTES: usize = 128 << 10;

#[derive(Serialize)]
pub struct BattleRace {
    pub cases: usize,
    pub bytes: u64,
    pub parlor_seconds: f64,
    pub cat_seconds: f64,
}

/// With no cases given, it takes random ones.
pub fn measure(given: &[Case]) -> Result<BattleRace> {
    let cases = match given {
        [] => random_cases(0).take(RANDOM_CASES).collect(),
        _ => given.to_vec(),
    };
    in_scratch_folder(|folder| {
        let (input, output) = (folder.join("cases.in"), folder.join("cases.out"));
        let written = write_files(&cases, &input, &output);
        let bytes = written.with_context(|| format!("cannot write in {}", folder.display()))?;
        let (mut parlor, mut cat) = (Command::new(env::current_exe()?), Command::new("cat"));
        parlor.arg("battle").arg(input);
        cat.arg(output);
        let [parlor_seconds, cat_seconds] = race([parlor, cat], drain)?;
        Ok(BattleRace {
            cases: cases.len(),
            bytes,
            parlor_seconds,
            cat_seconds,
        })
    })
}

/// Gives the output's size.
fn write_files(cases: &[Case], input: &Path, output: &Path) -> io::Result<u64> {
    let mut input = BufWriter::new(File::create(input)?);
    write_cases(cases, &mut input)?;
    input.flush()?;
    let mut output = File::create(output)?;
    Printer::new(Ties::Up).print((1..).zip(cases.iter().copied()), &mut output)?;
    // Or the disk would still be busy with it during the race.
    output.sync_all()?;
    Ok(output.metadata()?.len())
}

/// The seconds that the program took, and how many bytes it printed.
fn drain(program: &mut Command) -> Result<(f64, usize)> {
    let began = Instant::now();
    let child = program.stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot start {program:?}"))?;
    let mut pipe = child.stdout.take().context("there is no pipe")?;
    let (mut buffer, mut bytes) = (vec![0; READ_BYTES], 0);
    while let count @ 1.. = pipe.read(&mut buffer)? {
        bytes += count;
    }
    ensure!(child.wait()?.success(), "{program:?} failed");
    Ok((began.elapsed().as_secs_f64(), bytes))
}
