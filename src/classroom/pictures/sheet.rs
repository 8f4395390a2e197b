//! Cells, and the wires between them. A gate whose result is known from its inputs is never made.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    Fixed(bool),
    From { source: Source, bit: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub cell: usize,
    pub output: usize,
}

/// The lowest bit is first.
pub type Bus = Vec<Wire>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Input,
    Output(String),
    /// `&`, `|` or `^`. With one input, it takes all the bits of that.
    Gate(char),
    Not,
    /// Its last input selects.
    Mux,
    /// With the sign of a comparison, of an addition or of a subtraction.
    Operation(&'static str),
    Register(String),
    /// The output for each value of the input.
    Table(Vec<u64>),
    /// With what it is, and what it is called.
    Chip(String, String),
    /// So many of the stage of that number.
    Stages(usize, usize),
    /// Gathers wires into a bus.
    Join,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub name: String,
    pub bus: Bus,
    /// It has a bubble.
    pub is_inverted: bool,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub kind: Kind,
    pub inputs: Vec<Pin>,
    /// Each one's name, which may be empty, and its width.
    pub outputs: Vec<(String, usize)>,
}

#[derive(Default)]
pub struct Sheet {
    pub cells: Vec<Cell>,
}

pub fn fixed(value: u64, width: usize) -> Bus {
    (0..width)
        .map(|bit| Wire::Fixed(value >> bit & 1 == 1))
        .collect()
}

pub fn value_of(bus: &[Wire]) -> Option<u64> {
    bus.iter().rev().try_fold(0, |value, wire| match wire {
        Wire::Fixed(level) => Some(value << 1 | u64::from(*level)),
        Wire::From { .. } => None,
    })
}

/// Such as `[3]` or `[6:0]`.
pub fn bits(lowest: usize, count: usize) -> String {
    match count {
        1 => format!("[{lowest}]"),
        _ => format!("[{}:{lowest}]", lowest + count - 1),
    }
}

impl Pin {
    pub fn new(name: &str, bus: Bus) -> Self {
        Self {
            name: name.to_owned(),
            bus,
            is_inverted: false,
        }
    }

    /// With the bit of it at which this pin's wires begin.
    pub fn source(&self) -> Option<(Source, usize)> {
        match self.bus[0] {
            Wire::From { source, bit } => Some((source, bit)),
            Wire::Fixed(_) => None,
        }
    }
}

impl Sheet {
    pub fn add(&mut self, kind: Kind, inputs: Vec<Pin>, outputs: Vec<(String, usize)>) -> usize {
        self.cells.push(Cell {
            kind,
            inputs,
            outputs,
        });
        self.cells.len() - 1
    }

    pub fn output(&self, cell: usize, output: usize) -> Bus {
        let source = Source { cell, output };
        let width = self.cells[cell].outputs[output].1;
        (0..width).map(|bit| Wire::From { source, bit }).collect()
    }

    /// The output of such a cell, which is made unless the sheet has it.
    pub fn logic(&mut self, kind: Kind, inputs: Vec<Pin>, width: usize) -> Bus {
        let known = self
            .cells
            .iter()
            .position(|it| it.kind == kind && it.inputs == inputs);
        let cell = known.unwrap_or_else(|| self.add(kind, inputs, vec![(String::new(), width)]));
        self.output(cell, 0)
    }

    /// The output that `bus` is the whole of.
    fn driver(&self, bus: &[Wire]) -> Option<Source> {
        let Wire::From { source, .. } = bus[0] else {
            return None;
        };
        (self.output(source.cell, source.output) == bus).then_some(source)
    }

    /// The inputs of the cell of that kind which drives `bus`, unless its output has a name.
    fn behind(&self, bus: &[Wire], kind: &Kind) -> Option<&[Pin]> {
        let cell = &self.cells[self.driver(bus)?.cell];
        (cell.kind == *kind && cell.outputs[0].0.is_empty()).then_some(&cell.inputs)
    }

    /// A wire keeps the first name that it is given.
    pub fn name(&mut self, bus: &[Wire], name: &str) {
        if let Some(Source { cell, output }) = self.driver(bus)
            && self.cells[cell].outputs[output].0.is_empty()
        {
            name.clone_into(&mut self.cells[cell].outputs[output].0);
        }
    }

    /// An inverter before it becomes its bubble.
    pub fn pin(&self, name: &str, bus: Bus) -> Pin {
        match self.behind(&bus, &Kind::Not) {
            Some(inputs) => Pin {
                is_inverted: true,
                ..Pin::new(name, inputs[0].bus.clone())
            },
            None => Pin::new(name, bus),
        }
    }

    pub fn not(&mut self, bus: Bus) -> Bus {
        match (value_of(&bus), self.pin("", bus.clone())) {
            (Some(value), _) => fixed(!value, bus.len()),
            (_, pin) if pin.is_inverted => pin.bus,
            (_, pin) => self.logic(Kind::Not, vec![pin], bus.len()),
        }
    }

