//! What a stone on an empty cell would make in all four directions together.

use std::sync::LazyLock;

use super::pattern::{LINE_FOUL, PATTERNS, Pattern};
use crate::Rule;

/// The ways to choose four patterns when their order does not matter.
pub const SHAPES: usize = PATTERNS * (PATTERNS + 1) * (PATTERNS + 2) * (PATTERNS + 3) / 24;
/// Tables by shape have this many rows, so that no index needs checking.
pub const SHAPE_ROWS: usize = 1 << NUMBER_BITS;
const NUMBER_BITS: u32 = 12;
/// The network knows every suspect point by the number of four fives, which it is never asked about.
const SUSPECT_NUMBER: u16 = SHAPES as u16 - 1;

/// How hard a move forces the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Quiet,
    Three,
    DoubleThree,
    /// A four that starts nothing on another line.
    BareFour,
    /// In renju, a move of black's that is forbidden unless a three of it is false. It may be a four.
    Suspect,
    /// A four that a later four or three can build on.
    RichFour,
    FourThree,
    /// Two ways to make five: an open four, or two fours.
    OpenFour,
    Five,
}

/// Tables by threat have this many rows, for the same reason.
pub const THREAT_ROWS: usize = 1 << (u16::BITS - NUMBER_BITS);

/// A shape's number, with its threat above it. The default is that of a stone or a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

/// By four patterns, a nibble each.
pub type ShapeTable = [Shape; 1 << 16];

impl Shape {
    /// Black's, then white's.
    pub fn tables(rule: Rule) -> [&'static ShapeTable; 2] {
        static FREE: LazyLock<Box<ShapeTable>> = LazyLock::new(|| build_table(|_| false));
        static BOUND: LazyLock<Box<ShapeTable>> = LazyLock::new(|| build_table(is_suspect));
        [if rule == Rule::Renju { &BOUND } else { &FREE }, &FREE]
    }

    pub fn number(self) -> usize {
        usize::from(self.0) % SHAPE_ROWS
    }

    /// A [`Threat`], as an index.
    pub fn threat(self) -> usize {
        usize::from(self.0 >> NUMBER_BITS)
    }

    #[inline(always)]
    pub fn threats_differ(before: [Self; 2], after: [Self; 2]) -> bool {
        ((before[0].0 ^ after[0].0) | (before[1].0 ^ after[1].0)) >> NUMBER_BITS != 0
    }
}

/// Every shape's patterns, strongest first, in the order of the shapes' numbers.
pub fn all_shapes() -> impl Iterator<Item = [usize; 4]> {
    (0..PATTERNS).flat_map(|a| {
        (0..=a).flat_map(move |b| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
    })
}

fn build_table(is_suspect: fn([usize; 4]) -> bool) -> Box<ShapeTable> {
    let key = |patterns: [usize; 4]| patterns.iter().fold(0, |key, pattern| key << 4 | pattern);
    let mut table = Box::new([Shape::default(); 1 << 16]);
    for (number, patterns) in (0..).zip(all_shapes()) {
        table[key(patterns)] = match is_suspect(patterns) {
            true => Shape(SUSPECT_NUMBER | (Threat::Suspect as u16) << NUMBER_BITS),
            false => Shape(number | (threat_of(patterns) as u16) << NUMBER_BITS),
        };
    }
    for unsorted in 0..table.len() {
        let mut patterns = [0, 4, 8, 12].map(|shift| unsorted >> shift & 0xf);
        patterns.sort_unstable_by(|a, b| b.cmp(a));
        table[unsorted] = table[key(patterns)];
    }
    table
}

fn is_suspect(patterns: [usize; 4]) -> bool {
    use Pattern::*;

    let count = |from: Pattern, to: Pattern| {
        let kinds = from as usize..=to as usize;
        patterns.iter().filter(|it| kinds.contains(it)).count()
    };
    let is_double = count(Four, OpenFour) >= 2 || count(OpenThree, WideThree) >= 2;
    count(Five, Five) == 0 && (is_double || count(LINE_FOUL, LINE_FOUL) > 0)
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
