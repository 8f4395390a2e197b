//! The benches pass on what we write, and fail on a wrong design.

use parlor_support::tool::{Run, Tool};
use tempfile::tempdir;

use super::{edited, export, run_on, studies_of_three_sizes, synchronous, usual, usual_studies};

fn simulate(design: &str, bench: &str) -> Run {
    let folder = tempdir().unwrap();
    let files = [("design.v", design), ("bench.v", bench)];
    let arguments = ["-g2005", "-o", "bench", "bench.v", "design.v"];
    let compiled = run_on(folder.path(), &files, Tool::IVERILOG, &arguments);
    assert_eq!(compiled.output, "");
    let mut run = Tool::VVP.run(folder.path(), &["-N", "bench"]).unwrap();
    let lines = run.output.split_inclusive('\n');
    run.output = lines.filter(|line| !line.starts_with("VCD info")).collect();
    run
}

#[track_caller]
fn assert_passes(design: &str, bench: &str) {
    let run = simulate(design, bench);
    assert!(
        run.status.success() && run.output.starts_with("PASS\n"),
        "{}",
        run.output
    );
}

#[track_caller]
fn assert_fails(design: &str, bench: &str, naming: &str) {
    let Run { status, output } = simulate(design, bench);
    assert!(!status.success() && !output.contains("PASS"), "{output}");
    assert!(
        output.starts_with("FAIL") && output.contains(naming),
        "{output}"
    );
}

#[test]
#[ignore = "needs Icarus Verilog"]
fn every_block_passes_its_bench_in_icarus() {
    for study in studies_of_three_sizes() {
        assert_passes(&study.verilog(), &study.bench().unwrap());
    }
}

#[test]
#[ignore = "needs Icarus Verilog"]
fn counter_that_borrows_wrongly_fails_its_bench_in_icarus() {
    let counter = usual("bcd-counter");
    let wrong = edited(&counter.verilog(), "4'b1001", "4'b1111");
    assert_fails(
        &wrong,
        &counter.bench().unwrap(),
        "ones is 1111, expected 1001",
    );
}

#[test]
#[ignore = "needs Icarus Verilog"]
fn edited_block_is_traced_to_the_end_of_its_bench_in_icarus() {
    let (counter, folder) = (usual("bcd-counter"), tempdir().unwrap());
    let trace = |design: &str| {
        let files = [("design.v", design), ("bench.v", &counter.bench().unwrap())];
        run_on(
            folder.path(),
            &files,
            Tool::IVERILOG,
            &["-o", "bench", "bench.v", "design.v"],
        );
        Tool::VVP.run(folder.path(), &["-N", "bench"]).unwrap();
        std::fs::read_to_string(folder.path().join("bcd_counter_tb.vcd")).unwrap()
    };
    let (sound, wrong) = (
        trace(&counter.verilog()),
        trace(&edited(&counter.verilog(), "4'b1001", "4'b1110")),
    );
    let end = |trace: &str| {
        trace
            .lines()
            .rfind(|line| line.starts_with('#'))
            .unwrap()
            .to_owned()
    };
    assert_eq!(end(&wrong), end(&sound));
    assert!(wrong.contains("\nb1110 ") && wrong.contains(" expected_value_ones "));
    assert!(wrong.matches("\nb1110 ").count() > sound.matches("\nb1110 ").count());
}

/// The first three are slow enough for the bench to try both sides of the deadline.
#[test]
#[ignore = "needs Icarus Verilog"]
fn export_orders_presses_and_keeps_its_deadline_to_the_cycle_in_icarus() {
    for (hertz, seats, limit) in [
        (10_000, 8, 2),
        (10_001, 2, 1),
        (32_768, 3, 1),
        (1_843_200, 4, 20),
    ] {
        let export = export(hertz, seats, limit);
        assert_passes(&export.verilog(), &export.bench());
    }
}

#[test]
#[ignore = "needs Icarus Verilog"]
fn export_whose_second_is_a_cycle_off_fails_its_bench_in_icarus() {
    let bench = export(10_001, 2, 1).bench();
    assert_fails(
        &export(10_000, 2, 1).verilog(),
        &bench,
        "the last cycle wins",
    );
    assert_fails(&export(10_002, 2, 1).verilog(), &bench, "is refused");
}

#[test]
#[ignore = "needs Verilator"]
fn design_and_bench_compile_in_either_order_with_no_complaint_with_verilator() {
    let (export, folder) = (export(12_000_000, 4, 20), tempdir().unwrap());
    let blocks = synchronous(usual_studies()).into_iter();
    let blocks = blocks.map(|study| (study.verilog(), study.bench().unwrap()));
    for (design, bench) in blocks.chain([(export.verilog(), export.bench())]) {
        let files = [("design.v", &*design), ("bench.v", &bench)];
        for [first, second] in [["design.v", "bench.v"], ["bench.v", "design.v"]] {
            let arguments = ["--lint-only", "--timing", first, second];
            let run = run_on(folder.path(), &files, Tool::VERILATOR, &arguments);
            assert!(run.status.success(), "{}", run.output);
        }
    }
}
