//! A replayed run as a VCD, with the circuit under `top` and its claims under `properties`.

use std::path::Path;

use anyhow::Result;
use parlor_support::files::write_atomically;
use vcd::{TimescaleUnit, Value, Writer};

use super::circuit::Field;
use crate::graph::{self, Cycle, Literal, Signals};

/// A proof knows nothing of the clock's rate.
const NANOS_PER_CYCLE: u64 = 10;

/// `names` is the map that Yosys wrote beside the graph.
pub fn write(path: &Path, names: &str, fields: &[Field], cycles: &[Cycle]) -> Result<()> {
    let signals = signals(names, fields);
    let mut text = Vec::new();
    let mut vcd = Writer::new(&mut text);
    vcd.timescale(1, TimescaleUnit::NS)?;
    vcd.add_module("proof")?;
    let clock = vcd.add_wire(1, "clock")?;
    let mut open = Vec::new();
    let mut wires = Vec::new();
    for (name, bits) in &signals {
        let mut scopes: Vec<_> = name.split('.').collect();
        let leaf = scopes.pop().unwrap_or_default();
        while !scopes.starts_with(&open) {
            open.pop();
            vcd.upscope()?;
        }
        for scope in &scopes[open.len()..] {
            vcd.add_module(&scope.replace('$', "_"))?;
        }
        open = scopes;
        let id = vcd.add_wire(bits.len().try_into()?, &leaf.replace('$', "_"))?;
        wires.push((id, bits, Vec::new()));
    }
    for _ in 0..=open.len() {
        vcd.upscope()?;
    }
    vcd.enddefinitions()?;

    vcd.timestamp(0)?;
    for (number, cycle) in (0..).zip(cycles) {
        vcd.change_scalar(clock, true)?;
        for (id, bits, shown) in &mut wires {
            let level = |bit: &Option<Literal>| bit.map_or(Value::X, |bit| cycle.get(bit).into());
            let value: Vec<_> = bits.iter().rev().map(level).collect();
            if value != *shown {
                vcd.change_vector(*id, value.iter().copied())?;
                *shown = value;
            }
        }
        vcd.timestamp(number * NANOS_PER_CYCLE + NANOS_PER_CYCLE / 2)?;
        vcd.change_scalar(clock, false)?;
        vcd.timestamp((number + 1) * NANOS_PER_CYCLE)?;
    }
    write_atomically(path, text)
}

fn signals(names: &str, fields: &[Field]) -> Signals {
    let mut signals = graph::signals(names);
    // rust-hdl repeats each port `block.port` in the parent, as `block$port`.
    let repeats = signals.keys().filter_map(|name| name.rsplit_once('.'));
    let repeats: Vec<_> = repeats
        .map(|(block, port)| format!("{block}${port}"))
        .collect();
    for name in repeats {
        signals.remove(&name);
    }
    for field in fields {
        if let Some(whole) = signals.get(&format!("top.{}", field.signal)) {
            let bits = (field.offset..).take(field.width);
            let bits = bits.map(|bit| whole.get(bit).copied().flatten()).collect();
            signals.insert(format!("top.{}", field.name), bits);
        }
    }
    signals.retain(|name, _| {
        (name.starts_with("top.") || name.starts_with("properties.")) && !name.ends_with(".clock")
    });
    signals
}
