//! What a stone on an empty cell would make along one line, by table.
//!
//! A line holds two bits a cell. Each pattern is defined by the patterns that one more stone
//! could turn it into, so the table follows from the rule of what wins.

use std::sync::LazyLock;

use crate::{Colour, Rule};

pub const BLACK_STONE: u64 = 0b01;
pub const WHITE_STONE: u64 = 0b10;
pub const WALL: u64 = 0b11;
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// An open pattern grows into an open four if left alone, and a blocked one into a plain four.
/// A wide one has more ways to grow than its namesake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Dead,
    BlockedOne,
    OpenOne,
    WideOne,
    BlockedTwo,
    WideBlockedTwo,
    OpenTwo,
    WideTwo,
    WidestTwo,
    BlockedThree,
    WideBlockedThree,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

pub const PATTERNS: usize = Pattern::Five as usize + 1;
/// In renju, black's overline or two fours in one line. All sixteen codes are taken, so it has
/// that of the slightest pattern, which black then counts as dead.
pub const LINE_FOUL: Pattern = Pattern::BlockedOne;

pub struct PatternTable {
    /// How far a stone matters: unless the rule is freestyle, a sixth stone spoils a five.
    pub reach: u32,
    /// By the cells on either side. Black's pattern is the low half of a byte.
    both_colours: Vec<u8>,
}

impl PatternTable {
    pub fn of(rule: Rule) -> &'static Self {
        static FREESTYLE: LazyLock<PatternTable> =
            LazyLock::new(|| PatternTable::new(Rule::Freestyle, 4));
        static STANDARD: LazyLock<PatternTable> =
            LazyLock::new(|| PatternTable::new(Rule::Standard, 5));
        static RENJU: LazyLock<PatternTable> = LazyLock::new(|| PatternTable::new(Rule::Renju, 5));
        match rule {
            Rule::Renju => &RENJU,
            Rule::Freestyle => &FREESTYLE,
            Rule::Standard => &STANDARD,
        }
    }

    fn new(rule: Rule, reach: u32) -> Self {
        let keys = 1 << (4 * reach);
        let classifier = |colour: Colour| Classifier {
            rule,
            colour,
            reach,
            known: vec![None; keys],
        };
        // Only renju treats the colours differently.
        let mut classifiers = [Colour::White, Colour::Black].map(classifier);
        let of_black = usize::from(rule == Rule::Renju);
        let both = |key: u64| {
            let (black, white) = (key & LOW_BITS, key >> 1 & LOW_BITS);
            let for_black = classifiers[of_black].classify(black & !white, white);
            let for_white = classifiers[0].classify(white & !black, black);
            for_black as u8 | (for_white as u8) << 4
        };
        Self {
            reach,
            both_colours: (0..keys as u64).map(both).collect(),
        }
    }

    /// The patterns at the cell that starts at `bit`: black's in bits 0 to 3, white's in 16 to 19.
    #[inline(always)]
    pub fn at(&self, line: u64, bit: u32) -> u32 {
        let side = 2 * self.reach;
        let mask = (1 << side) - 1;
        let window = line >> (bit - side);
        let key = window & mask | window >> 2 & mask << side;
        let both = u32::from(self.both_colours[key as usize]);
        (both | both << 12) & 0x000f_000f
    }
}

struct Classifier {
    rule: Rule,
    colour: Colour,
    reach: u32,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    /// Both masks use every other bit, and leave out the middle cell, which is ours.
    #[inline(always)]
    fn classify(&mut self, ours: u64, blocked: u64) -> Pattern {
        let key = (ours | blocked << 1) as usize;
        let pattern = self.known[key].unwrap_or_else(|| self.work_out(ours, blocked));
        self.known[key] = Some(pattern);
        pattern
    }

    #[cold]
    fn work_out(&mut self, ours: u64, blocked: u64) -> Pattern {
        let is_ours = |cell: &u32| ours >> (2 * cell) & 1 == 1;
        let before = (0..self.reach).rev().take_while(is_ours).count();
        let after = (self.reach..2 * self.reach).take_while(is_ours).count();
        let run = before + 1 + after;
        if self.rule.wins_with(self.colour, run) {
            return Pattern::Five;
        }
        let pattern = self.by_growth(ours, blocked);
        match pattern {
            _ if (self.rule, self.colour) != (Rule::Renju, Colour::Black) => pattern,
            _ if run > 5 => LINE_FOUL,
            Pattern::OpenFour if run < 4 => LINE_FOUL,
            LINE_FOUL => Pattern::Dead,
            _ => pattern,
        }
    }

    fn by_growth(&mut self, ours: u64, blocked: u64) -> Pattern {
        use Pattern::*;

        let mut ways = [0; PATTERNS];
        for stone in (0..2 * self.reach).map(|cell| 1 << (2 * cell)) {
            if (ours | blocked) & stone == 0 {
                ways[self.classify(ours | stone, blocked) as usize] += 1;
            }
        }
        // What the next stone can make, in at least how many ways, and what that makes this.
        const GROWTH: [(Pattern, Pattern, u32, Pattern); 14] = [
            (Five, Five, 2, OpenFour),
            (Five, Five, 1, Four),
            (OpenFour, OpenFour, 2, WideThree),
            (OpenFour, OpenFour, 1, OpenThree),
            (Four, Four, 3, WideBlockedThree),
            (Four, Four, 1, BlockedThree),
            (OpenThree, WideThree, 4, WidestTwo),
            (OpenThree, WideThree, 3, WideTwo),
            (OpenThree, WideThree, 1, OpenTwo),
            (BlockedThree, WideBlockedThree, 4, WideBlockedTwo),
            (BlockedThree, WideBlockedThree, 1, BlockedTwo),
            (OpenTwo, WidestTwo, 5, WideOne),
            (OpenTwo, WidestTwo, 1, OpenOne),
            (BlockedTwo, WideBlockedTwo, 1, BlockedOne),
        ];
        let fits = |&(from, to, least, _): &(Pattern, Pattern, u32, Pattern)| {
            ways[from as usize..=to as usize].iter().sum::<u32>() >= least
        };
        GROWTH.into_iter().find(fits).map_or(Dead, |row| row.3)
    }
}
