//! The position under search. A move updates the shapes of the cells in line with it, and no more.

use super::cell::{CELLS, Cell, CellSet};
use super::pattern::{BLACK_STONE, LINE_FOUL, LOW_BITS, Pattern, PatternTable, WALL, WHITE_STONE};
use super::shape::{Shape, ShapeTable, THREAT_ROWS, Threat};
use crate::renju::{self, Content};
use crate::{Colour, Game, Rules, Size};

/// Cells of wall at the low end of each line, so that every cell has a whole window.
const MARGIN: u32 = 5;
const WHITE_TO_MOVE: u64 = 0x6a09_e667_f3bc_c909;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Crossing {
    /// A nibble for each direction, black's four below white's.
    patterns: u32,
    shapes: [Shape; 2],
}

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    before: Crossing,
}

struct Turn {
    cell: Cell,
    colour: Colour,
    first_change: usize,
    /// The neighbourhoods of all stones so far.
    near: CellSet,
}

pub struct Board {
    pattern_table: &'static PatternTable,
    shape_tables: [&'static ShapeTable; 2],
    lines: [[u64; 64]; 4],
    crossings: [Crossing; CELLS],
    threats: [[CellSet; THREAT_ROWS]; 2],
    threat_counts: [[u16; THREAT_ROWS]; 2],
    empty: CellSet,
    rules: Rules,
    turns: Vec<Turn>,
    changes: Vec<Change>,
    to_move: Colour,
    hash: u64,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let (width, height) = (rules.size.width(), rules.size.height());
        let mut board = Self {
            pattern_table: PatternTable::of(rules.rule),
            shape_tables: Shape::tables(rules.rule),
            lines: [[u64::MAX; 64]; 4],
            crossings: [Crossing::default(); CELLS],
            threats: Default::default(),
            threat_counts: Default::default(),
            empty: rules.size.points().map(Cell::from).collect(),
            rules,
            turns: Vec::new(),
            changes: Vec::new(),
            to_move: Colour::Black,
            hash: scramble(u64::from_le_bytes([
                0,
                0,
                0,
                0,
                1,
                width,
                height,
                rules.rule as u8,
            ])),
        };
        for cell in board.empty {
            board.toggle_on_lines(cell, WALL);
        }
        board.read_every_shape();
        for (point, colour) in game.stones() {
            board.give_turn_to(colour);
            board.play(point.into());
        }
        board.give_turn_to(game.to_move());
        board
    }

    /// Only its shapes are of use: they owe nothing to the updates that moves make.
    #[cfg(test)]
    pub fn from_scratch(game: &Game) -> Self {
        let mut board = Self::new(&Game::new(game.rules()));
        for (point, colour) in game.stones() {
            board.toggle_stone(point.into(), colour);
        }
        board.read_every_shape();
        board
    }

    pub fn play(&mut self, cell: Cell) {
        let colour = self.to_move;
        let near = self.near() | *cell.neighbourhood();
        self.turns.push(Turn {
            cell,
            colour,
            first_change: self.changes.len(),
            near,
        });
        self.toggle_stone(cell, colour);
        self.pass();
        self.change(cell, Crossing::default());
        for direction in 0..4 {
            self.update_line(cell, direction);
        }
    }

    pub fn undo(&mut self) {
        let turn = self.turns.pop().expect("a move was played");
        for index in turn.first_change..self.changes.len() {
            let Change { cell, before } = self.changes[index];
            self.replace(cell, before);
        }
        self.changes.truncate(turn.first_change);
        self.toggle_stone(turn.cell, turn.colour);
        self.give_turn_to(turn.colour);
    }

