//! Ctrl-C and its kin end the program, but first its children and its temporary files.

use std::collections::BTreeSet;
use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, process, thread};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// Waiting on a signal is not possible on every system.
const POLL: Duration = Duration::from_millis(20);
/// A program that has just been killed may still add a file to its folder.
const REMOVAL_TRIES: usize = 5;

/// The latest, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static COMMAND_STOPS_ITSELF: AtomicBool = AtomicBool::new(false);
static LEFTOVERS: Mutex<BTreeSet<Leftover>> = Mutex::new(BTreeSet::new());

/// In the order in which they must go.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leftover {
    /// By its leader's id.
    Group(u32),
    Path(PathBuf),
}

impl Leftover {
    pub(crate) fn remove(&self) {
        match self {
            #[cfg(unix)]
            Self::Group(leader) => {
                use rustix::process::{Pid, Signal, kill_process_group};
                if let Some(group) = Pid::from_raw(leader.cast_signed()) {
                    let _ = kill_process_group(group, Signal::KILL);
                }
            }
            // Children share the console there, and get its Ctrl-C.
            #[cfg(not(unix))]
            Self::Group(_) => {}
            Self::Path(path) => {
                for _ in (0..REMOVAL_TRIES).take_while(|_| path.exists()) {
                    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
                }
            }
        }
    }
}

/// What an interrupt would remove. It waits while this is held, and once it has begun this never
/// returns, so that nothing new is made.
pub(crate) fn leftovers() -> MutexGuard<'static, BTreeSet<Leftover>> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Call once, as the program starts.
pub fn watch() -> Result<()> {
    listen().context("cannot listen for Ctrl-C")
}

/// For a command that has something to finish: from now on an interrupt only sets this.
pub fn stop_flag() -> Arc<AtomicBool> {
    COMMAND_STOPS_ITSELF.store(true, Ordering::SeqCst);
    STOP.clone()
}

/// Returns once the [`stop_flag`] is set.
pub fn wait_for(stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        thread::sleep(POLL);
    }
}

/// Call before telling how a command ended, since an interrupt may be why it failed.
pub fn end_if_interrupted() {
    let signal = SIGNAL.load(Ordering::SeqCst) as c_int;
    if signal != 0 && !COMMAND_STOPS_ITSELF.load(Ordering::SeqCst) {
        let leftovers = leftovers();
        leftovers.iter().for_each(Leftover::remove);
        // Dying of the signal tells a shell to stop its script too.
        let _ = low_level::emulate_default_handler(signal);
        process::exit(1);
    }
}

fn listen() -> io::Result<()> {
    let signals = TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain((!ignores_hang_up()?).then_some(libc::SIGHUP));
    for signal in signals {
        flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
        flag::register(signal, STOP.clone())?;
    }
    // A write past `ulimit -f` then fails like any other, and does not kill us.
    #[cfg(unix)]
    flag::register(libc::SIGXFSZ, Arc::default())?;
    let watcher = thread::Builder::new().spawn(|| {
        wait_for(&STOP);
        end_if_interrupted();
    });
    watcher.map(drop)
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
