//! Ctrl-C and its kin. Engines run in process groups of their own, so only we can end them.

use std::future::Future;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result};

/// From now on, a request to stop this process sets the flag instead.
pub fn flag() -> Result<Arc<AtomicBool>> {
    let listen = || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.enable_io().build()?;
        let request = runtime.block_on(async { request() })?;
        io::Result::Ok((runtime, request))
    };
    let (runtime, request) = listen().context("cannot listen for Ctrl-C")?;
    let flag = Arc::new(AtomicBool::new(false));
    let to_set = flag.clone();
    thread::spawn(move || {
        runtime.block_on(request);
        to_set.store(true, Ordering::Relaxed);
    });
    Ok(flag)
}

/// A hang-up is left alone, since a handler would defeat `nohup`.
#[cfg(unix)]
fn request() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn request() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
