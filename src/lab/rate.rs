//! A clock's rate, as people write it.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use parlor_support::text;
use serde::{Deserialize, Serialize};

const UNITS: [(&str, u64); 4] = [
    ("GHz", 1_000_000_000),
    ("MHz", 1_000_000),
    ("kHz", 1_000),
    ("Hz", 1),
];
const FASTEST: f64 = 1e9;

/// Whole hertz, from 1 Hz to 1 GHz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rate(u64);

impl Rate {
    pub const USUAL: Self = Self(50_000_000);

    pub fn hertz(self) -> u64 {
        self.0
    }
}

impl FromStr for Rate {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let folded = text::fold(written).replace([' ', '_'], "");
        let amount = folded.strip_suffix("hz").unwrap_or(&folded);
        let prefixes = [('g', 1e9), ('m', 1e6), ('k', 1e3)].into_iter();
        let (number, scale) = (prefixes)
            .filter_map(|(prefix, scale)| Some((amount.strip_suffix(prefix)?, scale)))
            .next()
            .unwrap_or((amount, 1.0));
        let hertz = number.parse::<f64>().ok().map(|number| number * scale);
        let is_whole = |hertz: &f64| (hertz - hertz.round()).abs() < 1e-3;
        let hertz = hertz.filter(|hertz| (1.0..=FASTEST).contains(hertz) && is_whole(hertz));
        let hertz = hertz.context("give a rate in whole hertz from 1Hz to 1GHz, such as 50MHz")?;
        Ok(Self(hertz.round() as u64))
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        let mut units = UNITS.into_iter();
        let (unit, scale) = units.find(|unit| unit.1 <= self.0).unwrap_or(UNITS[3]);
        write!(to, "{}{unit}", self.0 as f64 / scale as f64)
    }
}

impl TryFrom<String> for Rate {
    type Error = Error;

    fn try_from(written: String) -> Result<Self> {
        written.parse()
    }
}

impl From<Rate> for String {
    fn from(rate: Rate) -> Self {
        rate.to_string()
    }
}

/// `50MHz` for the main clock, or `port=1Hz`.
#[derive(Clone, Debug)]
pub struct ClockOption {
    pub port: Option<String>,
    pub rate: Rate,
}

impl FromStr for ClockOption {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self> {
        let (port, rate) = match written.rsplit_once(['=', '＝']) {
            Some((port, rate)) => (Some(port.trim().to_owned()), rate),
            None => (None, written),
        };
        let rate = rate.parse()?;
        Ok(Self { port, rate })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_are_read_as_typed_and_written_in_the_unit_that_suits() {
        for (typed, written) in [
            ("50MHz", "50MHz"),
            ("５０ mhz", "50MHz"),
            ("11.0592M", "11.0592MHz"),
            ("32768", "32.768kHz"),
            ("1e9", "1GHz"),
            ("1Hz", "1Hz"),
        ] {
            assert_eq!(typed.parse::<Rate>().unwrap().to_string(), written);
        }
        for typed in ["", "0", "-1", "0.5Hz", "1.5", "2GHz", "nan", "fast"] {
            assert!(typed.parse::<Rate>().is_err(), "{typed}");
        }
    }
}
