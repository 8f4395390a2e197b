//! The flattened circuit and its properties, as Yosys describes them.

use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Netlist {
    pub modules: Modules,
}

#[derive(Deserialize)]
pub struct Modules {
    pub top: Module,
    pub properties: Module,
}

#[derive(Deserialize)]
pub struct Module {
    pub ports: BTreeMap<String, Port>,
    cells: BTreeMap<String, Cell>,
    pub netnames: BTreeMap<String, Net>,
    #[serde(default)]
    pub memories: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
pub struct Port {
    pub direction: String,
    pub bits: Vec<Value>,
}

#[derive(Deserialize)]
pub struct Net {
    /// A number for a wire, or a string for a constant.
    pub bits: Vec<Value>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(rename = "type")]
    kind: String,
    parameters: HashMap<String, String>,
    connections: HashMap<String, Vec<Value>>,
}

impl Module {
    /// The names of the instances of the module `kind`.
    pub fn instances(&self, kind: &str) -> Vec<String> {
        let cells = self.cells.iter().filter(|(_, cell)| cell.kind == kind);
        cells.map(|(name, _)| name.clone()).collect()
    }

    /// The outputs of the registers in a block, or in an array of blocks.
    pub fn flops_in(&self, block: &str) -> Vec<&str> {
        let is_inside = |name: &&str| {
            let rest = name.strip_prefix(block);
            rest.is_some_and(|rest| rest.starts_with(['.', '$']) && rest.ends_with(".q"))
        };
        let mut names = Vec::from_iter(self.netnames.keys().map(String::as_str).filter(is_inside));
        names.sort_unstable();
        names
    }

    /// A name and an index for every flop that is not part of the signals `apart`.
    pub fn flops_apart_from(&self, apart: &[&str]) -> Result<Vec<(&str, usize)>> {
        let apart = apart.iter().filter_map(|&name| self.netnames.get(name));
        let apart: HashSet<_> = apart.flat_map(|net| &net.bits).collect();
        let mut names = HashMap::new();
        for (name, net) in &self.netnames {
            if !name.starts_with('$') {
                let places = net.bits.iter().enumerate();
                names.extend(places.map(|(index, bit)| (bit, (name.as_str(), index))));
            }
        }
        let bits = self.flops().flat_map(|(_, flop)| &flop.connections["Q"]);
        bits.filter(|bit| !apart.contains(bit))
            .map(|bit| names.get(bit).copied().context("a flop has no name"))
            .collect()
    }

    /// The solver steps every flop in every cycle, which is true only of a plain synchronous design.
    pub fn require_one_clock(&self, port: &str) -> Result<()> {
        let clock = self.ports.get(port).map(|port| &port.bits);
        for (cell, flop) in self.flops() {
            let name = || {
                let mut nets = self.netnames.iter().filter(|net| !net.0.starts_with('$'));
                let net = nets.find(|net| net.1.bits == flop.connections["Q"]);
                net.map_or(cell, |net| net.0)
            };
            ensure!(
                flop.kind == "$dff"
                    && flop.connections.get("CLK") == clock
                    && flop.parameters["CLK_POLARITY"].ends_with('1'),
                "{} holds state, but is not a flop on the rising edge of `{port}`; a proof needs one clock",
                name()
            );
        }
        Ok(())
    }

    fn flops(&self) -> impl Iterator<Item = (&String, &Cell)> {
        let cells = self.cells.iter();
        cells.filter(|(_, cell)| cell.connections.contains_key("Q"))
    }
}
