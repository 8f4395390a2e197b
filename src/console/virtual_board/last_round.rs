//! Keeps the latest round's samples, to be written as a VCD on request.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_hdl::spec::link::Phase;
use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::{Cycles, cycles};
use parlor_simulator::trace::{Gauge, Recorder, RunDump, Sample};
use parlor_support::sync::lock;

const LEAD_IN: Cycles = cycles(Duration::from_secs(5));
/// Kept after a round's clear, to show it take effect.
const LEAD_OUT: Cycles = cycles(Duration::from_millis(20));
const LONGEST: Cycles = cycles(Duration::from_secs(120));
/// About 50 MB. The display's scan, which makes nearly all of them, stays under it.
const MOST_SAMPLES: usize = 1 << 20;
/// Samples copied under one lock, few enough not to hold the simulation up.
const BATCH: usize = 4096;

#[derive(Clone)]
struct Kept {
    at: Cycles,
    inputs: Inputs,
    outputs: Outputs,
    gauges: Arc<[u32]>,
}

/// Its samples only ever grow, and there is at least one.
struct Round {
    gauges: &'static [Gauge],
    samples: Mutex<Vec<Kept>>,
}

impl Round {
    fn vcd(&self) -> Result<Vec<u8>> {
        let mut vcd = Vec::new();
        let mut dump = RunDump::new(&mut vcd, self.gauges)?;
        let (start, end, count) = {
            let samples = lock(&self.samples);
            (samples[0].at, samples[samples.len() - 1].at, samples.len())
        };
        for first in (0..count).step_by(BATCH) {
            let batch = lock(&self.samples)[first..count.min(first + BATCH)].to_vec();
            for kept in batch {
                dump.record(&Sample {
                    at: kept.at - start,
                    inputs: kept.inputs,
                    outputs: kept.outputs,
                    gauges: &kept.gauges,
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
        let round = lock(&self.0).clone()?;
        // Writing to memory cannot fail.
        round.vcd().ok()
    }
}

/// A round begins with a start or a verdict, and ends with a clear.
pub struct RoundRecorder {
    gauges: &'static [Gauge],
    phase_gauge: usize,
    latest_gauges: Arc<[u32]>,
    /// The samples since the last round's clear, while no round is in play.
    lead_in: VecDeque<Kept>,
    in_play: bool,
    /// The round that takes samples, and until when.
    recording: Option<(Arc<Round>, Cycles)>,
    last_round: LastRound,
}

impl RoundRecorder {
    pub fn new(gauges: &'static [Gauge], last_round: LastRound) -> Result<Self> {
        let phase_gauge = gauges.iter().position(|gauge| gauge.name == "phase");
        Ok(Self {
            gauges,
            phase_gauge: phase_gauge.context("the engine does not show the question's phase")?,
            latest_gauges: Arc::default(),
            lead_in: VecDeque::new(),
            in_play: false,
            recording: None,
            last_round,
        })
    }

    fn begin_round(&mut self, now: Cycles) {
        let end = self.lead_in.front().map_or(now, |first| first.at) + LONGEST;
        let round = Arc::new(Round {
            gauges: self.gauges,
            samples: Mutex::new(self.lead_in.drain(..).collect()),
        });
        *lock(&self.last_round.0) = Some(round.clone());
        self.recording = Some((round, end));
        self.in_play = true;
    }
}

impl Recorder for RoundRecorder {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        if *self.latest_gauges != *sample.gauges {
            self.latest_gauges = sample.gauges.into();
        }
        let kept = Kept {
            at: sample.at,
            inputs: sample.inputs,
            outputs: sample.outputs,
            gauges: self.latest_gauges.clone(),
        };
        let is = |phase: Phase| sample.gauges[self.phase_gauge] == phase as u32;
        let (cleared, reading) = (is(Phase::Cleared), is(Phase::Reading));
        if let Some((round, end)) = &mut self.recording {
            if cleared {
                *end = (sample.at + LEAD_OUT).min(*end);
            }
            let mut samples = lock(&round.samples);
            if sample.at <= *end && samples.len() < MOST_SAMPLES {
                samples.push(kept.clone());
            }
        }
        self.in_play &= !cleared;
        if !self.in_play {
            let too_old = |old: &Kept| old.at + LEAD_IN < sample.at;
            self.lead_in.drain(..self.lead_in.partition_point(too_old));
            self.lead_in.push_back(kept);
            if !cleared && !reading {
                self.begin_round(sample.at);
            }
        }
        Ok(())
    }
}
