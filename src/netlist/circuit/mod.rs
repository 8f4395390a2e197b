//! A netlist and its clocks, in the form that is simulated.

mod arithmetic;
mod builder;
mod bus;
pub(crate) mod links;
mod lists;
mod logic;
mod lowering;
pub(crate) mod node;
mod order;
mod shifts;
mod signals;
pub(crate) mod storage;
mod timebase;

use std::time::Duration;

use anyhow::Result;

use crate::netlist::Netlist;
use links::Sleeper;
use lists::Lists;
use lowering::Lowering;
use node::{Id, Node};
use signals::Signals;
use storage::Storage;
pub use timebase::Clock;
use timebase::Timebase;

pub use signals::{Role, Signal, Word};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Time is counted in ticks, so short that every edge of every clock falls on one. With one clock, a
/// tick is half a cycle.
#[derive(Debug)]
pub struct Circuit {
    pub(crate) nodes: Vec<Node>,
    /// Of constants and stored nodes.
    pub(crate) initial: Vec<u64>,
    pub(crate) storage: Storage,
    pub(crate) timebase: Timebase,
    pub(crate) signals: Signals,
    pub(crate) readers: Lists<Id>,
    pub(crate) sleepers: Lists<Sleeper>,
}

impl Circuit {
    pub fn new(netlist: &Netlist, clocks: &[Clock]) -> Result<Self> {
        let mut lowering = Lowering::of(netlist, clocks)?;
        let signals = Signals::of(netlist, &mut lowering);
        let (mut builder, storage) = (lowering.builder, lowering.storage);
        let timebase = Timebase::new(&mut builder, &lowering.clocks)?;
        let timing = timebase.moves.iter().map(|&(_, next)| next);
        let needed = storage
            .needs()
            .chain(signals.needs())
            .chain(timing)
            .chain([timebase.wait]);
        Ok(Self {
            readers: links::readers(&builder.nodes, needed),
            sleepers: links::sleepers(&builder.nodes, &storage),
            nodes: builder.nodes,
            initial: builder.values,
            storage,
            timebase,
            signals,
        })
    }

    /// The ports first, in the order of the source.
    pub fn signals(&self) -> &[Signal] {
        &self.signals.list
    }

    pub fn signal(&self, name: &str) -> Option<&Signal> {
        self.signals().iter().find(|signal| signal.name == name)
    }

    pub fn ticks_per_second(&self) -> u64 {
        self.timebase.ticks_per_second
    }

    /// Of the fastest clock.
    pub fn ticks_per_cycle(&self) -> u64 {
        self.timebase.shortest_half.saturating_mul(2)
    }

    /// The first tick that is not before `time`.
    pub fn ticks(&self, time: Duration) -> u64 {
        let ticks = time
            .as_nanos()
            .saturating_mul(self.ticks_per_second().into());
        u64::try_from(ticks.div_ceil(NANOS_PER_SECOND)).unwrap_or(u64::MAX)
    }

    /// To the nearest nanosecond.
    pub fn time(&self, ticks: u64) -> Duration {
        let rate = self.ticks_per_second();
        let nanos =
            (u128::from(ticks % rate) * NANOS_PER_SECOND + u128::from(rate / 2)) / u128::from(rate);
        Duration::from_secs(ticks / rate) + Duration::from_nanos(nanos as u64)
    }
}
