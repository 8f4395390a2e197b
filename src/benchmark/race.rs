//! Two programs at the same job, taking turns so that a busy machine slows both.

use std::process::Command;

use anyhow::{Result, ensure};

const RUNS: usize = 9;

/// Each program's median time. `time` runs one, and gives its seconds and its result.
pub fn race<T: PartialEq>(
    [mut ours, mut theirs]: [Command; 2],
    time: impl Fn(&mut Command) -> Result<(f64, T)>,
) -> Result<[f64; 2]> {
    let (mut our_seconds, mut their_seconds) = ([0.0; RUNS], [0.0; RUNS]);
    for run in 0..RUNS {
        let (our_result, their_result);
        (our_seconds[run], our_result) = time(&mut ours)?;
        (their_seconds[run], their_result) = time(&mut theirs)?;
        ensure!(
            our_result == their_result,
            "{ours:?} and {theirs:?} answer differently"
        );
    }
    Ok([our_seconds, their_seconds].map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        seconds[RUNS / 2]
    }))
}
