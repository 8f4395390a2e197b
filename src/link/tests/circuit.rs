//! The simulated circuit, reached at its byte ports or at its serial pins.

use std::collections::BTreeMap;

use anyhow::Result;
use parlor_hdl::spec::link::{Deframer, Event, Report};
use parlor_hdl::spec::panel::{Inputs, SEATS};
use parlor_hdl::spec::time::{Cycles, Timing};
use parlor_simulator::engine::{Engine, RustEngine, VerilatorEngine};
use parlor_simulator::trace::{Recorder, Sample};

const QUICK: Timing = Timing {
    contact_filter: 4,
    tick: 200,
    ..Timing::REAL
};
const BIT: Cycles = Timing::REAL.serial_bit;

/// When the line to the host changed, and whether it became a space.
#[derive(Default)]
struct Line(Vec<(Cycles, bool)>);

impl Recorder for Line {
    fn record(&mut self, sample: &Sample<'_>) -> Result<()> {
        let space = sample.outputs.serial_space;
        if space != self.0.last().is_some_and(|edge| edge.1) {
            self.0.push((sample.at, space));
        }
        Ok(())
    }
}

impl Line {
    /// Reads the bytes that were complete by `now`, in the middle of each bit.
    fn read(&mut self, now: Cycles) -> Vec<u8> {
        let mut bytes = Vec::new();
        while let Some(&(start, _)) = self.0.first().filter(|edge| edge.0 + 10 * BIT <= now) {
            let edges_before = |bit| {
                let middle = start + bit * BIT + BIT / 2;
                self.0.partition_point(|edge| edge.0 <= middle)
            };
            let mark = |bit| u8::from(!self.0[edges_before(bit) - 1].1);
            assert_eq!((mark(0), mark(9)), (0, 1), "start and stop bits");
            bytes.push((0..8).map(|bit| mark(bit + 1) << bit).sum());
            self.0.drain(..edges_before(9));
        }
        bytes
    }
}

enum Attachment {
    BytePorts(RustEngine),
    Pins(VerilatorEngine),
}

pub struct Circuit {
    attachment: Attachment,
    timing: Timing,
    inputs: Inputs,
    line: Line,
    deframer: Deframer,
    /// Every event that left the circuit, before any noise.
    sent: BTreeMap<u16, Event>,
}

impl Circuit {
    pub fn at_byte_ports() -> Self {
        Self::with_timing(QUICK)
    }

    pub fn with_timing(timing: Timing) -> Self {
        let mut engine = RustEngine::new(timing);
        engine.byte_port();
        Self::power_up(Attachment::BytePorts(engine), timing)
    }

    pub fn at_pins() -> Self {
        let engine = VerilatorEngine::verilog(Timing::REAL).unwrap();
        Self::power_up(Attachment::Pins(engine), Timing::REAL)
    }

    fn power_up(attachment: Attachment, timing: Timing) -> Self {
        let mut circuit = Self {
            attachment,
            timing,
            inputs: Inputs::default(),
            line: Line::default(),
            deframer: Deframer::default(),
            sent: BTreeMap::new(),
        };
        circuit.run(4 * timing.tick);
        circuit
    }

    fn run(&mut self, cycles: Cycles) {
        let engine: &mut dyn Engine = match &mut self.attachment {
            Attachment::BytePorts(engine) => engine,
            Attachment::Pins(engine) => engine,
        };
        engine.set_inputs(self.inputs);
        let until = engine.now() + cycles;
        engine.run_until(until, &mut self.line).unwrap();
    }

    /// Closes `seats` in turn, `gap` cycles apart, and releases them all for good.
    pub fn race(&mut self, seats: &[u8], gap: Cycles) {
        for seat in seats {
            self.inputs.seats |= 1 << seat;
            self.run(gap);
        }
        self.run(self.timing.contact_filter + 10);
        self.inputs.seats = 0;
        self.run(34 * self.timing.tick);
    }

    /// Makes eight events.
    pub fn press_every_seat(&mut self) {
        self.race(&Vec::from_iter(0..SEATS as u8), 1);
    }

    /// Sends `bytes`, and returns what the circuit says in about the time of a frame or two.
    pub fn exchange(&mut self, bytes: &[u8]) -> Vec<u8> {
        if let Attachment::BytePorts(engine) = &mut self.attachment {
            engine.byte_port().to_circuit.extend(bytes);
            self.run(600);
        } else {
            for byte in bytes {
                let marks = 1 << 9 | u16::from(*byte) << 1;
                for bit in 0..10 {
                    self.inputs.serial_space = marks >> bit & 1 == 0;
                    self.run(BIT);
                }
            }
            self.run(200 * BIT);
        }
        let said = match &mut self.attachment {
            Attachment::BytePorts(engine) => std::mem::take(&mut engine.byte_port().from_circuit),
            Attachment::Pins(engine) => self.line.read(engine.now()),
        };
        for message in said.iter().filter_map(|&byte| self.deframer.push(byte)) {
            if let Some(Report::Event(event)) = Report::parse(&message) {
                assert_eq!(*self.sent.entry(event.number).or_insert(event), event);
            }
        }
        said
    }

    pub fn events_sent(&self) -> Vec<Event> {
        self.sent.values().copied().collect()
    }
}
