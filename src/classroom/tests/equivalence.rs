//! Yosys proves each readable file equal to the Verilog that rust-hdl itself writes.
//!
//! Every register is made an output of both, so the proof is an induction over one cycle.

use std::collections::BTreeMap;

use parlor_hdl::quiz::round::Round;
use parlor_hdl::spec::time::CONTACT_FILTER;
use parlor_hdl::verilog::generate;
use parlor_hdl::{
    BcdDownCounter, ClassicBuzzer, ContactFilter, NimEvaluator, PriorityLatch, SevenSegmentMux,
    ToneGenerator,
};
use parlor_support::tool::Tool;
use tempfile::tempdir;

use super::{clock, edited, export, run_on, studies, synchronous, usual};
use crate::readable::{Module, Net, Role};

/// The signals of rust-hdl's Verilog, each with our nets that make it up, lowest first.
type Signals = BTreeMap<String, Vec<(String, u32)>>;

fn add(signals: &mut Signals, net: &Net, theirs: &str, ours: &str) {
    let parts = signals
        .entry(format!("{theirs}{}", net.origin.0))
        .or_default();
    parts.push((format!("{ours}{}", net.name), net.width));
    // Where a mask has gone, theirs has more bits, and they must stay zero.
    let unused = net.origin.1.len() as u32 - net.width;
    parts.extend((unused > 0).then(|| (format!("{unused}'d0"), unused)));
}

fn add_registers(signals: &mut Signals, module: &Module, theirs: &str, ours: &str) {
    for net in module
        .nets
        .iter()
        .filter(|net| matches!(net.role, Role::Register { .. }))
    {
        add(signals, net, theirs, ours);
    }
    for inner in &module.instances {
        add_registers(
            signals,
            &inner.module,
            &format!("{theirs}{}.", inner.origin),
            &format!("{ours}{}.", inner.name),
        );
    }
}

fn width(parts: &[(String, u32)]) -> u32 {
    parts.iter().map(|(_, width)| width).sum()
}

/// A module `gate` around ours, with rust-hdl's ports.
fn wrapper(module: &Module) -> String {
    let mut ports = BTreeMap::new();
    let connections = module.ports().map(|port| {
        let (signal, bits) = &port.origin;
        let direction = if port.role == Role::Input {
            "input"
        } else {
            "output"
        };
        ports.insert(signal, format!("{direction} [{}:0] {signal}", bits.end - 1));
        format!(".{}({signal}[{}:{}])", port.name, bits.end - 1, bits.start)
    });
    let connections = Vec::from_iter(connections).join(", ");
    let ports = Vec::from_iter(ports.into_values()).join(", ");
    format!(
        "module gate({ports}); {} ours({connections}); endmodule",
        module.name
    )
}

fn are_equal(module: &Module, readable: &str, untouched: &str) -> bool {
    let mut registers = Signals::new();
    add_registers(&mut registers, module, "", "ours.");
    let (mut in_gold, mut in_gate) = (String::new(), String::new());
    for (index, (theirs, parts)) in registers.iter().enumerate() {
        let ours = Vec::from_iter(parts.iter().rev().map(|(name, _)| name.as_str())).join(",");
        let output = format!(
            "add -output register{index} {}; connect -set register{index}",
            width(parts)
        );
        in_gold += &format!("{output} {theirs}\n");
        in_gate += &format!("{output} {ours}\n");
    }
    let script = format!(
        "read_verilog untouched.v; hierarchy -top top; proc; flatten; hierarchy -top top; cd top
        {in_gold}cd; rename top gold; design -stash gold
        read_verilog readable.v wrapper.v; hierarchy -top gate; proc; flatten; hierarchy -top gate; cd gate
        {in_gate}cd; design -copy-from gold gold; memory; opt_clean; check -assert
        miter -equiv -flatten -make_assert gold gate miter; hierarchy -top miter; opt_merge
        sat -tempinduct -prove-asserts -maxsteps 2 miter"
    );
    let wrapper = wrapper(module);
    let files = [
        ("untouched.v", untouched),
        ("readable.v", readable),
        ("wrapper.v", &wrapper),
        ("prove.ys", &script),
    ];
    let run = run_on(
        tempdir().unwrap().path(),
        &files,
        Tool::YOSYS,
        &["prove.ys"],
    );
    assert!(run.status.success(), "{}{}", module.name, run.quote());
    run.output.contains("Induction step proven: SUCCESS!")
}

fn untouched<const SEATS: usize, const HEAPS: usize, const WIDTH: usize>(
    name: &str,
    hertz: u64,
) -> String {
    let verilog = match name {
        "priority-latch" => generate(PriorityLatch::<SEATS>::default()),
        "bcd-counter" => generate(BcdDownCounter::default()),
        "seven-segment" => generate(SevenSegmentMux::default()),
        "tone" => generate(ToneGenerator::default()),
        "nim-evaluator" => generate(NimEvaluator::<HEAPS, WIDTH>::default()),
        "contact-filter" => generate(ContactFilter::new(clock(hertz), CONTACT_FILTER).unwrap()),
        "round" => generate(Round::default()),
        other => panic!("{other} is not compared"),
    };
    verilog.unwrap()
}

fn assert_blocks_are_equal<const SEATS: usize, const HEAPS: usize, const WIDTH: usize>(hertz: u64) {
    for study in synchronous(studies(hertz, [SEATS, HEAPS, WIDTH])) {
        let untouched = untouched::<SEATS, HEAPS, WIDTH>(study.entry.name, hertz);
        assert!(
            are_equal(&study.module, &study.verilog(), &untouched),
            "{}",
            study.title()
        );
    }
}

fn assert_export_is_equal<const SEATS: usize>(hertz: u64, limit: u8) {
    let export = export(hertz, SEATS, limit);
    let untouched =
        generate(ClassicBuzzer::<SEATS>::with_limit(clock(hertz), limit).unwrap()).unwrap();
    assert!(
        are_equal(&export.module, &export.verilog(), &untouched),
        "{hertz} Hz"
    );
}

mod with_ice40_tools {
    use super::*;

    #[test]
    #[ignore = "needs Yosys"]
    fn every_block_equals_the_untouched_verilog() {
        assert_blocks_are_equal::<8, 4, 4>(1_000_000);
        assert_blocks_are_equal::<2, 2, 2>(10_000);
        assert_blocks_are_equal::<5, 7, 8>(125_000_000);
    }

    #[test]
    #[ignore = "needs Yosys"]
    fn export_equals_the_untouched_verilog() {
        assert_export_is_equal::<8>(100_000_000, 30);
        assert_export_is_equal::<4>(12_000_000, 20);
        assert_export_is_equal::<3>(32_768, 99);
    }

    #[test]
    #[ignore = "needs Yosys"]
    fn wrong_gate_or_power_up_value_is_not_equal() {
        let counter = usual("bcd-counter");
        let untouched = generate(BcdDownCounter::default()).unwrap();
        for (from, to) in [("4'b1001", "4'b1000"), ("q_ones = 4'd0", "q_ones = 4'd1")] {
            assert!(
                !are_equal(
                    &counter.module,
                    &edited(&counter.verilog(), from, to),
                    &untouched
                ),
                "{to}"
            );
        }
    }
}