    /// Hands over the turn. A second call takes that back.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.hash ^= WHITE_TO_MOVE;
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How far along a line a stone changes shapes.
    pub fn reach(&self) -> u32 {
        self.pattern_table.reach
    }

    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// Of the rules, the stones and the side to move.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.hash ^ WHITE_TO_MOVE ^ key(cell, self.to_move)
    }

    pub fn stone_count(&self) -> usize {
        self.turns.len()
    }

    pub fn is_full(&self) -> bool {
        self.turns.len() == self.rules.size.area()
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn is_empty_at(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    /// The empty cells near a stone.
    pub fn candidates(&self) -> CellSet {
        self.near() & self.empty
    }

    /// The latest move is 1 ago.
    pub fn played(&self, moves_ago: usize) -> Option<Cell> {
        let turn = self.turns.len().checked_sub(moves_ago)?;
        Some(self.turns[turn].cell)
    }

    /// The stone of that number, from 0.
    pub fn stone(&self, number: usize) -> (Cell, Colour) {
        (self.turns[number].cell, self.turns[number].colour)
    }

    pub fn shape(&self, colour: Colour, cell: Cell) -> Shape {
        self.crossings[cell.index()].shapes[colour as usize]
    }

    pub fn count(&self, colour: Colour, threat: Threat) -> u16 {
        self.threat_counts[colour as usize][threat as usize]
    }

    pub fn has_at_least(&self, colour: Colour, threat: Threat) -> bool {
        let counts = &self.threat_counts[colour as usize][threat as usize..=Threat::Five as usize];
        counts.iter().fold(0, |any, count| any | count) != 0
    }

    pub fn cells(&self, colour: Colour, threat: Threat) -> &CellSet {
        &self.threats[colour as usize][threat as usize]
    }

    pub fn makes_four(&self, colour: Colour, cell: Cell, direction: usize) -> bool {
        let shift = 16 * colour as usize + 4 * direction;
        let pattern = self.crossings[cell.index()].patterns >> shift & 0xf;
        pattern >= Pattern::Four as u32
            || (pattern == LINE_FOUL as u32 && self.is_suspect(colour, cell))
    }

    /// To the side to move.
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        let content = |(x, y): (i64, i64)| {
            let line = self.lines[0][y as usize % 64];
            match line >> (2 * (x + i64::from(MARGIN))) & WALL {
                0 => Content::Empty,
                BLACK_STONE => Content::Black,
                _ => Content::Blocked,
            }
        };
        self.is_suspect(self.to_move, cell)
            && renju::foul(&content, (cell.x().into(), cell.y().into())).is_some()
    }

    fn is_suspect(&self, colour: Colour, cell: Cell) -> bool {
        self.shape(colour, cell).threat() == Threat::Suspect as usize
    }

    /// The empty cells on a line through `cell` whose patterns it bears on, itself included.
    pub fn empty_in_line(
        &self,
        cell: Cell,
        direction: usize,
    ) -> impl Iterator<Item = Cell> + use<> {
        let (line, middle) = place_on_line(cell, direction);
        let bits = self.empty_bits(self.lines[direction][line], middle);
        bits.map(move |bit| cell.along(direction, (bit as i32 - middle as i32) >> 1))
    }

    #[inline(always)]
    fn empty_bits(&self, line: u64, middle: u32) -> impl Iterator<Item = u32> + use<> {
        let side = 2 * self.pattern_table.reach;
        let window = ((2 << (2 * side)) - 1) << (middle - side);
        let mut bits = !(line | line >> 1) & LOW_BITS & window;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(bit)
        })
    }

    #[inline(always)]
    fn update_line(&mut self, stone: Cell, direction: usize) {
        let (line, middle) = place_on_line(stone, direction);
        let line = self.lines[direction][line];
        let shift = 4 * direction;
        for bit in self.empty_bits(line, middle) {
            let cell = stone.along(direction, (bit as i32 - middle as i32) >> 1);
            let others = self.crossings[cell.index()].patterns & !(0x000f_000f << shift);
            let patterns = others | self.pattern_table.at(line, bit) << shift;
            self.change(cell, self.crossing_of(patterns));
        }
    }

    #[inline(always)]
    fn crossing_of(&self, patterns: u32) -> Crossing {
        let [black, white] = self.shape_tables;
        let shapes = [
            black[patterns as usize & 0xffff],
            white[patterns as usize >> 16],
        ];
        Crossing { patterns, shapes }
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, after: Crossing) {
        let before = self.replace(cell, after);
        self.changes.push(Change { cell, before });
    }

    #[inline(always)]
    fn replace(&mut self, cell: Cell, after: Crossing) -> Crossing {
        let before = std::mem::replace(&mut self.crossings[cell.index()], after);
        if Shape::threats_differ(before.shapes, after.shapes) {
            for colour in 0..2 {
                let (old, new) = (
                    before.shapes[colour].threat(),
                    after.shapes[colour].threat(),
                );
                // The entries for `Quiet` hold nonsense, which is cheaper than a branch.
                let counts = &mut self.threat_counts[colour];
                counts[old] = counts[old].wrapping_sub(1);
                counts[new] = counts[new].wrapping_add(1);
                self.threats[colour][old].toggle(cell);
                self.threats[colour][new].toggle(cell);
            }
        }
        before
    }

    fn read_every_shape(&mut self) {
        self.crossings.fill(Crossing::default());
        for cell in self.empty {
            let along = |direction: usize| {
                let (line, bit) = place_on_line(cell, direction);
                self.pattern_table.at(self.lines[direction][line], bit) << (4 * direction)
            };
            self.crossings[cell.index()] = self.crossing_of((0..4).map(along).sum());
        }
    }

    fn near(&self) -> CellSet {
        self.turns.last().map(|turn| turn.near).unwrap_or_default()
    }

    fn give_turn_to(&mut self, colour: Colour) {
        if self.to_move != colour {
            self.pass();
        }
    }

    fn toggle_stone(&mut self, cell: Cell, colour: Colour) {
        let stone = [BLACK_STONE, WHITE_STONE][colour as usize];
        self.toggle_on_lines(cell, stone);
        self.empty.toggle(cell);
        self.hash ^= key(cell, colour);
    }

    fn toggle_on_lines(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, bit) = place_on_line(cell, direction);
            self.lines[direction][line] ^= bits << bit;
        }
    }
}

/// Which of that direction's lines holds the cell, and at which bit.
#[inline(always)]
fn place_on_line(cell: Cell, direction: usize) -> (usize, u32) {
    let (x, y) = (cell.x(), cell.y());
    let (line, place) = match direction {
        0 => (y, x),
        1 => (x, y),
        2 => (x + u32::from(Size::LONGEST_SIDE) - y, x),
        _ => (x + y, x),
    };
    (line as usize % 64, 2 * (place + MARGIN))
}

fn key(cell: Cell, colour: Colour) -> u64 {
    scramble((u64::from(cell.0) + 1) << 1 | colour as u64)
}

/// The mixing step of Steele, Lea and Flood's SplitMix: it stands in for a table of random keys.
pub fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
