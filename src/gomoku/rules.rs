//! What two players agree on before a game: the board's size, and what wins.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use super::Colour;
use super::point::{self, Point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// White wins with five or more. Black needs exactly five, and loses by a [`Foul`](crate::Foul).
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    pub fn wins_with(self, colour: Colour, stones_in_a_row: usize) -> bool {
        match (self, colour) {
            (Self::Freestyle, _) | (Self::Renju, Colour::White) => stones_in_a_row >= 5,
            (Self::Standard, _) | (Self::Renju, Colour::Black) => stones_in_a_row == 5,
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        })
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        const CHOICES: &str = "choose freestyle (five or more), standard (exactly five) or renju";
        match name.to_ascii_lowercase().as_str() {
            "freestyle" => Ok(Self::Freestyle),
            "standard" => Ok(Self::Standard),
            "renju" => Ok(Self::Renju),
            "caro" => bail!("parlor does not play caro; {CHOICES}"),
            _ => bail!("there is no such rule; {CHOICES}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const SHORTEST_SIDE: u8 = 9;
    pub const LONGEST_SIDE: u8 = point::LONGEST_SIDE;

    pub fn new(width: i64, height: i64) -> Result<Self> {
        let (shortest, longest) = (Self::SHORTEST_SIDE, Self::LONGEST_SIDE);
        for side in [width, height] {
            ensure!(
                (shortest.into()..=longest.into()).contains(&side),
                "a board's side is {shortest} to {longest} points, not {side}"
            );
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    pub fn square(side: i64) -> Result<Self> {
        Self::new(side, side)
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x() < self.width && point.y() < self.height
    }

    pub fn centre(self) -> Point {
        Point::new((self.width / 2).into(), (self.height / 2).into()).expect("it is on the board")
    }

    /// Row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height.into())
            .flat_map(move |y| (0..self.width.into()).filter_map(move |x| Point::new(x, y)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 15,
            height: 15,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = parlor_support::text::fold(text);
        let (width, height) = text.split_once(['x', '×']).unwrap_or((&text, &text));
        let side = |side: &str| side.trim().parse().ok();
        let sides = side(width).zip(side(height));
        let (width, height) = sides.context("give a side such as 15, or two such as 20x15")?;
        Size::new(width, height)
    }
}
