//! Who wins a position of an octal game, and by which moves.

use super::kayles::Census;
use super::octal_table::OctalTable;
use super::rules::Turn;
use crate::position::Move;

/// All that the verdict depends on.
#[derive(Clone, Copy)]
pub struct Tally<'a> {
    table: &'a OctalTable,
    /// Only for Kayles and for subtraction games.
    misere: bool,
    nim_sum: u64,
    values_above_one: usize,
    census: Census,
}

impl<'a> Tally<'a> {
    pub fn of(table: &'a OctalTable, heaps: &[u64], misere: bool) -> Self {
        let mut tally = Self {
            table,
            misere,
            nim_sum: 0,
            values_above_one: 0,
            census: Census::default(),
        };
        heaps.iter().for_each(|&stones| tally.add(stones, 1));
        tally
    }

    pub fn is_lost(&self) -> bool {
        match (self.misere, self.table.code().is_kayles()) {
            (false, _) => self.nim_sum == 0,
            (true, true) => (self.nim_sum == 0) != self.census.reverses_normal_play(),
            (true, false) => self.nim_sum == u64::from(self.values_above_one == 0),
        }
    }

    /// Leaves out the splits that are wider than the table's widest.
    pub fn winning_turns(self, heaps: &'a [u64]) -> impl Iterator<Item = Turn> {
        let heaps = if self.is_lost() { &[] } else { heaps };
        let turns = heaps.iter().enumerate();
        let turns = turns.flat_map(move |(heap, &stones)| {
            self.table
                .code()
                .turns(heap, stones, self.table.widest_split())
        });
        turns.filter(move |turn| {
            let (mut after, Move { heap, take }) = (self, turn.first);
            after.add(heaps[heap], -1);
            for part in turn.split.unwrap_or([heaps[heap] - take, 0]) {
                after.add(part, 1);
            }
            after.is_lost()
        })
    }

    fn add(&mut self, stones: u64, count: isize) {
        let value = self.table.value(stones);
        self.nim_sum ^= value;
        if self.misere {
            self.values_above_one = self
                .values_above_one
                .wrapping_add_signed(count * isize::from(value > 1));
            self.census.add(stones, count);
        }
    }
}
