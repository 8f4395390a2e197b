//! Unbounded proofs about the generated Verilog, by Yosys and ABC.
//!
//! A proof is a `*.props.sv` file beside its block.

mod circuit;
mod counter_example;
mod definition;
mod harness;
mod model;
mod netlist;
mod solver;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlor_support::tool::Tool;
use serde::Serialize;

use super::graph::{Cycle, Graph};
pub use circuit::Circuit;
pub use definition::{Method, Proof};
use solver::Witness;

pub const TOOLS: [Tool; 2] = [Tool::YOSYS, Tool::ABC];
/// Enough for a cover, unless it waits for a long count.
pub const USUAL_DEPTH: u32 = 200;
const COUNTER_EXAMPLE: &str = "counter-example.vcd";

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub name: String,
    pub passed: bool,
    pub assumptions: Vec<String>,
    pub properties: Vec<Property>,
    pub counter_example: Option<PathBuf>,
    /// Why there is no verdict, if a tool failed or gave up.
    pub error: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Property {
    pub name: String,
    pub status: Status,
    /// The cycle in which it fails, or else in which its cover is reached.
    pub cycle: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A claim that always holds, and whose cover is reached.
    Proved,
    /// An example that is reached.
    Reached,
    Failed,
    /// No run was found that reaches the cover.
    Unreached,
    /// The proof stopped before this was settled.
    Unsettled,
}

impl Proof<'_> {
    /// Works in a folder of the proof's name inside `out`.
    pub fn run(&self, out: &Path) -> Report {
        let mut report = Report {
            name: self.name.to_owned(),
            ..Report::default()
        };
        match self.settle(&out.join(self.name), &mut report) {
            Ok(()) => {
                let mut statuses = report.properties.iter().map(|property| property.status);
                report.passed = statuses.all(|it| matches!(it, Status::Proved | Status::Reached));
            }
            Err(error) => report.error = Some(format!("{error:#}")),
        }
        report
    }

    fn settle(&self, folder: &Path, report: &mut Report) -> Result<()> {
        prepare(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
        let circuit = (self.circuit)()?;
        let harness = model::build(folder, &circuit, self)?;
        let (claims, covers) = (harness.claims.len(), harness.covers.len());
        report.assumptions = harness.assumptions;
        let unsettled = harness.covers.into_iter().map(|name| Property {
            name,
            status: Status::Unsettled,
            cycle: None,
        });
        report.properties = unsettled.collect();

        if let Some(witness) = solver::refute(folder, 0..claims, self.method)? {
            let claims = &mut report.properties[..claims];
            report.counter_example = Some(explain(folder, &circuit, &witness, claims)?);
            return Ok(());
        }
        let cycles = solver::reach(
            folder,
            claims..claims + covers,
            self.method,
            self.cover_depth,
            harness.is_guided,
        )?;
        for (index, (property, cycle)) in report.properties.iter_mut().zip(cycles).enumerate() {
            property.cycle = cycle;
            property.status = match cycle {
                None => Status::Unreached,
                Some(_) if index < claims => Status::Proved,
                Some(_) => Status::Reached,
            };
        }
        Ok(())
    }
}

/// An earlier run's counter-example must not pass for this one's.
fn prepare(folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder)?;
    match fs::remove_file(folder.join(COUNTER_EXAMPLE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

/// Marks the claims that `witness` breaks, and writes it as a trace.
fn explain(
    folder: &Path,
    circuit: &Circuit,
    witness: &Witness,
    claims: &mut [Property],
) -> Result<PathBuf> {
    let graph = Graph::parse(&fs::read_to_string(folder.join(model::GRAPH_TEXT))?)
        .with_context(|| format!("cannot read {}", model::GRAPH_TEXT))?;
    let mut cycles: Vec<Cycle> = Vec::new();
    for inputs in witness {
        ensure!(
            inputs.len() == graph.inputs().len(),
            "the solver's counter-example does not fit the circuit"
        );
        cycles.push(graph.step(cycles.last(), inputs.iter().copied()));
    }
    for (index, claim) in claims.iter_mut().enumerate() {
        let mut numbered = (0..).zip(&cycles);
        if let Some((number, _)) = numbered.find(|(_, cycle)| cycle.get(graph.output(index))) {
            (claim.status, claim.cycle) = (Status::Failed, Some(number));
        }
    }
    ensure!(
        claims.iter().any(|claim| claim.status == Status::Failed),
        "the solver's counter-example breaks no claim when it is replayed"
    );
    let path = folder.join(COUNTER_EXAMPLE);
    let names = fs::read_to_string(folder.join(model::NAMES))?;
    counter_example::write(&path, &names, &circuit.fields, &cycles)?;
    Ok(path)
}

#[cfg(test)]
mod with_ice40_tools {
    use rust_hdl::prelude::*;

    use super::*;

    #[test]
    #[ignore = "needs Yosys"]
    fn reduction_alone_settles_a_plain_claim_but_not_a_false_one() {
        for (holds, is_settled) in [("d || !d", true), ("!q", false)] {
            let properties = format!(
                "module properties (input wire d, q); claim c (.when(1'b1), .holds({holds})); endmodule"
            );
            let proof = Proof {
                name: "flop",
                about: "",
                circuit: &|| Circuit::of(DFF::<Bit>::default()),
                properties: &properties,
                parameters: &[],
                tied_low: &[],
                method: Method::Pdr,
                cover_depth: USUAL_DEPTH,
                forgets_memories: false,
            };
            let folder = tempfile::tempdir().unwrap();
            model::build(folder.path(), &(proof.circuit)().unwrap(), &proof).unwrap();
            let answer = solver::reduces_to_zero(folder.path(), 0..1).unwrap();
            assert_eq!(answer, is_settled, "{holds}");
        }
    }
}
