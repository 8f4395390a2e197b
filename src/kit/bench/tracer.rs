//! A bench's trace: its two files, from their start until the bench is dropped.

use std::io;
use std::ops::Range;
use std::path::Path;
use std::thread;

use anyhow::Result;
use parlor_support::aside;
use parlor_support::files::{Destination, Destinations, OnEdited, Written};
use parlor_support::waveform::{Layout, Signal, View, WaveFiles};
use rust_hdl::prelude::Block;

use crate::trace::BlockTrace;

pub struct Tracer {
    trace: BlockTrace<Destination>,
    /// `None` once they are in place.
    files: Option<(WaveFiles, Destinations)>,
    /// In nanoseconds.
    span: Range<u64>,
    /// A step cannot fail, so the first failure waits here.
    outcome: io::Result<()>,
}

impl Tracer {
    pub fn start(path: &Path, on_edited: OnEdited, block: &dyn Block, nanos: u64) -> Result<Self> {
        let mut destinations = Destinations::default();
        let files = WaveFiles::claim_trace(&mut destinations, path, on_edited)?;
        // Every flop's copy of the clock would be most of the file.
        let is_wanted = |signal: &Signal| signal.scope.is_empty() || signal.name != "clock";
        let mut tracer = Self {
            trace: BlockTrace::new(files.vcd.clone(), block, Layout::Whole, is_wanted)?,
            files: Some((files, destinations)),
            span: nanos..nanos,
            outcome: Ok(()),
        };
        tracer.watch(nanos, block);
        Ok(tracer)
    }

    pub fn watch(&mut self, nanos: u64, block: &dyn Block) {
        if self.outcome.is_ok() {
            self.outcome = self.trace.watch(nanos, block);
        }
        self.reach(nanos);
    }

    pub fn reach(&mut self, nanos: u64) {
        self.span.end = nanos;
    }

    pub fn abandon(mut self) {
        self.files = None;
    }

    /// `None` if it has finished before.
    pub fn finish(&mut self) -> Result<Option<Written>> {
        let Some((files, destinations)) = self.files.take() else {
            return Ok(None);
        };
        std::mem::replace(&mut self.outcome, Ok(()))?;
        files.save(&View {
            rows: self.trace.finish(self.span.end)?,
            span: self.span.clone(),
            marker: self.span.end,
        })?;
        destinations.commit().map(Some)
    }
}

impl Drop for Tracer {
    fn drop(&mut self) {
        match self.finish() {
            Ok(_) => {}
            // A second panic would abort.
            Err(error) if thread::panicking() => aside(format!("no trace: {error:#}")),
            Err(error) => panic!("no trace: {error:#}"),
        }
    }
}
