//! The games, and their names.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

const MOST_DIGITS: usize = 32;
const KAYLES: [u8; 3] = [0, 7, 7];
const DAWSON: [u8; 4] = [0, 1, 3, 7];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Wythoff,
    Fibonacci,
    Staircase,
    /// A move takes from up to this many heaps.
    Moore(u64),
    Octal(Code),
}

/// A digit for each take from 0 up. Its bits say whether that take may leave no heap, one or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(Vec<u8>);

impl Code {
    pub fn allows(&self, take: u64, heaps_left: u32) -> bool {
        let digit = usize::try_from(take).ok().and_then(|take| self.0.get(take));
        digit.is_some_and(|digit| digit >> heaps_left & 1 == 1)
    }

    pub fn largest_take(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    pub fn is_kayles(&self) -> bool {
        self.0 == KAYLES
    }

    /// Whether a take never splits a heap, and is allowed whatever it leaves.
    pub fn is_subtraction(&self) -> bool {
        self.0.iter().all(|digit| matches!(digit, 0 | 3))
    }
}

impl FromStr for Game {
    type Err = Error;

    /// `name` is in lower case.
    fn from_str(name: &str) -> Result<Self> {
        Ok(match name {
            "wythoff" => Self::Wythoff,
            "fibonacci" => Self::Fibonacci,
            "staircase" => Self::Staircase,
            "kayles" => Self::Octal(Code(KAYLES.into())),
            "dawson" => Self::Octal(Code(DAWSON.into())),
            _ if name.starts_with("moore") => {
                let heaps = name
                    .strip_prefix("moore:")
                    .and_then(|it| it.trim().parse().ok());
                let heaps = heaps.filter(|&heaps| heaps > 0);
                Self::Moore(
                    heaps.context("say from how many heaps a move may take, as in moore:2")?,
                )
            }
            _ if name.starts_with(|it: char| it.is_ascii_digit() || it == '.') => {
                Self::Octal(code(name)?)
            }
            _ => bail!(
                "choose wythoff, fibonacci, staircase, moore:K, kayles, dawson, or an octal code such as 0.77"
            ),
        })
    }
}

fn code(text: &str) -> Result<Code> {
    let (whole, fraction) = text
        .split_once(['.', '·'])
        .context("an octal code has a point, as in 0.77")?;
    let first = match whole {
        "" | "0" => 0,
        "4" => 4,
        _ => bail!("an octal code starts with 0, or with 4 if a heap may be split without a take"),
    };
    let digit = |digit: char| digit.to_digit(8).map(|digit| digit as u8);
    let digits: Option<Vec<u8>> = fraction.trim_end_matches('0').chars().map(digit).collect();
    let digits = digits.context("an octal code's digits are 0 to 7")?;
    ensure!(
        digits.len() <= MOST_DIGITS,
        "an octal code may have {MOST_DIGITS} digits"
    );
    ensure!(first != 0 || !digits.is_empty(), "that code allows no move");
    Ok(Code([vec![first], digits].concat()))
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wythoff => formatter.write_str("wythoff"),
            Self::Fibonacci => formatter.write_str("fibonacci"),
            Self::Staircase => formatter.write_str("staircase"),
            Self::Moore(heaps) => write!(formatter, "moore:{heaps}"),
            Self::Octal(Code(digits)) => {
                let fraction = String::from_iter(digits[1..].iter().map(u8::to_string));
                write!(formatter, "{}.{fraction}", digits[0])
            }
        }
    }
}
