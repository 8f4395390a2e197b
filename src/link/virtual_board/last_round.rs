//! Keeps the latest round's samples, to be written as a VCD on request.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::{Cycles, cycles};
use parlor_simulator::trace::{InnerSignal, Recorder, RunDump, Sample};

const LEAD_IN: Cycles = cycles(Duration::from_secs(5));
/// Kept after a round's clear, to show it take effect.
const LEAD_OUT: Cycles = cycles(Duration::from_millis(20));
const LONGEST: Cycles = cycles(Duration::from_secs(120));
/// About 50 MB. The display's scan, which makes nearly all of them, stays under it.
const MOST_SAMPLES: usize = 1 << 20;
/// Samples copied under one lock, few enough not to hold the simulation up.
const BATCH: usize = 4096;

#[derive(Clone)]
struct StoredSample {
    at: Cycles,
    inputs: Inputs,
    outputs: Outputs,
    inner_signals: Arc<[u32]>,
}

/// Its samples only ever grow, and there is at least one.
struct Round {
    inner_signals: &'static [InnerSignal],
    samples: Mutex<Vec<StoredSample>>,
}

impl Round {
    fn vcd(&self) -> Result<Vec<u8>> {
        let mut vcd = Vec::new();
        let mut dump = RunDump::new(&mut vcd, self.inner_signals)?;
        let (start, end, count) = {
            let samples = self.samples.lock();
            (samples[0].at, samples[samples.len() - 1].at, samples.len())
        };
        for first in (0..count).step_by(BATCH) {
            let batch = self.samples.lock()[first..count.min(first + BATCH)].to_vec();
            for stored in batch {
                dump.record(&Sample {
                    at: stored.at - start,
                    inputs: stored.inputs,
                    outputs: stored.outputs,
                    inner_signals: &stored.inner_signals,
                })?;
            }
        }
        dump.finish(end - start)?;
        Ok(vcd)
    }
}

#[derive(Clone, Default)]
pub struct LastRound(Arc<Mutex<Option<Arc<Round>>>>);

impl LastRound {
    pub fn vcd(&self) -> Option<Vec<u8>> {
        let round = self.0.lock().clone()?;
        // Writing to memory cannot fail.
        round.vcd().ok()
    }
}

/// A round begins with a start or a verdict, and ends with a clear.
pub struct RoundRecorder {
    inner_signals: &'static [InnerSignal],
    phase_index: usize,
    latest_inner_signals: Arc<[u32]>,
    /// The samples since the last round's clear, while no round is in play.
    lead_in: VecDeque<StoredSample>,
    in_play: bool,
    /// The round that takes samples, and until when.
    recording: Option<(Arc<Round>, Cycles)>,
    last_round: LastRound,
}

impl RoundRecorder {
    pub fn new(inner_signals: &'static [InnerSignal], last_round: LastRound) -> Result<Self> {
        let phase_index = inner_signals
            .iter()
            .position(|inner_signal| inner_signal.name == "phase");
        Ok(Self {
            inner_signals,
            phase_index: phase_index.context("the engine does not show the question's phase")?,
            latest_inner_signals: Arc::default(),
            lead_in: VecDeque::new(),
            in_play: false,
            recording: None,
            last_round,
        })
    }

    fn begin_round(&mut self, now: Cycles) {
        let end = self.lead_in.front().map_or(now, |first| first.at) + LONGEST;
        let round = Arc::new(Round {
            inner_signals: self.inner_signals,
            samples: Mutex::new(self.lead_in.drain(..).collect()),
        });
        *self.last_round.0.lock() = Some(round.clone());
        self.recording = Some((round, end));
        self.in_play = true;
    }
}

impl Recorder for RoundRecorder {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        if *self.latest_inner_signals != *sample.inner_signals {
            self.latest_inner_signals = sample.inner_signals.into();
        }
        let stored = StoredSample {
            at: sample.at,
            inputs: sample.inputs,
            outputs: sample.outputs,
            inner_signals: self.latest_inner_signals.clone(),
        };
        let is = |phase: Phase| sample.inner_signals[self.phase_index] == phase as u32;
        let (cleared, reading) = (is(Phase::Cleared), is(Phase::Reading));
        if let Some((round, end)) = &mut self.recording {
            if cleared {
                *end = (sample.at + LEAD_OUT).min(*end);
            }
            let mut samples = round.samples.lock();
            if sample.at <= *end && samples.len() < MOST_SAMPLES {
                samples.push(stored.clone());
            }
        }
        self.in_play &= !cleared;
        if !self.in_play {
            let too_old = |old: &StoredSample| old.at + LEAD_IN < sample.at;
            self.lead_in.drain(..self.lead_in.partition_point(too_old));
            self.lead_in.push_back(stored);
            if !cleared && !reading {
                self.begin_round(sample.at);
            }
        }
        Ok(())
    }
}
