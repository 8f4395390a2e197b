//! The console's figures as Markdown.

use crate::benchmark::{ConsoleFigures, Latencies, Spread};
use crate::cli::table;

pub fn tables(figures: &ConsoleFigures) -> Option<String> {
    let latencies = table::markdown(
        ["Console", "Viewers", "Median", "95th percentile", "Worst"],
        [&figures.alone, &figures.watched]
            .into_iter()
            .flat_map(rows),
    )?;
    let cpu = (figures.cpu_percent).map_or_else(|| "unknown".to_owned(), |cpu| format!("{cpu} %"));
    let load = table::markdown(
        ["Virtual board against real time", "Share of one core"],
        [[format!("{:.3} times", figures.pace), cpu]],
    )?;
    Some(format!("{latencies}\n{load}"))
}

fn rows(latencies: &Latencies) -> [[String; 5]; 2] {
    let row = |name: &str, spread: &Spread| {
        [
            name.to_owned(),
            latencies.viewers.to_string(),
            format!("{:.1} ms", spread.median_ms),
            format!("{:.1} ms", spread.p95_ms),
            format!("{:.1} ms", spread.worst_ms),
        ]
    };
    [
        row("key to lamp", &latencies.key_to_lamp),
        row("start to its reply", &latencies.action),
    ]
}
