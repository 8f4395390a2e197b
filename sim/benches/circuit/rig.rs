//! The whole core on an engine, driven and read at its pins.

use anyhow::Result;
use parlor_hdl::spec::glyph;
use parlor_hdl::spec::panel::{Inputs, Outputs};
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_kit::Board;
use parlor_kit::bitstream::Bitstream;
use parlor_simulator::engine::{Engine, RustEngine};
use parlor_simulator::trace::{Recorder, Sample};

pub const US: Cycles = 100;
pub const MS: Cycles = 1000 * US;
pub const SECOND: Cycles = 1000 * MS;

/// Timers short enough for an engine that cannot skip.
pub const SHORT: Timing = Timing {
    contact_filter: 6,
    tick: 25,
    tick_fraction: 0,
    second: 301,
    serial_bit: 4,
};

pub fn board(name: &str) -> &'static Board {
    Board::find(name).unwrap()
}

pub fn committed_bitstream(board: &Board) -> Bitstream {
    Bitstream::parse(
        parlor_testing::committed_bitstream(board.name()),
        board,
        "it",
    )
    .unwrap()
}

/// Every change of the outputs, with its cycle.
#[derive(Debug, Default, PartialEq)]
pub struct Changes(pub Vec<(Cycles, Outputs)>);

impl Changes {
    pub fn note(&mut self, at: Cycles, outputs: Outputs) {
        if self.0.last().is_none_or(|last| last.1 != outputs) {
            self.0.push((at, outputs));
        }
    }

    /// Panics at the first cycle in which the two differ.
    pub fn assert_same(&self, other: &Self) {
        for (ours, theirs) in self.0.iter().zip(&other.0) {
            assert_eq!(ours, theirs);
        }
        assert_eq!(self.0.len(), other.0.len());
    }
}

impl Recorder for Changes {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        self.note(sample.at, sample.outputs);
        Ok(())
    }
}

pub struct Rig {
    engine: Box<dyn Engine>,
    pub inputs: Inputs,
    pub changes: Changes,
}

impl Rig {
    /// At the moment of power-up.
    pub fn on(engine: impl Engine + 'static) -> Self {
        Self {
            engine: Box::new(engine),
            inputs: Inputs::default(),
            changes: Changes::default(),
        }
    }

    /// The shipped circuit, 1 ms after power-up.
    pub fn ready() -> Self {
        let mut rig = Self::on(RustEngine::new(Timing::REAL));
        rig.wait(MS);
        rig
    }

    pub fn now(&self) -> Cycles {
        self.engine.now()
    }

    pub fn wait(&mut self, cycles: Cycles) {
        self.wait_until(self.now() + cycles);
    }

    pub fn wait_until(&mut self, cycle: Cycles) {
        assert!(cycle >= self.now());
        self.engine.set_inputs(self.inputs);
        self.engine.run_until(cycle, &mut self.changes).unwrap();
    }

    /// Makes `change` for `cycles`, then undoes it.
    pub fn hold(&mut self, cycles: Cycles, change: impl FnOnce(&mut Inputs)) {
        let before = self.inputs;
        change(&mut self.inputs);
        self.wait(cycles);
        self.inputs = before;
    }

    /// A short press, and long enough open to press again. Gives the cycle in which it closed.
    pub fn tap(&mut self, change: impl FnOnce(&mut Inputs)) -> Cycles {
        let closed = self.now();
        self.hold(20 * US, change);
        self.wait(11 * MS);
        closed
    }

    pub fn start(&mut self) -> Cycles {
        self.tap(|inputs| inputs.start = true)
    }

    pub fn clear(&mut self) {
        self.tap(|inputs| inputs.clear = true);
    }

    pub fn press(&mut self, seats: u8) -> Cycles {
        self.tap(|inputs| inputs.seats |= seats)
    }

    pub fn outputs(&self) -> Outputs {
        self.changes.0.last().unwrap().1
    }

    pub fn lamps(&self) -> u8 {
        self.outputs().lamps
    }

    pub fn since(&self, cycle: Cycles) -> &[(Cycles, Outputs)] {
        &self.changes.0[self.changes.0.partition_point(|change| change.0 < cycle)..]
    }

    /// Watches the display for the next 5 ms.
    pub fn display(&mut self) -> String {
        self.display_over(5 * MS)
    }

    pub fn display_over(&mut self, cycles: Cycles) -> String {
        let from = self.now();
        self.wait(cycles);
        let mut text = String::new();
        for digit in [8, 4, 2, 1] {
            let lit = self
                .since(from)
                .iter()
                .rfind(|change| change.1.digits == digit);
            let segments = lit.expect("a digit was never lit").1.segments;
            text.push(glyph::read(segments));
            if segments & glyph::POINT != 0 {
                text.push('.');
            }
        }
        text
    }

    /// The cycles since `from` in which the speaker pin rose.
    pub fn speaker_rises(&self, from: Cycles) -> Vec<Cycles> {
        let rises = self
            .changes
            .0
            .windows(2)
            .filter(|pair| pair[1].1.speaker && !pair[0].1.speaker);
        rises
            .map(|pair| pair[1].0)
            .filter(|&at| at >= from)
            .collect()
    }

    /// Waits out a tone that began at `from`, and checks its pitch and length to 2 %.
    pub fn assert_tone(&mut self, from: Cycles, hertz: u64, length: Cycles) {
        self.wait_until(from + length + length / 10);
        let rises = self.speaker_rises(from + 20 * US);
        let period = SECOND / hertz;
        assert!(rises[0] - from < MS);
        assert!(
            rises
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs_diff(period) <= period / 50)
        );
        assert!((rises.len() as u64 * period).abs_diff(length) <= length / 50);
        assert!(!self.outputs().speaker);
    }
}
