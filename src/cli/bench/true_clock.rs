//! The netlist engine's speeds as a table.

use indicatif::HumanCount;
use parlor_kit::command::table;

use crate::benchmark::TrueClock;

pub fn speeds(runs: &[TrueClock]) -> Option<String> {
    let times = |ratio: f64| match ratio {
        10.0.. => format!("{}×", HumanCount(ratio as u64)),
        _ => format!("{ratio:.2}×"),
    };
    let row = |run: &TrueClock| {
        let busy = run.busy_register.as_ref();
        [
            run.name.to_owned()
                + &busy.map_or(String::new(), |name| format!(", kept busy by `{name}`")),
            format!("{:.1} s", run.simulated_seconds),
            format!("{:.2} s", run.seconds),
            times(run.against_real_time()),
            times(run.against_verilator()),
        ]
    };
    let heads = [
        "Design at 50 MHz",
        "Simulated",
        "Took",
        "Against real time",
        "Against Verilator",
    ];
    table::markdown(heads, runs.iter().map(row))
}
