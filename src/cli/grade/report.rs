//! The grades, for a person, a program or a spreadsheet.

use std::path::Path;

use anyhow::Result;
use parlor_classroom::grade::{Fault, Grade, Requirement};
use parlor_console::export::{Cell, Sheet};
use serde::Serialize;

use crate::cli::json::write_json;

type Graded<'a> = (&'a Path, &'a Grade);

#[derive(Serialize)]
struct Report<'a> {
    designs: Vec<Design<'a>>,
}

#[derive(Serialize)]
struct Design<'a> {
    file: String,
    failed: Vec<Requirement>,
    result: &'static str,
    /// Why it could not be graded.
    error: Option<&'a str>,
    faults: Vec<FaultReport<'a>>,
    advice: &'a [String],
}

#[derive(Serialize)]
struct FaultReport<'a> {
    requirement: Requirement,
    message: &'a str,
    seconds: f64,
    vcd: String,
    save_file: String,
}

pub fn text(designs: &[Graded<'_>]) -> String {
    let mut lines = Vec::new();
    for &(file, grade) in designs {
        let name = file.display().to_string().replace(char::is_control, "?");
        let failed = Vec::from_iter(grade.failed().into_iter().map(Requirement::name)).join(", ");
        lines.push(match &grade.obstacle {
            Some((obstacle, reason)) => {
                format!("{name}: not graded, {}: {reason}", obstacle.name())
            }
            None if failed.is_empty() => format!("{name}: passes R1 to R6"),
            None => format!("{name}: fails {failed}"),
        });
        for fault in &grade.faults {
            lines.push(format!(
                "  {}  {}",
                fault.requirement.name(),
                fault.sentence
            ));
            let save_file = fault
                .save_file
                .display()
                .to_string()
                .replace(char::is_control, "?");
            lines.push(format!("      See {:.2} s in {save_file}", fault.seconds));
        }
        if !grade.advice.is_empty() {
            lines.push("  Advice, which does not count:".to_owned());
            lines.extend(grade.advice.iter().map(|advice| format!("      {advice}")));
        }
    }
    lines.join("\n") + "\n"
}

pub fn json(designs: &[Graded<'_>]) -> Result<Vec<u8>> {
    let designs = designs.iter().map(|&(file, grade)| Design {
        file: file.display().to_string(),
        failed: grade.failed(),
        result: grade.result(),
        error: grade.obstacle.as_ref().map(|(_, reason)| reason.as_str()),
        faults: grade.faults.iter().map(fault_report).collect(),
        advice: &grade.advice,
    });
    let mut text = Vec::new();
    write_json(
        &mut text,
        &Report {
            designs: designs.collect(),
        },
    )?;
    Ok(text)
}

fn fault_report(fault: &Fault) -> FaultReport<'_> {
    FaultReport {
        requirement: fault.requirement,
        message: &fault.sentence,
        seconds: (fault.seconds * 1e3).round() / 1e3,
        vcd: fault.vcd.display().to_string(),
        save_file: fault.save_file.display().to_string(),
    }
}

/// A row for each design, with a 1 for each requirement that it meets.
pub fn mark_sheet(designs: &[Graded<'_>]) -> Result<Vec<u8>> {
    let row = |&(file, grade): &Graded<'_>| {
        let failed = grade.failed();
        let marks = Requirement::ALL.map(|requirement| i64::from(!failed.contains(&requirement)));
        let faults = grade
            .faults
            .iter()
            .map(|fault| format!("{}: {}", fault.requirement.name(), fault.sentence));
        let faults = grade
            .obstacle
            .iter()
            .map(|(_, reason)| reason.clone())
            .chain(faults);
        let mut row = vec![
            Cell::Text(file.display().to_string()),
            Cell::Text(grade.result().to_owned()),
        ];
        row.extend(
            marks
                .into_iter()
                .chain([marks.iter().sum()])
                .map(Cell::Number),
        );
        row.extend([Vec::from_iter(faults).join(" "), grade.advice.join(" ")].map(Cell::Text));
        row
    };
    let requirements = Requirement::ALL.map(Requirement::name);
    let headings = [
        &["file", "result"][..],
        &requirements,
        &["met", "faults", "advice"],
    ]
    .concat();
    Sheet {
        headings,
        rows: designs.iter().map(row).collect(),
    }
    .csv()
}
