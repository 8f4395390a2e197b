//! Runs a program that reads or runs somebody else's design, so that the design can do no harm.
//!
//! Landlock keeps it to its files, and seccomp to the system calls that computing takes: none for
//! the network, for other processes, or for a file's mode. Only Linux has those.

mod rights;
#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod system;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
mod system {
    pub fn check() -> anyhow::Result<()> {
        anyhow::bail!("that takes Linux, on x86-64 or Arm64")
    }

    pub fn restrict(_: &mut std::process::Command, _: super::Rights<'_>) -> anyhow::Result<()> {
        check()
    }
}
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, Result};

use crate::process::ProcessGroup;
pub use rights::Rights;
pub use system::check;

const POLL: Duration = Duration::from_millis(5);

/// Memory and files are limited for each process, where the system can.
#[derive(Clone, Copy)]
pub struct Limits {
    pub memory_megabytes: u64,
    pub file_megabytes: u64,
    /// By the wall clock. Time in which we were stopped, as by Ctrl-Z, does not count.
    pub time: Duration,
}

/// A running program. Dropping it kills the program, and all that it started.
pub struct Confined {
    polls_left: Arc<AtomicU64>,
    watchdog: Option<JoinHandle<io::Result<Option<ExitStatus>>>>,
}

impl Confined {
    /// The program of `command` is given by its whole path.
    pub fn spawn(command: &mut Command, rights: Rights<'_>, limits: Limits) -> Result<Self> {
        let program = PathBuf::from(command.get_program());
        #[cfg(unix)]
        limit_resources(command, limits, matches!(rights, Rights::Tool { .. }));
        if !matches!(rights, Rights::Trusted) {
            for (name, _) in env::vars_os().filter(|(name, _)| !is_handed_down(name)) {
                command.env_remove(name);
            }
            system::restrict(command, rights)?;
        }
        if let Rights::Tool { scratch, .. } = rights {
            command.envs([("HOME", scratch), ("TMPDIR", scratch)]);
        }
        let group = ProcessGroup::spawn(command.env("LC_ALL", "C"))
            .with_context(|| format!("cannot start {}", program.display()))?;
        let polls_left = Arc::new(AtomicU64::new(polls(limits.time)));
        Ok(Self {
            polls_left: polls_left.clone(),
            watchdog: Some(thread::Builder::new().spawn(move || watch(group, &polls_left))?),
        })
    }

    /// How it ended, or `None` if it ran out of time.
    pub fn wait(&mut self) -> Result<Option<ExitStatus>> {
        let ended = self.watchdog.take().and_then(|thread| thread.join().ok());
        Ok(ended.context("the program has ended already")??)
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        self.polls_left.store(0, Ordering::Relaxed);
        let _ = self.wait();
    }
}

/// The rest of the environment may hold the user's secrets.
fn is_handed_down(variable: &OsStr) -> bool {
    variable == "PATH" || variable == "LD_LIBRARY_PATH"
}

fn polls(time: Duration) -> u64 {
    time.as_micros().div_ceil(POLL.as_micros()) as u64
}

fn watch(mut group: ProcessGroup, polls_left: &AtomicU64) -> io::Result<Option<ExitStatus>> {
    loop {
        let status = group.leader.try_wait()?;
        let count_down = |left: u64| left.checked_sub(1);
        let left = polls_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, count_down);
        if status.is_some() || left.is_err() {
            return Ok(status);
        }
        thread::sleep(POLL);
    }
}

#[cfg(unix)]
fn limit_resources(command: &mut Command, limits: Limits, has_helpers: bool) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // A tool's helper would run on for ever if we were killed outright.
    let seconds = has_helpers.then_some(3 * limits.time.as_secs() + 1);
    let wanted = [
        (Resource::As, Some(limits.memory_megabytes << 20)),
        (Resource::Fsize, Some(limits.file_megabytes << 20)),
        (Resource::Core, Some(0)),
        (Resource::Cpu, seconds),
    ];
    let lower = move || {
        for (resource, most) in wanted {
            let current = getrlimit(resource).current.into_iter().chain(most).min();
            let maximum = current;
            // Lowering a limit fails only where the system has no such limit.
            let _ = setrlimit(resource, Rlimit { current, maximum });
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, lower) };
}
