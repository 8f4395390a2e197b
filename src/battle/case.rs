//! The judge's input.

use std::io::{self, BufRead, Write};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use parlor_support::text::numbers::Input;

use super::kind::Kind;

pub const MOST_CASES: u32 = 100_000;
pub const MOST_CITIES: i32 = 20;
pub const LAST_MINUTE: i32 = 5000;
pub const MOST_ELEMENTS: i32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub elements: i32,
    pub cities: usize,
    pub arrow_damage: i32,
    pub loyalty_loss: i32,
    pub last_minute: u32,
    /// By `Kind`.
    pub healths: [i32; 5],
    pub forces: [i32; 5],
}

/// Reads to the end, so that bad input is refused before anything is printed.
pub fn read_cases(source: impl BufRead) -> Result<Vec<Case>> {
    let input = &mut Input::new(source);
    let count = field(input, "the number of cases", 0..=MOST_CASES as i32)?;
    let case = |number: i32| read_case(input).with_context(|| format!("case {number} of {count}"));
    let cases = (1..=count).map(case).collect::<Result<Vec<Case>>>()?;
    ensure!(
        matches!(input.number(), Ok(None)),
        "line {}: the input goes on after the last case; its number of cases is {count}",
        input.line()
    );
    Ok(cases)
}

fn read_case(input: &mut Input<impl BufRead>) -> Result<Case> {
    Ok(Case {
        elements: field(input, "M (the elements)", 0..=MOST_ELEMENTS)?,
        cities: field(input, "N (the cities)", 1..=MOST_CITIES)? as usize,
        arrow_damage: field(input, "R (the arrow's damage)", 0..=i32::MAX)?,
        loyalty_loss: field(input, "K (the loss of loyalty)", 0..=i32::MAX)?,
        last_minute: field(input, "T (the last minute)", 0..=LAST_MINUTE)? as u32,
        healths: by_kind(input, "health")?,
        forces: by_kind(input, "force")?,
    })
}

fn by_kind(input: &mut Input<impl BufRead>, quality: &str) -> Result<[i32; 5]> {
    let mut values = [0; 5];
    for (value, kind) in values.iter_mut().zip(Kind::ALL) {
        let name = format!("the {}'s {quality}", kind.name());
        *value = field(input, &name, 1..=MOST_ELEMENTS)?;
    }
    Ok(values)
}

fn field(input: &mut Input<impl BufRead>, name: &str, range: RangeInclusive<i32>) -> Result<i32> {
    let mut read = || {
        let number = input.number()?.context("the input ends too soon")?;
        let (line, least, most) = (input.line(), range.start(), range.end());
        let value = i32::try_from(number)
            .ok()
            .filter(|value| range.contains(value));
        value.with_context(|| format!("line {line}: {number} is not from {least} to {most}"))
    };
    read().with_context(|| name.to_owned())
}

pub fn write_cases(cases: &[Case], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", cases.len())?;
    for case in cases {
        writeln!(
            out,
            "{} {} {} {} {}",
            case.elements, case.cities, case.arrow_damage, case.loyalty_loss, case.last_minute
        )?;
        for row in [case.healths, case.forces] {
            writeln!(out, "{}", row.map(|value| value.to_string()).join(" "))?;
        }
    }
    Ok(())
}
