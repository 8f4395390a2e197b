//! The figures as Markdown, ready for `docs/contributing/performance.md`.

use indicatif::{DecimalBytes, HumanCount};
use parlor_kit::command::table;

use super::{battle, console, export, gomoku, stones, true_clock};
use crate::benchmark::{Bound, Circuit, Figures, Footprint, Rate, RecordedRound, Target};

const NOT_RELEASE: &str = "This is an unoptimised build, so the `rust` engine is slower than it \
                           should be: use `cargo run --release -- bench`.\n";

pub fn markdown(figures: &Figures) -> String {
    let exported = figures.export.iter().map(|export| &export.circuit);
    let circuits = figures
        .classic
        .iter()
        .chain(&figures.boards)
        .chain(exported);
    let sections = [
        Some(versions(figures)),
        (!figures.release_build).then(|| NOT_RELEASE.to_owned()),
        table::markdown(
            ["Block", "LUT4s", "Logic cells", "Flops"],
            figures.blocks.iter().map(size_row),
        ),
        table::markdown(
            [
                "Circuit",
                "LUT4s",
                "Logic cells",
                "Flops",
                "MHz by seed",
                "Worst",
            ],
            circuits.map(circuit_row),
        ),
        figures.export.as_ref().and_then(export::families),
        export::gradings(&figures.grade),
        table::markdown(
            ["Simulator", "Cycles", "Seconds", "Cycles a second"],
            figures.engines.iter().map(rate_row),
        ),
        true_clock::speeds(&figures.true_clock),
        table::markdown(
            [
                "Built-in round",
                "Played in",
                "Against real time",
                "VCD",
                "Peak memory",
            ],
            figures.round.iter().map(round_row),
        ),
        figures.console.as_ref().and_then(console::tables),
        figures.phones.as_ref().and_then(console::phone_tables),
        console::match_table(&figures.matches),
        stones::races("Stones cases", &figures.stones),
        stones::races("Nim cases", &figures.nim_cases),
        figures.gomoku.as_ref().and_then(gomoku::speeds),
        figures.battle.as_ref().and_then(battle::race),
        table::markdown(
            [
                "Measure",
                "Best public buzzer",
                "Target",
                "Measured",
                "Verdict",
            ],
            figures.targets.iter().map(target_row),
        ),
    ];
    Vec::from_iter(sections.into_iter().flatten()).join("\n")
}

fn versions(figures: &Figures) -> String {
    let tools = figures.tools.iter();
    let tools = tools.map(|(tool, version)| format!(", {tool} {version}"));
    let tools: String = tools.collect();
    format!("parlor {}{tools}.\n", env!("CARGO_PKG_VERSION"))
}

fn size_row(size: &Footprint) -> [String; 4] {
    [
        size.name.to_owned(),
        size.luts.to_string(),
        size.logic_cells.to_string(),
        size.flops.to_string(),
    ]
}

fn circuit_row(circuit: &Circuit) -> [String; 6] {
    let [name, luts, cells, flops] = size_row(&circuit.size);
    let seeds = circuit.mhz_by_seed.iter().map(|mhz| format!("{mhz:.2}"));
    let seeds = Vec::from_iter(seeds).join(", ");
    let worst = format!("{:.2}", circuit.worst_mhz());
    [name, luts, cells, flops, seeds, worst]
}

fn rate_row(rate: &Rate) -> [String; 4] {
    [
        rate.name.to_owned(),
        HumanCount(rate.cycles).to_string(),
        format!("{:.2}", rate.seconds),
        HumanCount(three_figures(rate.cycles_per_second)).to_string(),
    ]
}

/// A timing is good for no more digits than these.
fn three_figures(value: f64) -> u64 {
    let unit = 10_f64.powf(value.log10().floor() - 2.0).max(1.0);
    ((value / unit).round() * unit) as u64
}

fn round_row(round: &RecordedRound) -> [String; 5] {
    let memory = round.peak_memory_bytes.map(DecimalBytes);
    [
        format!("{:.1} s", round.simulated_seconds),
        format!("{:.2} s", round.seconds),
        format!("{:.1} times", round.simulated_seconds / round.seconds),
        DecimalBytes(round.vcd_bytes).to_string(),
        memory.map_or_else(|| "unknown".to_owned(), |bytes| bytes.to_string()),
    ]
}

fn target_row(target: &Target) -> [String; 5] {
    let unit = target.unit;
    [
        target.measure.to_owned(),
        target.best_public.unwrap_or_default().to_owned(),
        match target.bound {
            Bound::AtMost(most) => format!("at most {most} {unit}"),
            Bound::AtLeast(least) => format!("at least {least} {unit}"),
        },
        format!("{} {unit}", target.measured),
        if target.met { "met" } else { "missed" }.to_owned(),
    ]
}