    pub fn gate(&mut self, sign: char, left: Bus, right: Bus) -> Bus {
        let known = |pair: (&Wire, &Wire)| match (sign, pair) {
            ('^', (Wire::Fixed(one), Wire::Fixed(other))) => Some(Wire::Fixed(one != other)),
            (_, (Wire::Fixed(level), other) | (other, Wire::Fixed(level))) => match sign {
                _ if *level == (sign == '&') => Some(*other),
                '^' => None,
                _ => Some(Wire::Fixed(*level)),
            },
            _ => None,
        };
        if let Some(known) = left.iter().zip(&right).map(known).collect() {
            return known;
        }
        // Single wires share one gate of many inputs. A bus's gates keep their tree.
        let pins = |bus: Bus| match self.behind(&bus, &Kind::Gate(sign)) {
            Some(inputs) if bus.len() == 1 && inputs.len() > 1 => inputs.to_vec(),
            _ => vec![self.pin("", bus)],
        };
        let width = left.len();
        let inputs = [pins(left), pins(right)].concat();
        self.logic(Kind::Gate(sign), inputs, width)
    }

    pub fn reduce(&mut self, sign: char, bus: Bus) -> Bus {
        if bus.len() > 1 && bus.iter().all(|wire| matches!(wire, Wire::From { .. })) {
            return self.logic(Kind::Gate(sign), vec![Pin::new("", bus)], 1);
        }
        let neutral = fixed((sign == '&').into(), 1);
        (bus.into_iter()).fold(neutral, |all, wire| self.gate(sign, all, vec![wire]))
    }

    pub fn operation(&mut self, sign: &'static str, left: Bus, right: Bus, width: usize) -> Bus {
        match (sign, value_of(&left), value_of(&right)) {
            ("==", Some(one), Some(other)) => fixed((one == other).into(), 1),
            _ => {
                let inputs = vec![Pin::new("A", left), Pin::new("B", right)];
                self.logic(Kind::Operation(sign), inputs, width)
            }
        }
    }

    /// `arms` has one for each value of `select`.
    pub fn mux(&mut self, select: Bus, arms: Vec<Bus>) -> Bus {
        let width = arms[0].len();
        let levels = Vec::from_iter(arms.iter().map(|arm| value_of(arm)));
        if let Some(chosen) = value_of(&select).or(arms.iter().all_equal().then_some(0)) {
            return arms[chosen as usize].clone();
        }
        let turned = self.pin("", select.clone());
        match (&arms[..], &levels[..]) {
            ([_, _, _, ..], _) if levels.iter().all(Option::is_some) => {
                let rows = levels.into_iter().flatten().collect();
                self.logic(Kind::Table(rows), vec![Pin::new("", select)], width)
            }
            ([_, high], [Some(0), _]) if width == 1 => self.gate('&', select, high.clone()),
            ([low, _], [_, Some(1)]) if width == 1 => self.gate('|', select, low.clone()),
            ([low, high], _) if turned.is_inverted => {
                self.mux(turned.bus, vec![high.clone(), low.clone()])
            }
            ([low, high], [Some(_), _] | [_, Some(_)]) if width == 1 => {
                let (sign, other) = if levels[0].is_some() {
                    ('|', high)
                } else {
                    ('&', low)
                };
                let unless = self.not(select);
                self.gate(sign, unless, other.clone())
            }
            _ => {
                let pins = (0..)
                    .zip(arms)
                    .map(|(value, arm): (u32, _)| Pin::new(&value.to_string(), arm));
                self.logic(
                    Kind::Mux,
                    pins.chain([Pin::new("", select)]).collect(),
                    width,
                )
            }
        }
    }

    /// Leaves each pin with a constant, one wire for all its bits, or neighbouring bits of one output.
    pub fn join_buses(&mut self) {
        let follows = |one: &Wire, next: &Wire| match (*one, *next) {
            (Wire::From { source, bit }, _) => {
                *next
                    == Wire::From {
                        source,
                        bit: bit + 1,
                    }
            }
            (Wire::Fixed(_), next) => matches!(next, Wire::Fixed(_)),
        };
        for cell in 0..self.cells.len() {
            for pin in 0..self.cells[cell].inputs.len() {
                let bus = &mut self.cells[cell].inputs[pin].bus;
                if value_of(bus).is_none() && bus.iter().all_equal() {
                    bus.truncate(1);
                }
                let bus = bus.clone();
                let (mut runs, mut lowest) = (Vec::new(), 0);
                for run in bus.chunk_by(follows) {
                    runs.insert(0, Pin::new(&bits(lowest, run.len()), run.to_vec()));
                    lowest += run.len();
                }
                if runs.len() > 1 {
                    self.cells[cell].inputs[pin].bus = self.logic(Kind::Join, runs, bus.len());
                }
            }
        }
    }
}
