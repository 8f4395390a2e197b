//! Tells a fault of the teacher's machine from one of the design, before any design is blamed.

use std::fs;
use std::path::Path;
use std::process::ExitStatus;

use anyhow::{Context, Result, anyhow, bail};
use parlor_support::files::{Temporary, write_atomically};

use super::obstacle::Obstacle;
use super::{Exercise, Grader, sources};

/// Several times what a design takes.
const ROOM_MEGABYTES: usize = 16;
/// A machine that is slow enough to fail a sound design fails the control by far.
const CONTROL_TIME_SHARE: f64 = 0.2;
const CONTROL: &str =
    "module buzzer(input clock, reset, input [7:0] seats, input clear, start, up, down,
    output [7:0] lamps, output [3:0] digits, output [7:0] segments, output speaker);
endmodule
";
/// How Verilator and g++ tell that a helper of theirs was killed.
const HELPER_KILLED: [&str; 2] = [
    "%Error: Verilator threw signal 9",
    "g++: fatal error: Killed signal",
];

impl Grader<'_> {
    /// Fails if the machine may be why a design that was tried in `folder` met `obstacle`.
    pub(super) fn rule_out_the_machine(&self, obstacle: Obstacle, folder: &Path) -> Result<()> {
        // A tool that cannot write may not say so.
        fs::write(folder.join("room"), vec![1; ROOM_MEGABYTES << 20]).with_context(|| {
            format!(
                "the disk that holds {} has no room; free some, or set TMPDIR to another folder",
                folder.parent().unwrap_or(folder).display()
            )
        })?;
        if !obstacle.is_a_failed_run() {
            return Ok(());
        }
        // As text, so that it does not pass for an obstacle of the design's own.
        self.run_control().map_err(|error| {
            anyhow!(
                "this machine cannot build and run even an empty design ({error:#}); it may be \
                 too busy, or see `parlor doctor`"
            )
        })
    }

    fn run_control(&self) -> Result<()> {
        let (folder, exercise) = (Temporary::folder()?, Exercise::classic(1000));
        let design = folder.path().join("control.v");
        write_atomically(&design, CONTROL)?;
        let control = Grader {
            exercise: &exercise,
            time_share: CONTROL_TIME_SHARE,
            ..self.clone()
        };
        let sources = sources::gather(&design)?;
        let program = control.compile(&sources, folder.path())?;
        let mut simulation = control.start(&program.path, &sources, &|_| {})?;
        simulation.run(0, 1, &mut |_, _| {})
    }
}

/// Our own limits end a program in other ways, so this was the system, or a person.
pub fn ensure_not_killed(program: &str, status: ExitStatus, output: &str) -> Result<()> {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    let tells_of_it = |line: &str| HELPER_KILLED.iter().any(|words| line.starts_with(words));
    if signal == Some(9) || !status.success() && output.lines().any(tells_of_it) {
        bail!("{program} was killed, as happens when this machine runs out of memory");
    }
    Ok(())
}
