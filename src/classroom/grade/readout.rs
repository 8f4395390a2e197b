//! The four digits, as a person reads them.

use std::fmt;

use parlor_hdl::spec::glyph;

pub const SEAT: usize = 3;
/// Other decoders' shapes: 6 and 9 without tails, 7 with one, and 1 on the left.
const VARIANTS: [(u8, char); 4] = [(0x7c, '6'), (0x67, '9'), (0x27, '7'), (0x30, '1')];

/// The segments of each digit from the right, without the points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Readout(pub [u8; 4]);

impl Readout {
    /// The number in the left digit.
    pub fn seat(self) -> Option<u8> {
        number(self.0[SEAT])
    }

    /// The number in the two right digits. A leading zero may be dark.
    pub fn seconds(self) -> Option<u8> {
        let [ones, tens] = self.timer();
        Some(10 * number(tens).or((tens == 0).then_some(0))? + number(ones)?)
    }

    /// The shapes of those two, whether or not they are a number.
    pub fn timer(self) -> [u8; 2] {
        [self.0[0], self.0[1]]
    }
}

fn character(shape: u8) -> char {
    let variant = VARIANTS.iter().find(|&&(known, _)| known == shape);
    variant.map_or_else(|| glyph::read(shape), |&(_, digit)| digit)
}

fn number(shape: u8) -> Option<u8> {
    character(shape).to_digit(10).map(|digit| digit as u8)
}

/// With `_` for a dark digit, and `?` for a shape that is no character.
impl fmt::Display for Readout {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.0.into_iter().rev().map(character).collect();
        write!(out, "{}", text.replace(' ', "_"))
    }
}
