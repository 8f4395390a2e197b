//! The tables of the exported buzzer and of the grader.

use parlor_classroom::frequency;
use parlor_kit::command::table;

use crate::benchmark::{ExportFigures, Grading};

pub fn families(export: &ExportFigures) -> Option<String> {
    let rows = export.families.iter().map(|on| {
        [
            on.family.to_owned(),
            on.size.luts.to_string(),
            on.size.flops.to_string(),
        ]
    });
    table::markdown(["Exported buzzer on", "LUTs", "Flops"], rows)
}

pub fn gradings(gradings: &[Grading]) -> Option<String> {
    let row = |grading: &Grading| [frequency(grading.hertz), format!("{:.1}", grading.seconds)];
    table::markdown(["Grading a design at", "Seconds"], gradings.iter().map(row))
}
