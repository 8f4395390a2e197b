//! What a stone on an empty cell would make in all four directions together.

use std::sync::LazyLock;

use super::pattern::{PATTERNS, Pattern};

/// The ways to choose four patterns when their order does not matter.
pub const SHAPES: usize = PATTERNS * (PATTERNS + 1) * (PATTERNS + 2) * (PATTERNS + 3) / 24;
/// Tables by shape have this many rows, so that no index needs checking.
pub const SHAPE_ROWS: usize = 1 << NUMBER_BITS;
const NUMBER_BITS: u32 = 12;

/// How hard a move forces the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Quiet,
    Three,
    DoubleThree,
    /// A four that starts nothing on another line.
    BareFour,
    /// A four that a later four or three can build on.
    RichFour,
    FourThree,
    /// Two ways to make five: an open four, or two fours.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

/// A shape's number, with its threat above it. The default is that of a stone or a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

/// By four patterns, a nibble each.
pub type ShapeTable = [Shape; 1 << 16];

impl Shape {
    pub fn table() -> &'static ShapeTable {
        static TABLE: LazyLock<Box<ShapeTable>> = LazyLock::new(build_table);
        &TABLE
    }

    pub fn number(self) -> usize {
        usize::from(self.0) % SHAPE_ROWS
    }

    /// A [`Threat`], as an index.
    pub fn threat(self) -> usize {
        usize::from(self.0 >> NUMBER_BITS) % THREATS
    }

    /// Not zero if the threats differ.
    pub fn threat_difference(self, other: Self) -> u16 {
        (self.0 ^ other.0) >> NUMBER_BITS
    }
}

/// Every shape's patterns, strongest first, in the order of the shapes' numbers.
pub fn all_shapes() -> impl Iterator<Item = [usize; 4]> {
    (0..PATTERNS).flat_map(|a| {
        (0..=a).flat_map(move |b| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
    })
}

fn build_table() -> Box<ShapeTable> {
    let key = |patterns: [usize; 4]| patterns.iter().fold(0, |key, pattern| key << 4 | pattern);
    let mut table = Box::new([Shape::default(); 1 << 16]);
    for (number, patterns) in (0..).zip(all_shapes()) {
        table[key(patterns)] = Shape(number | (threat_of(patterns) as u16) << NUMBER_BITS);
    }
    for unsorted in 0..table.len() {
        let mut patterns = [0, 4, 8, 12].map(|shift| unsorted >> shift & 0xf);
        patterns.sort_unstable_by(|a, b| b.cmp(a));
        table[unsorted] = table[key(patterns)];
    }
    table
}

fn threat_of([best, second, ..]: [usize; 4]) -> Threat {
    use Pattern::*;

    const LEAST: [(Pattern, Pattern, Threat); 8] = [
        (Five, Dead, Threat::Five),
        (OpenFour, Dead, Threat::OpenFour),
        (Four, Four, Threat::OpenFour),
        (Four, OpenThree, Threat::FourThree),
        (Four, OpenTwo, Threat::RichFour),
        (Four, Dead, Threat::BareFour),
        (OpenThree, OpenThree, Threat::DoubleThree),
        (OpenThree, Dead, Threat::Three),
    ];
    let mut rows = LEAST.into_iter();
    let row = rows.find(|row| best >= row.0 as usize && second >= row.1 as usize);
    row.map_or(Threat::Quiet, |row| row.2)
}
