//! What a comparison found, in words for the student.

use std::fmt;

use parlor_support::text::quote_up_to;

use super::check::Difference;
use super::printer::Ties;

const SHOWN_CHARACTERS: usize = 200;

/// For a right output that does not round as parlor was `asked` to.
pub fn note_on_ties(theirs: Ties, asked: Ties) -> Option<String> {
    let how = match theirs {
        _ if theirs == asked => return None,
        Ties::ToEven => "to 0.12, as printf does on Linux, where the course's data has 0.13",
        Ties::Up => "to 0.13, as the course's data does, where printf on Linux gives 0.12",
    };
    Some(format!(
        "Note: it rounds a morale of exactly 0.125 {how}.\nIf the judge refuses it, round such ties the other way."
    ))
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Difference {
            case,
            line,
            expected,
            found,
            explanation,
            rounding,
            ..
        } = self;
        if let Some(rounding) = rounding {
            let [expected, found] = [&rounding.expected, &rounding.found].map(|line| quoted(line));
            let rest = match self.is_only_rounding() {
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
}

fn shown(line: &Option<String>) -> String {
    line.as_deref()
        .map_or_else(|| "the end of the output".to_owned(), quoted)
}

pub fn quoted(line: &str) -> String {
    quote_up_to(SHOWN_CHARACTERS, line)
}
