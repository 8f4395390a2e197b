//! The report as text.

use parlor_link::selftest::{Report, Verdict};

use crate::cli::table;

pub fn text(report: &Report) -> String {
    let board = match (&report.port, report.simulated) {
        (_, true) => "VIRTUAL: a simulation, not a real board",
        (Some(port), _) => port,
        (None, _) => "none found",
    };
    let protocol = (report.protocol).map_or("no answer".to_owned(), |number| number.to_string());
    let facts = [
        ["Version", report.version],
        ["System", &report.os],
        ["Port", board],
        ["Protocol", &protocol],
    ];
    let mut text = format!("parlor selftest\n{}\n", table::plain(facts, |_| false));

    let mut rows = Vec::new();
    for entry in &report.checks {
        let found = &entry.finding;
        if found.verdict != Verdict::NotReached {
            let (check, verdict) = (entry.check.to_string(), found.verdict.to_string());
            rows.push([check, verdict, found.detail.clone()]);
        }
        let advice = found.advice.clone();
        rows.extend(advice.map(|advice| [String::new(), String::new(), advice]));
    }
    text += &table::plain(rows, |_| false);
    if let Some(reason) = &report.stopped {
        text += &format!("\nStopped early: {reason}.");
    }
    format!("{text}\n{}.\n", tally(report))
}

/// As in "25 passed, 2 failed".
pub fn tally(report: &Report) -> String {
    use Verdict::{Failed, NotReached, Passed, Skipped};
    let counts = [Passed, Failed, Skipped, NotReached].map(|it| (report.count(it), it));
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let words = counts.map(|(count, verdict)| format!("{count} {verdict}").to_lowercase());
    Vec::from_iter(words).join(", ")
}
