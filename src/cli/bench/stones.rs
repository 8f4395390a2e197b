//! The stones races as a table.

use indicatif::HumanCount;
use parlor_kit::command::table;

use crate::benchmark::StonesRace;

pub fn races(name: &str, races: &[StonesRace]) -> Option<String> {
    let row = |race: &StonesRace| {
        [
            HumanCount(race.cases).to_string(),
            HumanCount(race.largest_count).to_string(),
            format!("{:.3} s", race.parlor_seconds),
            format!("{:.3} s", race.scanf_seconds),
        ]
    };
    let headings = [name, "Counts up to", "parlor", "C++ `scanf` loop"];
    table::markdown(headings, races.iter().map(row))
}
