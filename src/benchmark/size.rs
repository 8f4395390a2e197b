//! How much of the FPGA a design takes.

use std::path::Path;

use anyhow::Result;
use parlor_kit::flow::routing::count_logic_cells;
use parlor_kit::flow::synthesis::synthesise;
use serde::Serialize;

#[derive(Debug, Default, Serialize)]
pub struct Footprint {
    pub name: &'static str,
    pub luts: usize,
    pub logic_cells: usize,
    pub flops: usize,
}

impl Footprint {
    /// Synthesises and packs `verilog`, leaving its netlist in `folder`.
    pub(super) fn measure(name: &'static str, verilog: &str, folder: &Path) -> Result<Self> {
        let size = synthesise(folder, verilog)?;
        Ok(Self {
            name,
            luts: size.luts,
            logic_cells: count_logic_cells(folder)?,
            flops: size.flops,
        })
    }
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn block_with_more_ports_than_pins_is_measured() {
        let folder = tempfile::tempdir().unwrap();
        let verilog = "module top(input clk, input [99:0] a, b, output reg [99:0] y);
            always @(posedge clk) y <= a ^ b;
            endmodule";
        let size = Footprint::measure("wide", verilog, folder.path()).unwrap();
        assert_eq!((size.luts, size.flops), (100, 100));
        assert!((100..=102).contains(&size.logic_cells), "{size:?}");
    }
}
