//! What `--check` found, for a person or a program.

use std::io::{self, Write};

use indicatif::HumanCount;
use parlor_battle::{Comparison, Difference};
use parlor_support::text::quote_up_to;

use crate::cli::json::write_json;

const SHOWN_CHARACTERS: usize = 200;

pub fn write(comparison: &Comparison, json: bool, out: &mut impl Write) -> io::Result<()> {
    if json {
        return write_json(out, comparison);
    }
    match comparison {
        Comparison::Same { lines } => writeln!(out, "All {} lines agree.", HumanCount(*lines)),
        Comparison::Different(difference) => write_difference(difference, out),
    }
}

pub fn write_difference(difference: &Difference, out: &mut impl Write) -> io::Result<()> {
    let Difference {
        case,
        line,
        expected,
        found,
        explanation,
        rounding,
        ..
    } = difference;
    if let Some(rounding) = rounding {
        let [expected, found] =
            [&rounding.expected, &rounding.found].map(|line| quote_up_to(SHOWN_CHARACTERS, line));
        let rest = match difference.is_only_rounding() {
            true => {
                "Nothing but such roundings differs. If yours come from printf, try --ties-to-even."
            }
            false => "Such roundings are passed over.",
        };
        writeln!(
            out,
            "A morale is rounded another way at line {}: {found} for {expected}.\n{rest}\n",
            rounding.line
        )?;
    }
    writeln!(out, "Line {line} differs, in case {case}.")?;
    writeln!(out, "  expected  {}", shown(expected))?;
    writeln!(out, "  found     {}", shown(found))?;
    if !explanation.state.is_empty() {
        writeln!(out, "\n{}", explanation.state.join("\n"))?;
    }
    for rule in &explanation.rules {
        writeln!(
            out,
            "\n{}\n  {}",
            rule.name,
            rule.text.replace('\n', "\n  ")
        )?;
    }
    Ok(())
}

fn shown(line: &Option<String>) -> String {
    match line {
        Some(line) => quote_up_to(SHOWN_CHARACTERS, line),
        None => "the end of the output".to_owned(),
    }
}
