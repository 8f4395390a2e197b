//! The generated files, tried with the real tools.

mod benches;
mod equivalence;
mod families;
mod pictures;
mod readability;

use std::fs;
use std::path::Path;

use parlor_hdl::ClockRate;
use parlor_support::tool::{Run, Tool};

use crate::blocks::{self, BLOCKS, Study};
use crate::export::{self, Export};

fn clock(hertz: u64) -> ClockRate {
    ClockRate::new(hertz).unwrap()
}

fn settings(hertz: u64, [seats, heaps, width]: [usize; 3]) -> blocks::Settings {
    blocks::Settings {
        clock: clock(hertz),
        seats,
        heaps,
        width,
    }
}

fn studies(hertz: u64, sizes: [usize; 3]) -> Vec<Study> {
    let study = |entry| Study::new(entry, settings(hertz, sizes)).unwrap();
    BLOCKS.iter().map(study).collect()
}

/// As `parlor block` builds them with no options.
fn usual_studies() -> Vec<Study> {
    studies(1_000_000, [8, 4, 4])
}

/// The usual ones, the smallest and the largest.
pub fn studies_of_three_sizes() -> Vec<Study> {
    let all = [
        usual_studies(),
        studies(10_000, [2, 2, 2]),
        studies(125_000_000, [7, 8, 8]),
    ];
    all.into_iter().flatten().collect()
}

/// All but the textbook's circuit, whose latches and loops no prover takes and every linter names.
pub fn synchronous(mut studies: Vec<Study>) -> Vec<Study> {
    studies.retain(|study| study.entry.name != "textbook");
    studies
}

fn usual(name: &str) -> Study {
    let entry = BLOCKS.iter().find(|entry| entry.name == name);
    Study::new(entry.unwrap(), settings(1_000_000, [8, 4, 4])).unwrap()
}

fn export(hertz: u64, seats: usize, limit: u8) -> Export {
    Export::new(export::Settings {
        clock: clock(hertz),
        seats,
        limit,
    })
    .unwrap()
}

fn run_on(folder: &Path, files: &[(&str, &str)], tool: Tool, arguments: &[&str]) -> Run {
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    tool.run(folder, arguments).unwrap()
}

/// `text` with the one place that reads `from` changed.
#[track_caller]
fn edited(text: &str, from: &str, to: &str) -> String {
    assert_eq!(text.matches(from).count(), 1, "{from}");
    text.replace(from, to)
}
