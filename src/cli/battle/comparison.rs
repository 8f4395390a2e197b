//! What `--check` found, for a person or a program.

use std::io::{self, Write};

use indicatif::HumanCount;
use parlor_battle::{Comparison, Difference, Ties};
use parlor_support::text::quote_up_to;

use crate::cli::json::write_json;

const SHOWN_CHARACTERS: usize = 200;

/// `asked` is the rounding that parlor's own output would have.
pub fn write(
    comparison: &Comparison,
    asked: Ties,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    if json {
        return write_json(out, comparison);
    }
    match comparison {
        Comparison::Same { lines, ties } => {
            writeln!(out, "All {} lines agree.", HumanCount(*lines))?;
            write_note_on_ties(ties.unwrap_or(asked), asked, out)
        }
        Comparison::Different(difference) => write_difference(difference, out),
    }
}

pub fn write_note_on_ties(theirs: Ties, asked: Ties, out: &mut impl Write) -> io::Result<()> {
    let how = match theirs {
        _ if theirs == asked => return Ok(()),
        Ties::ToEven => "to 0.12, as printf does on Linux, where the course's data has 0.13",
        Ties::Up => "to 0.13, as the course's data does, where printf on Linux gives 0.12",
    };
    writeln!(
        out,
        "Note: it rounds a morale of exactly 0.125 {how}.\nIf the judge refuses it, round such ties the other way."
    )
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
            true => "Nothing but such roundings differs.",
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
