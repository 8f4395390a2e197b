//! The battle's race as a table.

use indicatif::{DecimalBytes, HumanCount};
use parlor_kit::command::table;

use crate::benchmark::BattleRace;

pub fn race(race: &BattleRace) -> Option<String> {
    let row = [
        HumanCount(race.cases as u64).to_string(),
        DecimalBytes(race.bytes).to_string(),
        format!("{:.3} s", race.parlor_seconds),
        format!("{:.3} s", race.cat_seconds),
    ];
    table::markdown(["Battle cases", "Output", "parlor", "`cat`"], [row])
}
