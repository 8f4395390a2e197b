//! Steps a block through a demonstration, and keeps every signal of every cycle.

use std::ops::{Deref, DerefMut};

use anyhow::Result;
use parlor_kit::trace::{signals_of, values_of};
use parlor_support::waveform::{self, Level};
use rust_hdl::prelude::{Bit, Block, Clock, In, Signal, simulate};

/// A block, and its run.
pub type Demonstration = Result<(Box<dyn Block>, Recording)>;

type ClockInput<B> = fn(&mut B) -> &mut Signal<In, Clock>;

pub struct Recording {
    pub signals: Vec<waveform::Signal>,
    pub cycles: Vec<Cycle>,
    /// The cycle that shows the block's idea best.
    pub moment: usize,
}

pub struct Cycle {
    /// What is being shown.
    pub note: String,
    /// With this cycle's inputs, while the clock is low.
    pub before_edge: Vec<Level>,
    pub after_edge: Vec<Level>,
}

/// It stands for the block: set an input's `next`.
pub struct Run<B> {
    block: B,
    clock: Option<ClockInput<B>>,
    note: String,
    recording: Recording,
}

impl<B: Block + 'static> Run<B> {
    pub fn clocked(block: B, clock: ClockInput<B>) -> Self {
        Self {
            clock: Some(clock),
            ..Self::unclocked(block)
        }
    }

    pub fn unclocked(mut block: B) -> Self {
        block.connect_all();
        let recording = Recording {
            signals: signals_of(&block),
            cycles: Vec::new(),
            moment: 0,
        };
        Self {
            block,
            clock: None,
            note: String::new(),
            recording,
        }
    }

    /// Says what the cycles from here on show.
    pub fn note(&mut self, note: &str) {
        self.note = note.to_owned();
    }

    /// The trace will open on the coming cycle.
    pub fn mark(&mut self) {
        self.recording.moment = self.recording.cycles.len();
    }

    pub fn cycles(&mut self, count: u64) {
        for _ in 0..count {
            let cycle = Cycle {
                note: self.note.clone(),
                before_edge: self.settle(false),
                after_edge: self.settle(true),
            };
            self.recording.cycles.push(cycle);
        }
    }

    /// Holds `input` high for `count` cycles.
    pub fn hold(&mut self, input: fn(&mut B) -> &mut Signal<In, Bit>, count: u64) {
        input(&mut self.block).next = true;
        self.cycles(count);
        input(&mut self.block).next = false;
    }

    /// `fresh` is the same block as it powers up.
    pub fn finish(self, fresh: B) -> Demonstration {
        Ok((Box::new(fresh), self.recording))
    }

    fn settle(&mut self, clk: bool) -> Vec<Level> {
        if let Some(clock) = self.clock {
            clock(&mut self.block).next = Clock { clk };
        }
        assert!(simulate(&mut self.block, 100), "the block does not settle");
        values_of(&self.block)
    }
}

impl<B> Deref for Run<B> {
    type Target = B;

    fn deref(&self) -> &B {
        &self.block
    }
}

impl<B> DerefMut for Run<B> {
    fn deref_mut(&mut self) -> &mut B {
        &mut self.block
    }
}
