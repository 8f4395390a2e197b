//! A netlist placed and routed on the Cu's FPGA, by nextpnr.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlor_hdl::spec::time::CLOCK_HZ;
use parlor_support::files::write_atomically;
use serde::Deserialize;

use super::synthesis::NETLIST;
use super::tool::Tool;

pub const CLOCK_MHZ: f64 = CLOCK_HZ as f64 / 1e6;

const DEVICE: &str = "--hx8k --package cb132";
/// By default the placer cares more for short wires than for the slowest path. A small
/// alpha spreads the cells more slowly, so that fewer seeds leave one far from its neighbours.
const PLACER: &str =
    "--placer-heap-timingweight 100 --placer-heap-critexp 6 --placer-heap-alpha 0.04";
pub(crate) const PCF: &str = "top.pcf";
const REPORT: &str = "report.json";
pub const LAYOUT: &str = "layout.asc";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Routing {
    /// Each holds a LUT, a flop and a carry, whether or not it uses all three.
    pub logic_cells: usize,
    /// The limit of the slowest clock after routing. `None` if no path runs from flop to flop.
    pub max_mhz: Option<f64>,
}

#[derive(Deserialize)]
struct Report {
    fmax: HashMap<String, Clock>,
    utilization: HashMap<String, Usage>,
}

#[derive(Deserialize)]
struct Clock {
    achieved: f64,
}

#[derive(Deserialize)]
struct Usage {
    used: usize,
}

/// Turns the [`NETLIST`] in `folder` into a [`LAYOUT`]. Without a PCF, nextpnr picks the pins.
/// A slow result is no error here: the caller judges the frequency.
pub fn place_and_route(folder: &Path, seed: u32, pcf: Option<&str>) -> Result<Routing> {
    let mut arguments = format!(
        "{DEVICE} --freq {CLOCK_MHZ} --timing-allow-fail {PLACER} --seed {seed} \
         --json {NETLIST} --asc {LAYOUT} --report {REPORT}"
    );
    if let Some(pcf) = pcf {
        write_atomically(&folder.join(PCF), pcf)?;
        arguments += &format!(" --pcf {PCF}");
    }
    run_nextpnr(folder, &arguments, &[LAYOUT, REPORT])
}

/// The logic cells that the [`NETLIST`] in `folder` fills. Nothing is placed, so the design may
/// have more ports than the package has pins.
pub fn count_logic_cells(folder: &Path) -> Result<usize> {
    let arguments = format!("{DEVICE} --pack-only --json {NETLIST} --report {REPORT}");
    Ok(run_nextpnr(folder, &arguments, &[REPORT])?.logic_cells)
}

fn run_nextpnr(folder: &Path, arguments: &str, products: &[&str]) -> Result<Routing> {
    let arguments: Vec<_> = arguments.split(' ').collect();
    Tool::NEXTPNR.make(folder, &arguments, products)?;
    let path = folder.join(REPORT);
    read_report(&path).with_context(|| format!("cannot read nextpnr's report {}", path.display()))
}

fn read_report(path: &Path) -> Result<Routing> {
    let report: Report = serde_json::from_slice(&fs::read(path)?)?;
    let cells = report.utilization.get("ICESTORM_LC");
    let clocks = report.fmax.values().map(|clock| clock.achieved);
    Ok(Routing {
        logic_cells: cells.context("it does not count logic cells")?.used,
        // Rounded down, so that a near miss never reads as a pass.
        max_mhz: clocks
            .reduce(f64::min)
            .map(|mhz| (mhz * 100.0).floor() / 100.0),
    })
}

#[cfg(test)]
mod with_ice40_tools {
    use super::*;
    use crate::synthesis::synthesise;

    fn route(folder: &Path, verilog: &str) -> Routing {
        synthesise(folder, verilog).unwrap();
        place_and_route(folder, 1, None).unwrap()
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn frequency_is_the_one_after_routing() {
        let folder = tempfile::tempdir().unwrap();
        let verilog = "module top(input clk, output reg [23:0] n);
            always @(posedge clk) n <= (n + 1) ^ (n >> 7);
            endmodule";
        let routing = route(folder.path(), verilog);

        let log = fs::read_to_string(Tool::NEXTPNR.log(folder.path())).unwrap();
        let last = log.lines().rfind(|line| line.contains("Max frequency"));
        let (before_unit, _) = last.unwrap().split_once(" MHz").unwrap();
        let logged: f64 = before_unit.rsplit(' ').next().unwrap().parse().unwrap();
        assert!((routing.max_mhz.unwrap() - logged).abs() < 0.02);
        assert!(routing.logic_cells >= 24);
        let packed = count_logic_cells(folder.path()).unwrap();
        assert_eq!(packed, routing.logic_cells);
    }

    #[test]
    #[ignore = "needs Yosys, nextpnr and IceStorm"]
    fn combinational_design_has_no_frequency() {
        let folder = tempfile::tempdir().unwrap();
        let verilog = "module top(input a, b, output y); assign y = a ^ b; endmodule";
        assert_eq!(route(folder.path(), verilog).max_mhz, None);
    }
}
