//! Runs an and-inverter graph from Yosys, to learn every signal's value.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

/// As in the AIGER format: twice a node's number, plus one if it is inverted. Node 0 is false.
pub type Literal = usize;

pub struct Graph {
    nodes: usize,
    inputs: Vec<Vec<Literal>>,
    /// Each is the flop, its next value, and perhaps its value at power-up.
    flops: Vec<Vec<Literal>>,
    outputs: Vec<Vec<Literal>>,
    /// Each is the gate and its two inputs, which come before it.
    gates: Vec<Vec<Literal>>,
}

/// Every node's value in one cycle.
#[derive(Clone)]
pub struct Cycle(Vec<bool>);

impl Cycle {
    pub fn get(&self, literal: Literal) -> bool {
        self.0[literal / 2] ^ (literal % 2 == 1)
    }

    fn set(&mut self, literal: Literal, value: bool) {
        self.0[literal / 2] = value;
    }
}

impl Graph {
    /// Reads the ASCII AIGER that Yosys writes.
    pub fn parse(text: &str) -> Result<Self> {
        let mut lines = text.strip_prefix("aag").context("not AIGER")?.lines();
        let mut row = || -> Result<Vec<usize>> {
            let words = lines.next().context("it ends early")?.split_whitespace();
            words.map(|word| Ok(word.parse()?)).collect()
        };
        let [nodes, inputs, flops, outputs, gates, ..] = row()?[..] else {
            bail!("its header is short");
        };
        let mut rows = |count| (0..count).map(|_| row()).collect::<Result<Vec<_>>>();
        Ok(Self {
            nodes,
            inputs: rows(inputs)?,
            flops: rows(flops)?,
            outputs: rows(outputs)?,
            gates: rows(gates)?,
        })
    }

    pub fn output(&self, index: usize) -> Literal {
        self.outputs[index][0]
    }

    pub fn inputs(&self) -> impl ExactSizeIterator<Item = Literal> {
        self.inputs.iter().map(|input| input[0])
    }

    /// The cycle after `last`, or else the first, with these values of the [`inputs`](Self::inputs).
    pub fn step(&self, last: Option<&Cycle>, inputs: impl IntoIterator<Item = bool>) -> Cycle {
        let mut cycle = Cycle(vec![false; self.nodes + 1]);
        for (input, value) in self.inputs().zip(inputs) {
            cycle.set(input, value);
        }
        for flop in &self.flops {
            let next = last.map(|last| last.get(flop[1]));
            cycle.set(flop[0], next.unwrap_or(flop.get(2) == Some(&1)));
        }
        for gate in &self.gates {
            cycle.set(gate[0], cycle.get(gate[1]) && cycle.get(gate[2]));
        }
        cycle
    }
}

/// Each signal's bits, lowest first. A bit that nothing depends on is not in the graph.
pub type Signals = BTreeMap<String, Vec<Option<Literal>>>;

/// `names` is the map that Yosys writes beside the graph.
pub fn signals(names: &str) -> Signals {
    let mut signals = Signals::new();
    for (literal, index, name) in names.lines().filter_map(wire) {
        let bits = signals.entry(name.to_owned()).or_default();
        bits.resize(bits.len().max(index + 1), None);
        bits[index] = Some(literal);
    }
    signals
}

/// From `wire LITERAL INDEX NAME`.
fn wire(line: &str) -> Option<(Literal, usize, &str)> {
    let mut words = line.strip_prefix("wire ")?.split(' ');
    let (literal, index) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some((literal, index, words.next()?))
}
