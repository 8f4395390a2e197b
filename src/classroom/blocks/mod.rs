//! One block by itself: a short run, its Verilog, a bench and a schematic.

mod bench;
mod catalogue;
mod demonstrations;
mod run;
mod schematic;
mod trace;

use anyhow::Result;
use parlor_hdl::ClockRate;

pub use catalogue::{BLOCKS, Entry, Parameter};

use crate::readable::{self, Module};
use run::Recording;

/// What a block is built with. Each uses the clock, and its [`Entry::parameters`].
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub clock: ClockRate,
    pub seats: usize,
    pub heaps: usize,
    pub width: usize,
}

/// A block that has been built and run.
pub struct Study {
    pub entry: &'static Entry,
    pub module: Module,
    settings: Settings,
    recording: Recording,
}

impl Study {
    pub fn new(entry: &'static Entry, settings: Settings) -> Result<Self> {
        let (block, recording) = (entry.demonstrate)(settings)?;
        let module = readable::translate(block.as_ref(), entry.type_name)?;
        Ok(Self {
            entry,
            module,
            settings,
            recording,
        })
    }

    /// What its files are named after.
    pub fn stem(&self) -> String {
        self.entry.name.replace('-', "_")
    }

    pub fn verilog(&self) -> String {
        let origin = format!("the rust-hdl block {}.", self.title());
        readable::verilog(&self.module, &origin)
    }

    /// Such as `PriorityLatch, with 8 seats`.
    pub fn title(&self) -> String {
        let sizes = self
            .entry
            .parameters
            .iter()
            .map(|parameter| parameter.describe(self.settings));
        match Vec::from_iter(sizes).join(" ") {
            sizes if sizes.is_empty() => self.module.name.clone(),
            sizes => format!("{}, {sizes}", self.module.name),
        }
    }

    /// When cycle `halves` / 2 begins, in nanoseconds.
    fn nanos(&self, halves: usize) -> u64 {
        halves as u64 * 500_000_000 / self.settings.clock.hertz()
    }
}
