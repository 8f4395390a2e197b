//! Counts the nodes of a search, and tells when it has to end.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::Limits;

/// About a tenth of a millisecond.
const NODES_BETWEEN_LOOKS: u64 = 256;

pub struct Budget<'a> {
    limits: &'a Limits,
    began: Instant,
    pub nodes: u64,
    pub is_spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, began: Instant) -> Self {
        Self {
            limits,
            began,
            nodes: 0,
            is_spent: false,
        }
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) {
            self.look();
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    #[cold]
    fn look(&mut self) {
        let Limits {
            time, nodes, stop, ..
        } = self.limits;
        self.is_spent |= nodes.is_some_and(|most| self.nodes + NODES_BETWEEN_LOOKS > most)
            || time.is_some_and(|most| self.elapsed() >= most)
            || stop
                .as_ref()
                .is_some_and(|stop| stop.load(Ordering::Relaxed));
    }
}
