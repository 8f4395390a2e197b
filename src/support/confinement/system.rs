//! Linux's means of confinement, put on a command.

mod calls;
mod paths;

use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::Rights;

/// Fails, with the reason, where programs cannot be confined.
pub fn check() -> Result<()> {
    paths::no_access()
        .map(drop)
        .ok()
        .context("that takes Linux 5.13 or later, with Landlock turned on")
}

pub fn restrict(command: &mut Command, rights: Rights<'_>) -> Result<()> {
    let mut ruleset = Some(paths::ruleset(Path::new(command.get_program()), rights)?);
    let filter = calls::filter(matches!(rights, Rights::Tool { .. }))?;
    let enter = move || {
        // SAFETY: this only marks descriptors, such as those that a shell left open for us.
        let marked = unsafe {
            libc::syscall(
                libc::SYS_close_range,
                3,
                u32::MAX,
                libc::CLOSE_RANGE_CLOEXEC,
            )
        };
        let is_confined = marked == 0
            && ruleset.take().is_some_and(|it| it.restrict_self().is_ok())
            && seccompiler::apply_filter(&filter).is_ok();
        is_confined
            .then_some(())
            .ok_or_else(io::Error::last_os_error)
    };
    // SAFETY: the rules are ready, so the closure only makes system calls.
    unsafe { command.pre_exec(enter) };
    Ok(())
}
