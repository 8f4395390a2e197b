//! The signals on which the console closes its database and ends.

use std::io;

/// Ctrl-C, a request to end, or the closing of the terminal.
#[cfg(unix)]
pub async fn signal() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let outlives_terminal = ignores_hang_up()?;
    let mut hang_up = signal(SignalKind::hangup())?;
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
        _ = hang_up.recv(), if !outlives_terminal => {}
    }
    Ok(())
}

#[cfg(not(unix))]
pub async fn signal() -> io::Result<()> {
    tokio::signal::ctrl_c().await
}

/// As it does under `nohup`.
#[cfg(unix)]
fn ignores_hang_up() -> io::Result<bool> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    let (status, current) = unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        let status = libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current);
        (status, current)
    };
    match status {
        0 => Ok(current.sa_sigaction == libc::SIG_IGN),
        _ => Err(io::Error::last_os_error()),
    }
}
