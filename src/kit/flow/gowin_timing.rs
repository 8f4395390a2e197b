//! Closes the gaps in nextpnr 0.11's timing of a Gowin chip, through which a slow design would pass.
//!
//! It has delays for no LUT but a `LUT4`, none for the LUT that it puts before a flop that has no LUT
//! of its own, and it does not work out the frequency behind a PLL. A path through a cell without
//! delays is not timed at all.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlor_support::files::write_atomically;
use serde_json::{Map, Value, json};

/// A `LUT4` that copies its last and fastest input.
const COPY_I3: &str = "1111111100000000";

/// Rewrites Yosys's netlist at `path`, and gives the clocks that its PLLs make.
pub fn prepare(path: &Path) -> Result<HashMap<String, f64>> {
    let mut netlist: Value = serde_json::from_slice(&fs::read(path)?)?;
    let mut modules = netlist["modules"].as_object_mut().into_iter().flatten();
    let (_, top) = modules
        .find(|(_, module)| module["attributes"].get("top").is_some())
        .context("it has no top module")?;
    make_every_path_timed(top).context("its cells are not as Yosys writes them")?;
    let clocks = pll_clocks(top);
    write_atomically(path, netlist.to_string())?;
    Ok(clocks)
}

/// The same logic, in cells that all have delays.
fn make_every_path_timed(module: &mut Value) -> Option<()> {
    let nets = module["netnames"].as_object()?.values();
    let nets = nets.filter_map(|net| net["bits"].as_array()).flatten();
    let mut last_net = nets.filter_map(Value::as_u64).max().unwrap_or_default();
    let cells = module["cells"].as_object_mut()?;
    let is = |cell: &Value, start: &str| {
        cell["type"]
            .as_str()
            .is_some_and(|it| it.starts_with(start))
    };

    let mut spare_luts = HashSet::new();
    for lut in cells.values_mut().filter(|cell| is(cell, "LUT")) {
        // Inputs that are not connected then make no difference.
        let table = lut["parameters"]["INIT"].as_str()?;
        lut["parameters"]["INIT"] = table.repeat(COPY_I3.len().checked_div(table.len())?).into();
        lut["type"] = "LUT4".into();
        spare_luts.insert(lut["connections"]["F"].clone());
    }
    // These sit beside the wide multiplexer that they feed, not beside a flop.
    for mux in cells.values().filter(|cell| is(cell, "MUX2_LUT5")) {
        for input in ["I0", "I1"] {
            spare_luts.remove(&mux["connections"][input]);
        }
    }
    let mut added = Map::new();
    for (name, flop) in cells.iter_mut().filter(|(_, cell)| is(cell, "DFF")) {
        let data = &mut flop["connections"]["D"];
        if !spare_luts.remove(data) {
            last_net += 1;
            let lut = json!({
                "type": "LUT4",
                "parameters": { "INIT": COPY_I3 },
                "port_directions": { "I3": "input", "F": "output" },
                "connections": { "I3": data.take(), "F": [last_net] },
            });
            *data = json!([last_net]);
            added.insert(format!("{name}_input"), lut);
        }
    }
    cells.extend(added);
    Some(())
}

/// The megahertz on each net that a PLL drives, by each of the net's names.
fn pll_clocks(module: &Value) -> HashMap<String, f64> {
    let entries = |key: &str| module[key].as_object().into_iter().flatten();
    let mut clocks = HashMap::new();
    for (_, pll) in entries("cells").filter(|(_, cell)| cell["type"] == "rPLL") {
        let text = |name: &str| pll["parameters"][name].as_str().map(str::trim);
        let number = |name| Some(f64::from(u32::from_str_radix(text(name)?, 2).ok()?));
        // The defaults are the cell's own.
        let input = text("FCLKIN")
            .and_then(|mhz| mhz.parse().ok())
            .unwrap_or(100.0);
        let [up, down] = ["FBDIV_SEL", "IDIV_SEL"].map(|name| number(name).unwrap_or(0.0) + 1.0);
        let slow = number("DYN_SDIV_SEL").unwrap_or(2.0);
        for (output, divisor) in [
            ("CLKOUT", 1.0),
            ("CLKOUTP", 1.0),
            ("CLKOUTD", slow),
            ("CLKOUTD3", 3.0),
        ] {
            let names =
                entries("netnames").filter(|(_, net)| net["bits"] == pll["connections"][output]);
            clocks.extend(names.map(|(name, _)| (name.clone(), input * up / down / divisor)));
        }
    }
    clocks
}
