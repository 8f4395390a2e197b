//! Outside programs that must not outlive our use of them.

use std::io;
use std::process::{Child, Command, ExitStatus};

/// A program and all that it starts. Dropping it kills them.
pub struct ProcessGroup {
    pub leader: Child,
    status: Option<ExitStatus>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self {
            leader: command.spawn()?,
            status: None,
        })
    }

    /// Kills whatever still runs, and tells how the leader ended.
    pub fn end(&mut self) -> Option<ExitStatus> {
        // Only once, since the number may pass to another process.
        if self.status.is_none() {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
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
