//! A thread that saves the seating, so that no phone waits for the disk.

use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// For a write that failed, and for phones that followed a change in the match.
const INTERVAL: Duration = Duration::from_secs(1);

/// It saves for the last time as it is dropped.
pub struct Keeper(Option<(SyncSender<()>, JoinHandle<()>)>);

impl Keeper {
    pub fn spawn(save: impl Fn() + Send + 'static) -> Self {
        let (waker, wakes) = mpsc::sync_channel(1);
        let thread = thread::spawn(move || {
            while wakes.recv_timeout(INTERVAL) != Err(RecvTimeoutError::Disconnected) {
                save();
            }
            save();
        });
        Self(Some((waker, thread)))
    }

    pub fn save_now(&self) {
        if let Some((waker, _)) = &self.0 {
            // This fails if a save is due already.
            let _ = waker.try_send(());
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Some((waker, thread)) = self.0.take() {
            drop(waker);
            // A panic on that thread has been printed already.
            let _ = thread.join();
        }
    }
}
