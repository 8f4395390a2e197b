//! The Gomoku engines' speeds as a table.

use indicatif::HumanCount;
use parlor_kit::command::table;

use crate::benchmark::{GOMOKU_PEER, GomokuFigures, Speed};

pub fn speeds(figures: &GomokuFigures) -> Option<String> {
    let row = |name: &str, speed: &Speed| {
        [
            name.to_owned(),
            HumanCount(speed.nodes).to_string(),
            format!("{:.2}", speed.seconds),
            HumanCount((speed.nodes_per_second() / 1e3) as u64 * 1000).to_string(),
        ]
    };
    let peer = figures.figrid.as_ref().map(|speed| row("figrid", speed));
    let note = match peer {
        Some(_) => String::new(),
        None => format!("\n{GOMOKU_PEER} is not on the PATH, so the engine ran alone.\n"),
    };
    let rows = [row("parlor", &figures.parlor)].into_iter().chain(peer);
    Some(
        table::markdown(
            ["Gomoku engine", "Nodes", "Seconds", "Nodes a second"],
            rows,
        )? + &note,
    )
}
