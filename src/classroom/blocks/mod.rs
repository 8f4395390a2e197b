//! One block by itself: a short run, its Verilog, a bench and its pictures.

mod bench;
mod catalogue;
mod demonstrations;
mod run;
mod settings;
mod trace;

use anyhow::Result;

pub use catalogue::{BLOCKS, Entry, Parameter};
pub use settings::Settings;

use crate::pictures;
use crate::readable::{self, Module};
use run::Recording;

/// A block that has been built and run.
pub struct Study {
    pub entry: &'static Entry,
    pub module: Module,
    settings: Settings,
    pub(crate) recording: Recording,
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

    /// Each SVG, with what its file's name ends in.
    pub fn pictures(&self) -> Result<Vec<(&'static str, String)>> {
        let (module, title) = (&self.module, self.title());
        let mut all = vec![(
            ".svg",
            pictures::schematic(module, &title, self.entry.parts)?,
        )];
        all.extend(pictures::state_diagram(module)?.map(|it| ("_states.svg", it)));
        all.extend(pictures::truth_table(module).map(|it| ("_table.svg", it)));
        Ok(all)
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

    /// The port that paces the run, and its rate.
    fn clock(&self) -> (&'static str, u64) {
        (self.entry.own_clock).unwrap_or(("clock", self.settings.clock.hertz()))
    }

    /// When cycle `halves` / 2 begins, in nanoseconds.
    fn nanos(&self, halves: usize) -> u64 {
        halves as u64 * 500_000_000 / self.clock().1
    }
}
