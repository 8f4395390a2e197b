//! The console's figures as Markdown.

use parlor_kit::command::table;

use crate::benchmark::{ConsoleFigures, Latencies, LongMatch, PhoneFigures, Races, Spread};

pub fn tables(figures: &ConsoleFigures) -> Option<String> {
    let latencies = table::markdown(
        ["Console", "Viewers", "Median", "95th percentile", "Worst"],
        [&figures.alone, &figures.watched]
            .into_iter()
            .flat_map(rows),
    )?;
    let share =
        |cpu: Option<f64>| cpu.map_or_else(|| "unknown".to_owned(), |cpu| format!("{cpu} %"));
    let load = table::markdown(
        ["Virtual board against real time", "Share of one core"],
        [[
            format!("{:.3} times", figures.pace),
            share(figures.cpu_percent),
        ]],
    )?;
    let tapping = &figures.tapping;
    let tapping = table::markdown(
        [
            "Eight tapping: presses counted",
            "Orders refused",
            "Share of one core",
            "Simulator's time a press",
        ],
        [[
            format!("{} of {}", tapping.counted, tapping.presses),
            format!("{} of {}", tapping.refused, tapping.orders),
            share(tapping.cpu_percent),
            format!("{:.1} ms", tapping.press_ms),
        ]],
    )?;
    Some(format!("{latencies}\n{load}\n{tapping}"))
}

pub fn match_table(matches: &[LongMatch]) -> Option<String> {
    table::markdown(
        [
            "Questions in a match",
            "Records",
            "Time to open",
            "Snapshot",
        ],
        matches.iter().map(|it| {
            [
                it.questions.to_string(),
                it.records.to_string(),
                format!("{:.1} ms", it.open_ms),
                format!("{:.1} kB", it.view_bytes as f64 / 1e3),
            ]
        }),
    )
}

pub fn phone_tables(figures: &PhoneFigures) -> Option<String> {
    let row = |races: &Races| {
        [
            races.network.to_owned(),
            races.races.to_string(),
            format!("{:.1} %", races.percent(races.by_stamp)),
            format!("{:.1} %", races.percent(races.by_arrival)),
            format!("{} ms", races.longest_hold_ms),
        ]
    };
    let races = table::markdown(
        [
            "Phones' delay",
            "Races",
            "A 10 ms lead wins",
            "By arrival it would",
            "Longest hold",
        ],
        [
            &figures.live,
            &figures.crowded,
            &figures.modelled,
            &figures.quick,
        ]
        .map(row),
    )?;
    let Spread {
        median_ms,
        p95_ms,
        worst_ms,
    } = figures.verdict;
    let verdict = table::markdown(
        ["Touch to verdict: median", "95th percentile", "Worst"],
        [[median_ms, p95_ms, worst_ms].map(|time| format!("{time:.1} ms"))],
    )?;
    Some(format!("{races}\n{verdict}"))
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
