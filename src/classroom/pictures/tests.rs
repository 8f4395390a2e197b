//! What is drawn computes what the block did in its run.

use std::cell::RefCell;
use std::collections::HashMap;

use parlor_support::waveform::Level;

use super::sheet::{Kind, Pin, Sheet, Wire};
use super::tracing::{Parts, Stage, trace};
use crate::tests::{studies_of_three_sizes, synchronous};

type Named = HashMap<String, u64>;

struct Drawing<'a> {
    sheet: &'a Sheet,
    stages: &'a [Stage],
    /// The inputs and the registers.
    given: Named,
    known: RefCell<HashMap<(usize, usize), u64>>,
}

impl<'a> Drawing<'a> {
    fn new(sheet: &'a Sheet, stages: &'a [Stage], given: Named) -> Self {
        let known = RefCell::default();
        Self {
            sheet,
            stages,
            given,
            known,
        }
    }

    fn pin(&self, pin: &Pin) -> u64 {
        let level = |wire: &Wire| match *wire {
            Wire::Fixed(level) => u64::from(level),
            Wire::From { source, bit } => self.output(source.cell, source.output) >> bit & 1,
        };
        (pin.bus.iter().rev()).fold(0, |all, wire| {
            all << 1 | level(wire) ^ u64::from(pin.is_inverted)
        })
    }

    fn output(&self, cell: usize, output: usize) -> u64 {
        let known = self.known.borrow().get(&(cell, output)).copied();
        let value = known.unwrap_or_else(|| self.work_out(cell, output));
        self.known.borrow_mut().insert((cell, output), value);
        value
    }

    fn work_out(&self, cell: usize, output: usize) -> u64 {
        let cell = &self.sheet.cells[cell];
        let name = &cell.outputs[output].0;
        if matches!(cell.kind, Kind::Input | Kind::Register(_)) {
            return self.given[name];
        }
        let inputs = Vec::from_iter(cell.inputs.iter().map(|pin| self.pin(pin)));
        match (&cell.kind, &inputs[..]) {
            (Kind::Gate('&'), [bus]) => {
                (bus.count_ones() as usize == cell.inputs[0].bus.len()).into()
            }
            (Kind::Gate('|'), [bus]) => (*bus != 0).into(),
            (Kind::Gate('&'), _) => inputs.iter().fold(!0, |all, it| all & it),
            (Kind::Gate('|'), _) => inputs.iter().fold(0, |all, it| all | it),
            (Kind::Gate(_), [one, other]) => one ^ other,
            (Kind::Not, [bus]) => !bus,
            (Kind::Mux, [arms @ .., select]) => arms[*select as usize],
            (Kind::Operation("=="), [one, other]) => (one == other).into(),
            (Kind::Operation("+"), [one, other]) => one + other,
            (Kind::Operation("-"), [one, other]) => one.wrapping_sub(*other),
            (Kind::Table(rows), [row]) => rows[*row as usize],
            (Kind::Stages(_, stage), _) => {
                let names = cell.inputs.iter().map(|pin| pin.name.clone());
                through(&self.stages[*stage], names.zip(inputs).collect())[name]
            }
            other => panic!("{other:?}"),
        }
    }
}

/// A flag's net in turn `i`, and the bit of it if it names one.
fn in_turn(flag: &str, i: usize) -> (String, Option<usize>) {
    let (name, bit) = flag
        .trim_end_matches('′')
        .split_once('[')
        .unwrap_or((flag.trim_end_matches('′'), ""));
    let bit = (!bit.is_empty()).then(|| i + usize::from(bit == "i+1]"));
    let name = name
        .strip_suffix("_i")
        .map_or(name.to_owned(), |it| format!("{it}_{i}"));
    (name, bit)
}

fn through(stage: &Stage, mut nets: Named) -> Named {
    for i in 0..stage.turns {
        let flags = stage.sheet.cells.iter().filter(|it| it.kind == Kind::Input);
        let flags = flags.map(|cell| {
            let (name, bit) = in_turn(&cell.outputs[0].0, i);
            (cell.outputs[0].0.clone(), nets[&name] >> bit.unwrap_or(0))
        });
        let drawing = Drawing::new(&stage.sheet, &[], flags.collect());
        for cell in &stage.sheet.cells {
            if let Kind::Output(flag) = &cell.kind {
                let ((name, bit), value) = (in_turn(flag, i), drawing.pin(&cell.inputs[0]));
                let value = bit.map_or(value, |bit| nets[&name] & !(1 << bit) | value << bit);
                nets.insert(name, value);
            }
        }
    }
    nets
}

#[test]
fn every_drawing_gives_its_blocks_outputs_and_next_state_in_every_cycle() {
    for study in synchronous(studies_of_three_sizes()) {
        let (sheet, stages) = trace(&study.module, Parts::Opened).unwrap();
        let named = |levels: &[Level]| {
            let value = |name: &str, level: &Level| match level {
                Level::Bits(bits) => bits.iter().fold(0, |all, &bit| all << 1 | u64::from(bit)),
                Level::Text(state) => {
                    let mut states = study.module.net(name).into_iter().flat_map(|it| &it.states);
                    states.position(|it| it.ends_with(state)).unwrap_or(0) as u64
                }
            };
            let signals = study
                .recording
                .signals
                .iter()
                .map(|it| it.flat_name())
                .zip(levels);
            Named::from_iter(signals.map(|(name, level)| (name.clone(), value(&name, level))))
        };
        for (number, cycle) in study.recording.cycles.iter().enumerate() {
            let (drawing, after) = (
                Drawing::new(&sheet, &stages, named(&cycle.before_edge)),
                named(&cycle.after_edge),
            );
            for cell in &sheet.cells {
                let pin = |name: &str| {
                    cell.inputs
                        .iter()
                        .find(|it| it.name == name)
                        .map(|it| drawing.pin(it))
                };
                let (name, drawn, real) = match &cell.kind {
                    Kind::Output(name) => (name, pin(""), drawing.given[name]),
                    Kind::Register(name) if pin("CLR") == Some(1) => (name, Some(0), after[name]),
                    Kind::Register(name) if pin("EN") == Some(0) => {
                        (name, Some(drawing.given[name]), after[name])
                    }
                    Kind::Register(name) => (name, pin("D"), after[name]),
                    _ => continue,
                };
                assert_eq!(
                    drawn,
                    Some(real),
                    "{name} of {} in cycle {number}",
                    study.title()
                );
            }
        }
    }
}
