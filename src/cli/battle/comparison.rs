//! What `--check` found, for a person or a program.

use std::io::{self, Write};

use indicatif::HumanCount;
use parlor_battle::Comparison;
use parlor_support::text::quote_up_to;

use crate::cli::json::write_json;

const SHOWN_CHARACTERS: usize = 200;

pub fn write(comparison: &Comparison, json: bool, out: &mut impl Write) -> io::Result<()> {
    if json {
        return write_json(out, comparison);
    }
    match comparison {
        Comparison::Same { lines } => writeln!(out, "All {} lines agree.", HumanCount(*lines)),
        Comparison::Different {
            case,
            line,
            expected,
            found,
            explanation,
        } => {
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
    }
}

fn shown(line: &Option<String>) -> String {
    match line {
        Some(line) => quote_up_to(SHOWN_CHARACTERS, line),
        None => "the end of the output".to_owned(),
    }
}
