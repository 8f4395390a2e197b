//! Verilog to a netlist of iCE40 cells, by Yosys.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlor_support::files::write_atomically;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::tool::Tool;

pub(crate) const VERILOG: &str = "top.v";
pub const NETLIST: &str = "netlist.json";

/// The cells that a design needs before packing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Size {
    pub luts: usize,
    pub flops: usize,
}

#[derive(Deserialize)]
struct Netlist {
    modules: HashMap<String, Module>,
}

#[derive(Deserialize)]
struct Module {
    #[serde(default)]
    ports: HashMap<String, Port>,
    #[serde(default)]
    cells: HashMap<String, Cell>,
}

#[derive(Deserialize)]
struct Port {
    direction: String,
    /// A number for a net, or a string for a constant.
    bits: Vec<Value>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(rename = "type")]
    kind: String,
}

/// Every synchronous flop, with either initial value.
const FLOP_TYPES: &str = "-cell $_DFF_?_ 01 -cell $_DFFE_??_ 01 -cell $_SDFF_???_ 01 \
                          -cell $_SDFFE_????_ 01 -cell $_SDFFCE_????_ 01";

/// Synthesises the module `top` of `verilog`, leaving the source and [`NETLIST`] in `folder`.
pub fn synthesise(folder: &Path, verilog: &str) -> Result<Size> {
    synthesise_module(folder, verilog, "top")
}

/// Likewise for an outermost module of another name.
pub fn synthesise_module(folder: &Path, verilog: &str, module: &str) -> Result<Size> {
    write_atomically(&folder.join(VERILOG), verilog)?;
    // An enable or reset pin is slow and shared by a tile of eight, so for a few flops a LUT does
    // better. `synth_ice40` has an option only for enables, so we step in for the resets.
    // A `$scopeinfo` cell only marks where a module was, but an older nextpnr tries to place it.
    let script = format!(
        "read_verilog {VERILOG}; synth_ice40 -top {module} -run :map_ffs; \
         dfflegalize {FLOP_TYPES} -minsrst 8; synth_ice40 -dffe_min_ce_use 8 -run map_ffs:; \
         delete t:$scopeinfo; write_json {NETLIST}"
    );
    Tool::YOSYS.make(folder, &["-p", &script], &[NETLIST])?;
    let path = folder.join(NETLIST);
    let top = read_module(&path, module)
        .with_context(|| format!("cannot read the netlist {}", path.display()))?;
    refuse_stuck_inputs(&top)?;
    let count = |family: &str| {
        let cells = top.cells.values();
        cells.filter(|cell| cell.kind.starts_with(family)).count()
    };
    Ok(Size {
        luts: count("SB_LUT4"),
        flops: count("SB_DFF"),
    })
}

fn read_module(netlist: &Path, name: &str) -> Result<Module> {
    let mut netlist: Netlist = serde_json::from_slice(&fs::read(netlist)?)?;
    netlist
        .modules
        .remove(name)
        .with_context(|| format!("it has no module `{name}`"))
}

/// When Yosys does not recognise a tristate driver, it takes `z` for "don't care", ties the pin to
/// the driven value and quietly removes all that read it.
fn refuse_stuck_inputs(top: &Module) -> Result<()> {
    for (name, port) in &top.ports {
        ensure!(
            port.direction == "output" || !port.bits.iter().any(Value::is_string),
            "Yosys tied the {} port {name} to a constant; give both sides of its tristate driver the port's width",
            port.direction
        );
    }
    Ok(())
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn luts_and_every_kind_of_flop_are_counted() {
        let folder = tempfile::tempdir().unwrap();
        let verilog =
            "module top(input clk, enable, input [7:0] a, output reg plain, output reg [7:0] held);
            always @(posedge clk) begin plain <= ^a[3:0]; if (enable) held <= a; end
            endmodule";
        let size = synthesise(folder.path(), verilog).unwrap();
        assert_eq!(size, Size { luts: 1, flops: 9 });
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn tristate_pin_that_yosys_ties_low_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let driving = |low: &str| {
            let verilog = format!(
                "module top(input free, inout pad, output seen);
                assign pad = free ? 1'bz : {low};
                assign seen = pad;
                endmodule"
            );
            synthesise(folder.path(), &verilog)
        };
        driving("1'b0").unwrap();
        let error = driving("32'h0").unwrap_err();
        assert!(error.to_string().contains("pad to a constant"), "{error}");
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn bad_verilog_fails_with_the_tools_reason_and_log() {
        let folder = tempfile::tempdir().unwrap();
        let error = synthesise(folder.path(), "module top(;").unwrap_err();
        let message = error.to_string();
        assert!(message.contains("syntax error"), "{message}");
        assert!(message.contains("yosys.log"), "{message}");
    }
}
