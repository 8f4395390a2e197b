//! Times and pitches as they are written, read exactly.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use parlor_hdl::spec::time::{Cycles, NANOS_PER_CYCLE, cycles, duration};

use super::words::{Words, look_up, names, quote};

pub const LONGEST_RUN: Cycles = cycles(Duration::from_secs(2 * 60 * 60));

/// Each unit with its power of ten. Folding turns the micro sign into the Greek letter.
const TIME_UNITS: [(&str, usize); 5] = [("ns", 0), ("us", 3), ("μs", 3), ("ms", 6), ("s", 9)];
const PITCH_UNITS: [(&str, usize); 2] = [("hz", 0), ("khz", 3)];
const CLOCK_UNITS: [(&str, usize); 5] = [("hz", 0), ("khz", 3), ("k", 3), ("mhz", 6), ("m", 6)];

/// Takes a line's time, if it has one: from power-up, or with `+` from the line before.
pub fn moment(words: &mut Words<'_>, previous: Cycles) -> Result<Cycles> {
    let is_time = |word: &str| word.starts_with(|first: char| "+-.0123456789".contains(first));
    let Some(word) = words.next_as(|word| is_time(word).then(|| word.to_owned())) else {
        return Ok(previous);
    };
    let at = match word.strip_prefix('+') {
        Some("") => previous + length(words)?,
        Some(offset) => previous + time(offset, words)?,
        None => time(&word, words)?,
    };
    ensure!(
        at >= previous,
        "time goes backwards, from {} to {}; put the lines in order, or write + before a time \
         that counts from the line above",
        seconds(previous),
        seconds(at)
    );
    within_run(at)
}

/// Reads a time that stands alone, such as an option's value, as a scenario would.
pub fn parse_time(text: &str) -> Result<Cycles> {
    let mut words = Words::new(text);
    let time = length(&mut words)?;
    ensure!(words.peek().is_none(), "{} is not a time", quote(text));
    Ok(time)
}

/// Reads a clock's frequency, such as `12MHz`, `32.768 kHz` or `50_000_000`, in hertz.
pub fn parse_hertz(text: &str) -> Result<u64> {
    let mut words = Words::new(text);
    let word = words.next().unwrap_or_default().replace('_', "");
    quantity(&word, &mut words, &CLOCK_UNITS)
        .filter(|hertz| hertz.is_exact)
        .map(|hertz| hertz.whole)
        .or_else(|| word.parse().ok())
        .filter(|_| words.peek().is_none())
        .ok_or_else(|| anyhow!("write a whole number of hertz, such as 10kHz, 12MHz or 25.175MHz"))
}

/// Takes a length of time.
pub fn length(words: &mut Words<'_>) -> Result<Cycles> {
    match words.next() {
        Some(word) => time(&word, words),
        None => bail!("a time is missing, such as 50ms"),
    }
}

/// Takes a pitch, in hertz.
pub fn pitch(words: &mut Words<'_>) -> Result<u32> {
    let advice = "write a whole number of hertz, such as 500Hz or 2kHz";
    let word = words
        .next()
        .ok_or_else(|| anyhow!("the line ends before its pitch; {advice}"))?;
    quantity(&word, words, &PITCH_UNITS)
        .and_then(|hertz| u32::try_from(hertz.whole).ok().filter(|_| hertz.is_exact))
        .filter(|&hertz| hertz > 0)
        .ok_or_else(|| anyhow!("{} is not a pitch; {advice}", quote(&word)))
}

pub fn within_run(at: Cycles) -> Result<Cycles> {
    ensure!(
        at <= LONGEST_RUN,
        "this is past the longest run, which is {} s",
        duration(LONGEST_RUN).as_secs()
    );
    Ok(at)
}

/// A moment in seconds, to the cycle.
pub fn seconds(at: Cycles) -> String {
    let time = duration(at);
    format!("{}.{:08} s", time.as_secs(), time.subsec_nanos() / 10)
}

fn time(word: &str, words: &mut Words<'_>) -> Result<Cycles> {
    ensure!(
        !word.starts_with('-'),
        "time goes backwards: {} is negative",
        quote(word)
    );
    let Some(nanos) = quantity(word, words, &TIME_UNITS) else {
        bail!(
            "{} is not a time; write a number such as 20 or 1.5, and one of: {}",
            quote(word),
            names(&TIME_UNITS).join(", ")
        );
    };
    let time = within_run(nanos.whole / NANOS_PER_CYCLE)?;
    ensure!(
        nanos.is_exact && nanos.whole % NANOS_PER_CYCLE == 0,
        "{} falls between clock cycles; use a multiple of {NANOS_PER_CYCLE} ns",
        quote(word)
    );
    Ok(time)
}

/// A count of the smallest unit. It saturates instead of overflowing.
struct Quantity {
    whole: u64,
    is_exact: bool,
}

/// Reads a decimal number. Its unit ends `word` or is the next word; only 0 needs none.
fn quantity(word: &str, words: &mut Words<'_>, units: &[(&str, usize)]) -> Option<Quantity> {
    let unit = word.trim_start_matches(|found: char| found.is_ascii_digit() || found == '.');
    let number = &word[..word.len() - unit.len()];
    let power = match unit {
        "" => words
            .next_as(|unit| look_up(unit, units))
            .or((number == "0").then_some(0))?,
        unit => look_up(unit, units)?,
    };
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if fraction.contains('.') || (whole.is_empty() && fraction.is_empty()) {
        return None;
    }
    let (kept, dropped) = fraction.split_at(power.min(fraction.len()));
    Some(Quantity {
        whole: format!("0{whole}{kept:0<power$}")
            .parse()
            .unwrap_or(u64::MAX),
        is_exact: dropped.bytes().all(|digit| digit == b'0'),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn clock_is_read_as_people_write_it_or_refused() {
        for text in [
            "12MHz",
            "12 mhz",
            "12M",
            "12000000",
            "12_000_000",
            "12000.0kHz",
            "１２ＭＨｚ",
        ] {
            assert_eq!(parse_hertz(text).unwrap(), 12_000_000, "{text}");
        }
        for text in [
            "", "MHz", "12,5MHz", "-1Hz", "0.5Hz", "12 MHz 3", "12 000", "12ms",
        ] {
            assert!(parse_hertz(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(parlor_testing::seeded::cases(1000))]

        #[test]
        fn any_time_is_refused_or_reads_back_as_it_is_shown(
            text in "[-+]?[0-9９]{0,4}(\\.[0-9]{0,9}|[0-9.]{20})? ?(ns|µs|ms|S|\\PC{0,2})"
        ) {
            if let Ok(time) = parse_time(&text) {
                prop_assert_eq!(parse_time(&seconds(time)).unwrap(), time);
            }
        }
    }
}
