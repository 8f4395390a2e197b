//! A circuit and its properties to an and-inverter graph, by Yosys.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use parlor_support::files::write_own;
use parlor_support::tool::Tool;

use super::circuit::Circuit;
use super::definition::Proof;
use super::harness::Harness;
use super::netlist::Netlist;

/// The graph for ABC, the same as text, and the names of its wires.
pub const GRAPH: &str = "model.aig";
pub const GRAPH_TEXT: &str = "model.aag";
pub const NAMES: &str = "model.map";
const NETLIST: &str = "netlist.json";
/// A Yosys selection. These are kept even if they drive nothing, since a simulator has them.
const NAMED_FLOPS: &str = "w:* w:$* %d %ci1:+$dff[Q] t:$dff %i";
/// Every read of a memory gives whatever the solver likes, which takes in what was really written.
const FORGET_WORDS: &str = "cutpoint t:$memrd*; delete t:$memwr* t:$meminit*";
/// Makes a flop of each bit, so that none is left to forget.
const KEEP_WORDS: &str = "memory_collect; memory_map; ";

/// Leaves [`GRAPH`], [`GRAPH_TEXT`] and [`NAMES`] in `folder`, beside their sources.
pub fn build(folder: &Path, circuit: &Circuit, proof: &Proof<'_>) -> Result<Harness> {
    let Proof {
        properties,
        parameters,
        tied_low,
        ..
    } = *proof;
    let memories = if proof.forgets_memories {
        ""
    } else {
        KEEP_WORDS
    };
    write_own(&folder.join("top.v"), &circuit.verilog)?;
    write_own(&folder.join("claims.sv"), include_str!("claims.sv"))?;
    write_own(&folder.join("properties.sv"), properties)?;
    let parameters: String = parameters
        .iter()
        .map(|(name, value)| format!("chparam -set {name} {value} properties; "))
        .collect();
    let flatten = format!(
        "read_verilog top.v; hierarchy -check -top top; proc -norom; flatten; hierarchy -top top; \
         setattr -mod -unset top; {memories}\
         setattr -set keep 1 {NAMED_FLOPS}; opt_clean; \
         read_verilog -sv -noblackbox -noautowire claims.sv properties.sv; {parameters}\
         hierarchy -check; proc -norom; write_json {NETLIST}; write_rtlil flat.il"
    );
    run_yosys(folder, &flatten, &[NETLIST, "flat.il"])?;
    let netlist: Netlist = serde_json::from_slice(&fs::read(folder.join(NETLIST))?)
        .with_context(|| format!("cannot read {}", folder.join(NETLIST).display()))?;
    netlist.modules.top.require_one_clock(&circuit.clock)?;

    let harness = Harness::new(&netlist.modules, circuit, tied_low)?;
    write_own(&folder.join("harness.sv"), &harness.verilog)?;
    // Flops power up at zero, as on the iCE40. Any other undefined bit is the solver's to choose.
    let lower = format!(
        "read_rtlil flat.il; {FORGET_WORDS}; \
         read_verilog -sv -noautowire harness.sv; hierarchy -check -top proof; \
         proc; flatten; check -assert; opt_expr -keepdc; wreduce -keepdc; opt_clean; techmap; \
         opt_expr -keepdc; opt_clean; setundef -anyseq; setundef -zero -init; aigmap; opt_clean; \
         write_aiger {GRAPH}; write_aiger -ascii -vmap {NAMES} {GRAPH_TEXT}"
    );
    run_yosys(folder, &lower, &[GRAPH, GRAPH_TEXT, NAMES])?;
    Ok(harness)
}

/// A model that was written despite an error may not be the circuit, whatever the exit code.
fn run_yosys(folder: &Path, script: &str, products: &[&str]) -> Result<()> {
    let run = Tool::YOSYS.make(folder, &["-q", "-p", script], products)?;
    if let Some(error) = run.output.lines().find(|line| line.contains("ERROR:")) {
        let (tool, log) = (Tool::YOSYS, Tool::YOSYS.log(folder));
        bail!(
            "{tool} did not carry out its commands; its log is {}\n  {error}",
            log.display()
        );
    }
    Ok(())
}
