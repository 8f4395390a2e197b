//! Outside programs that must not outlive our use of them.

use std::io;
use std::process::{Child, Command, ExitStatus};

use crate::interrupt::{Leftover, leftovers};

/// A program and all that it starts. Dropping it kills them, and so does an interrupt.
pub struct ProcessGroup {
    pub leader: Child,
    status: Option<ExitStatus>,
}

impl ProcessGroup {
    /// On Linux the leader also dies with the calling thread, which covers our being killed outright.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        #[cfg(target_os = "linux")]
        // SAFETY: the closure makes one system call.
        unsafe {
            use rustix::process::{Signal, set_parent_process_death_signal};
            std::os::unix::process::CommandExt::pre_exec(command, || {
                Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
            });
        }
        let mut leftovers = leftovers();
        let leader = command.spawn()?;
        leftovers.insert(Leftover::Group(leader.id()));
        Ok(Self {
            leader,
            status: None,
        })
    }

    /// Kills whatever still runs, and tells how the leader ended.
    pub fn end(&mut self) -> Option<ExitStatus> {
        // Only once, since the number may pass to another process.
        if self.status.is_none() {
            if let Some(group) = leftovers().take(&Leftover::Group(self.leader.id())) {
                group.remove();
            }
            let _ = self.leader.kill();
            self.status = self.leader.wait().ok();
        }
        self.status
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
    }
}
