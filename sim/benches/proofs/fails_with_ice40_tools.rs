//! That a proof can fail, in each way that it should.

use std::collections::HashMap;
use std::fs;
use std::io::BufReader;
use std::path::Path;

use anyhow::Result;
use parlor_hdl::core::Core;
use parlor_hdl::quiz::round::{Round, RoundState};
use parlor_kit::proof::{Circuit, Method, Proof, Report, Status};
use rust_hdl::prelude::*;
use tempfile::TempDir;
use vcd::{Command, Parser, Value};

use super::shipped;

fn run(proof: Proof) -> (Report, TempDir) {
    let folder = TempDir::new().unwrap();
    (proof.run(folder.path()), folder)
}

fn run_on_round(properties: &'static str) -> Report {
    run(Proof {
        properties,
        ..shipped("round")
    })
    .0
}

fn with_status(report: &Report, status: Status) -> Vec<&str> {
    let properties = report.properties.iter().filter(|it| it.status == status);
    properties.map(|property| property.name.as_str()).collect()
}

/// A round in which start overrides clear.
#[derive(LogicBlock, Default)]
struct StubbornRound {
    pub clock: Signal<In, Clock>,
    pub clear: Signal<In, Bit>,
    pub start: Signal<In, Bit>,
    pub pressed: Signal<In, Bit>,
    pub expiring: Signal<In, Bit>,
    pub state: Signal<Out, RoundState>,
    round: Round,
}

impl Logic for StubbornRound {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, round);
        self.round.clear.next = self.clear.val() && !self.start.val();
        self.round.start.next = self.start.val();
        self.round.pressed.next = self.pressed.val();
        self.round.expiring.next = self.expiring.val();
        self.state.next = self.round.state.val();
    }
}

fn stubborn() -> Result<Circuit> {
    Circuit::of(StubbornRound::default())
}

/// The value that the trace at `path` gives the signal `name` in `cycle`.
fn traced(path: &Path, name: &str, cycle: u32) -> u64 {
    let mut parser = Parser::new(BufReader::new(fs::File::open(path).unwrap()));
    let header = parser.parse_header().unwrap();
    let scopes: Vec<_> = name.split('.').collect();
    let id = header.find_var(&scopes).expect(name).code;
    let mut values = HashMap::new();
    for command in parser {
        match command.unwrap() {
            Command::Timestamp(nanos) if nanos > u64::from(cycle) * 10 => break,
            Command::ChangeVector(id, bits) => drop(values.insert(id, bits)),
            _ => {}
        }
    }
    let bits = values[&id].iter();
    bits.fold(0, |number, bit| number << 1 | u64::from(bit == Value::V1))
}

#[test]
#[ignore = "needs Yosys"]
fn broken_block_fails_by_name_with_a_trace_of_the_fault() {
    let (report, _folder) = run(Proof {
        circuit: &stubborn,
        ..shipped("round")
    });
    assert!(!report.passed);
    assert_eq!(
        with_status(&report, Status::Failed),
        ["clear_beats_everything"]
    );
    let cycle = report.properties.iter().find_map(|it| it.cycle).unwrap();
    let trace = report.counter_example.unwrap();
    assert_eq!(traced(&trace, "proof.top.clear", cycle - 1), 1);
    assert_eq!(traced(&trace, "proof.top.start", cycle - 1), 1);
    assert_eq!(traced(&trace, "proof.top.round.clear", cycle - 1), 0);
    assert_ne!(traced(&trace, "proof.top.state", cycle), 0);
    let holds = "proof.properties.clear_beats_everything.holds";
    assert_eq!(traced(&trace, holds, 0), 1);
    assert_eq!(traced(&trace, holds, cycle), 0);
}

#[test]
#[ignore = "needs Yosys"]
fn every_method_finds_the_fault() {
    for method in [Method::Pdr, Method::Induction, Method::EveryState] {
        let (report, _folder) = run(Proof {
            circuit: &stubborn,
            method,
            ..shipped("round")
        });
        assert_eq!(
            with_status(&report, Status::Failed),
            ["clear_beats_everything"]
        );
    }
}

#[test]
#[ignore = "needs Yosys"]
fn passing_proof_removes_an_earlier_counter_example() {
    let (broken, folder) = run(Proof {
        circuit: &stubborn,
        ..shipped("round")
    });
    assert!(shipped("round").run(folder.path()).passed);
    assert!(!broken.counter_example.unwrap().exists());
}

#[test]
#[ignore = "needs Yosys"]
fn induction_does_not_pass_a_claim_that_fails_only_at_power_up() {
    let properties = "module properties (input wire clock);
        reg powered = 0;
        always @(posedge clock) powered <= 1;
        claim always_powered (.when(1'b1), .holds(powered));
        endmodule";
    let (report, _folder) = run(Proof {
        properties,
        method: Method::Induction,
        ..shipped("round")
    });
    assert_eq!(with_status(&report, Status::Failed), ["always_powered"]);
}

#[test]
#[ignore = "needs Yosys"]
fn claim_that_an_assumption_empties_is_a_failure() {
    let report = run_on_round(
        "module properties (input wire start, input wire [1:0] state);
        assumption never_started (.holds(!start));
        claim empty (.when(state != 0), .holds(1'b0));
        claim sound (.when(!start), .holds(state == 0));
        endmodule",
    );
    assert!(!report.passed);
    assert_eq!(with_status(&report, Status::Unreached), ["empty"]);
    assert_eq!(with_status(&report, Status::Proved), ["sound"]);
}

#[test]
#[ignore = "needs Yosys"]
fn properties_that_do_not_fit_the_circuit_are_refused() {
    for (properties, error) in [
        (
            "module properties (input wire gone); claim c (gone, gone); endmodule",
            "no signal `gone`",
        ),
        (
            "module properties (input wire state); claim c (state, state); endmodule",
            "`state` has 2 bits",
        ),
        (
            "module properties (input wire start); example e (start); endmodule",
            "no claim",
        ),
    ] {
        let report = run_on_round(properties);
        assert!(!report.passed);
        assert!(report.error.as_ref().unwrap().contains(error), "{report:?}");
    }
}

#[test]
#[ignore = "needs Yosys"]
fn register_that_samples_a_dividers_count_breaks_the_rest_proof() {
    let circuit = || {
        let mut circuit = Circuit::of(Core::default())?;
        let sampler =
            "reg sample = 0; always @(posedge clock) sample <= free_count$q[3];\nendmodule";
        let modules = circuit.verilog.split_inclusive("endmodule");
        let modules = modules.map(|module| match module.contains("free_count$q") {
            true => module.replace("endmodule", sampler),
            false => module.to_owned(),
        });
        circuit.verilog = modules.collect();
        Ok(circuit)
    };
    let (report, _folder) = run(Proof {
        circuit: &circuit,
        ..shipped("rest")
    });
    assert_eq!(
        with_status(&report, Status::Failed),
        ["no_other_flop_wakes"],
        "{report:?}"
    );
    let cycle = report.properties.iter().find_map(|it| it.cycle).unwrap();
    let trace = report.counter_example.unwrap();
    let sample = |cycle| traced(&trace, "proof.top.timebase.prescaler.sample", cycle);
    assert_ne!(sample(cycle - 1), sample(cycle));
}
