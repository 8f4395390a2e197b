//! A crossing of the board's lines, and its name: `h8`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow};

/// Of any board.
pub const LONGEST_SIDE: u8 = 20;
/// Along a row, a column, and the two diagonals.
pub const DIRECTIONS: [(i64, i64); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// `x` runs along the width and `y` along the height, both from 0. It may lie off a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    x: u8,
    y: u8,
}

impl Point {
    /// `None` if no board is that large.
    pub fn new(x: i64, y: i64) -> Option<Self> {
        let fit = |value: i64| u8::try_from(value).ok().filter(|&v| v < LONGEST_SIDE);
        Some(Self {
            x: fit(x)?,
            y: fit(y)?,
        })
    }

    pub fn x(self) -> u8 {
        self.x
    }

    pub fn y(self) -> u8 {
        self.y
    }

    pub fn shifted(self, dx: i64, dy: i64) -> Option<Self> {
        Self::new(i64::from(self.x) + dx, i64::from(self.y) + dy)
    }
}

/// As in `h8 h9 i8`.
pub fn listed(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(Point::to_string)).join(" ")
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.x), self.y + 1)
    }
}

impl FromStr for Point {
    type Err = Error;

    /// A column's letter, in which `i` is not skipped, then a row from 1.
    fn from_str(name: &str) -> Result<Self> {
        let read = || {
            let (letter, row) = name.split_at_checked(1)?;
            let column = i64::from(letter.as_bytes()[0].to_ascii_lowercase()) - i64::from(b'a');
            let is_plain = row.bytes().all(|byte| byte.is_ascii_digit());
            Self::new(column, row.parse::<i64>().ok().filter(|_| is_plain)? - 1)
        };
        read().ok_or_else(|| {
            let quoted = parlor_support::text::quote(name);
            anyhow!("{quoted} is not a point; give a column and a row, such as h8")
        })
    }
}
