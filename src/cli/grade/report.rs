//! The grades, for a person, a program or a spreadsheet.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use parlor_classroom::grade::{Fault, Grade, Outcome, Requirement};
use parlor_support::sheet::{Cell, Sheet};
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
    /// Those that earn no mark, tested or not.
    failed: Vec<Requirement>,
    requirements: BTreeMap<Requirement, Outcome>,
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
        let verdicts = [
            (Outcome::Fail, "fails"),
            (Outcome::NotTested, "not tested:"),
        ]
        .map(|(outcome, words)| (words, names(grade, outcome, ", ")));
        let verdicts = verdicts.iter().filter(|(_, names)| !names.is_empty());
        let verdict = Vec::from_iter(verdicts.map(|(words, names)| format!("{words} {names}")));
        lines.push(match &grade.obstacle {
            Some((obstacle, reason)) => {
                format!("{name}: not tested, {}: {reason}", obstacle.name())
            }
            None if verdict.is_empty() => format!("{name}: passes R1 to R6"),
            None => format!("{name}: {}", verdict.join("; ")),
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
        for (requirement, reason) in &grade.untested {
            lines.push(format!(
                "  {}  Not tested, since {reason}.",
                requirement.name()
            ));
        }
        if !grade.advice.is_empty() {
            lines.push("  Advice, which does not count:".to_owned());
            lines.extend(grade.advice.iter().map(|advice| format!("      {advice}")));
        }
    }
    lines.join("\n") + "\n"
}

fn names(grade: &Grade, outcome: Outcome, separator: &str) -> String {
    Vec::from_iter(grade.those(outcome).into_iter().map(Requirement::name)).join(separator)
}

pub fn json(designs: &[Graded<'_>]) -> Result<Vec<u8>> {
    let designs = designs.iter().map(|&(file, grade)| Design {
        file: file.display().to_string(),
        failed: grade.unmet(),
        requirements: Requirement::ALL.map(|it| (it, grade.outcome(it))).into(),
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
        let marks = Requirement::ALL.map(|it| i64::from(grade.outcome(it) == Outcome::Pass));
        let faults = grade
            .faults
            .iter()
            .map(|fault| format!("{}: {}", fault.requirement.name(), fault.sentence));
        let faults = grade
            .obstacle
            .iter()
            .map(|(_, reason)| reason.clone())
            .chain(faults);
        let untested = (grade.untested.iter()).map(|(requirement, reason)| {
            format!("{}: Not tested, since {reason}.", requirement.name())
        });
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
        row.extend(
            [
                Vec::from_iter(faults.chain(untested)).join(" "),
                grade.advice.join(" "),
                names(grade, Outcome::NotTested, " "),
            ]
            .map(Cell::Text),
        );
        row
    };
    let requirements = Requirement::ALL.map(Requirement::name);
    let headings = [
        &["file", "result"][..],
        &requirements,
        &["met", "faults", "advice", "not tested"],
    ]
    .concat();
    Sheet {
        headings,
        rows: designs.iter().map(row).collect(),
    }
    .csv()
}
