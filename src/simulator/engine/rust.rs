//! The `rust` engine: rust-hdl's own simulation of the core, with the idle cycles skipped.
//!
//! The core is at rest when no register but its two dividers is about to change. Nothing else can
//! then happen until a divider elapses or an input moves, so the engine subtracts from the
//! dividers and jumps there. If only a contact filter or the framer is busy, that block is run by
//! itself. Every other cycle is simulated in full.

use std::ops::Range;

use anyhow::{Error, Result, anyhow, ensure};
use parlor_hdl::common::skipping::{Input, quick_pass};
use parlor_hdl::core::Core;
use parlor_hdl::spec::panel::Inputs;
use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE, Timing};
use rust_hdl::prelude::*;

use super::byte_port::BytePort;
use super::{Engine, busy_blocks, inner_signals};
use crate::trace::{InnerSignal, Recorder, Sample};

/// A signal crosses one level of the hierarchy in each pass, so real paths need far fewer.
const MOST_PASSES: usize = 100;

/// Gets the time in nanoseconds, and the circuit as it stands after a clock edge.
pub type EdgeWatcher = Box<dyn FnMut(u64, &dyn Block) -> Result<()>>;

pub struct RustEngine {
    core: Box<Core>,
    now: Cycles,
    inputs: Inputs,
    /// How many registers are about to change, if that is known.
    pending: Option<usize>,
    byte_port: Option<BytePort>,
    close_up: Option<(Range<Cycles>, EdgeWatcher)>,
}

impl RustEngine {
    pub fn new(timing: Timing) -> Self {
        let mut core = Box::new(Core::new(timing));
        core.connect_all();
        Self {
            core,
            now: 0,
            inputs: Inputs::default(),
            pending: None,
            byte_port: None,
            close_up: None,
        }
    }

    /// Skips nothing in `window`, and shows `watcher` both clock edges of each cycle there.
    pub fn watch_closely(&mut self, window: Range<Cycles>, watcher: EdgeWatcher) {
        self.close_up = Some((window, watcher));
    }

    /// From the first call on, the link goes through this port and the serial pins are idle.
    pub fn byte_port(&mut self) -> &mut BytePort {
        self.byte_port.get_or_insert_default()
    }

    fn settle(&mut self) -> Result<()> {
        for _ in 0..MOST_PASSES {
            self.pending = Some(quick_pass(&mut *self.core));
            if !self.core.has_changed() {
                return Ok(());
            }
        }
        Err(self.unsettled())
    }

    fn step(&mut self) -> Result<()> {
        // The falling edge follows the rising one down the hierarchy, one pass behind it. No flop
        // acts on it, so both can settle together.
        self.core.clock.next = Clock { clk: true };
        quick_pass(&mut *self.core);
        self.core.clock.next = Clock { clk: false };
        self.now += 1;
        self.settle()
    }

    /// Sets the clock and settles every block, skippable or not.
    fn settle_all(&mut self, clk: bool) -> Result<()> {
        self.core.clock.next = Clock { clk };
        self.pending = None;
        ensure!(simulate(&mut *self.core, MOST_PASSES), self.unsettled());
        Ok(())
    }

    fn take_inputs(&mut self) -> Result<()> {
        if self.cycles_before_close_up() == 0 {
            self.settle_all(self.core.clock.val().clk)
        } else {
            self.settle()
        }
    }

    fn unsettled(&self) -> Error {
        anyhow!("the circuit does not settle in cycle {}", self.now)
    }

    /// Shows the watcher both halves of this cycle, if it is in the close-up, and ends the cycle.
    fn step_closely(&mut self) -> Result<()> {
        self.show(0)?;
        self.settle_all(false)?;
        self.show(NANOS_PER_CYCLE / 2)?;
        self.now += 1;
        self.settle_all(true)?;
        if self.cycles_before_close_up() > 0 {
            self.settle_all(false)?;
        }
        Ok(())
    }

    fn show(&mut self, nanos_into_cycle: u64) -> Result<()> {
        match &mut self.close_up {
            Some((window, watcher)) if window.contains(&self.now) => {
                watcher(self.now * NANOS_PER_CYCLE + nanos_into_cycle, &*self.core)
            }
            _ => Ok(()),
        }
    }

    /// Cycles until the close-up begins: none inside it, or in the cycle that leads into it.
    fn cycles_before_close_up(&self) -> Cycles {
        match &self.close_up {
            Some((window, _)) if self.now < window.end => window.start.saturating_sub(self.now + 1),
            _ => Cycles::MAX,
        }
    }

    /// Moves on by one cycle, or by as many idle ones as there are before `until`.
    fn advance(&mut self, mut until: Cycles) -> Result<()> {
        if let Some(port) = &mut self.byte_port {
            if port.serve(&mut self.core, self.now) {
                until = self.now + 1;
            }
            if self.core.bypass.moved() {
                self.take_inputs()?;
            }
        }
        let unwatched = self.cycles_before_close_up();
        if unwatched == 0 {
            return self.step_closely();
        }
        let quiet = self.core.timebase.quiet_cycles();
        let most = quiet.min(unwatched).min(until - self.now);
        let idle = match self.pending {
            Some(0) => most,
            Some(pending) if most > 1 => {
                let sent = self.byte_port.as_mut().map(|port| &mut port.from_circuit);
                busy_blocks::run(&mut self.core, pending, most, sent)
            }
            _ => 0,
        };
        if idle == 0 {
            return self.step();
        }
        self.core.timebase.skip(idle);
        self.now += idle;
        self.settle()
    }
}

impl Engine for RustEngine {
    fn now(&self) -> Cycles {
        self.now
    }

    fn set_inputs(&mut self, inputs: Inputs) {
        self.inputs = inputs;
        self.core.set_inputs(inputs);
    }

    fn run_until(&mut self, until: Cycles, recorder: &mut dyn Recorder) -> Result<()> {
        self.take_inputs()?;
        let mut recorded = None;
        loop {
            let (outputs, inner_signals) = (self.core.outputs(), inner_signals::read(&self.core));
            if recorded != Some((outputs, inner_signals)) {
                recorded = Some((outputs, inner_signals));
                recorder.record(&Sample {
                    at: self.now,
                    inputs: self.inputs,
                    outputs,
                    inner_signals: &inner_signals,
                })?;
            }
            if self.now >= until {
                return Ok(());
            }
            self.advance(until)?;
        }
    }

    fn inner_signals(&self) -> &'static [InnerSignal] {
        &inner_signals::INNER_SIGNALS
    }
}
