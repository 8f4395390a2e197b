//! The Grundy values of an octal game, worked out as far as they are needed or until they repeat.
//!
//! Trying every split of every heap takes quadratic time. But in many games a mask can be found under
//! which nearly all values have odd parity. Such a *common* value can only come of a split with one
//! *rare* part, and those are few. The other splits are then tried only until every smaller rare
//! value has turned up. This is Guy and Smith's sparse space.

use anyhow::{Result, ensure};

use super::game::Code;
use crate::grundy::Period;

const LARGEST_TABLED: u64 = 1_000_000;
/// How many splits are tried in search of a period for a larger heap: some seconds' worth.
const PERIOD_BUDGET: u64 = 5_000_000_000;
const FIRST_SEARCH: usize = 1024;
/// Every mask of this many bits is tried.
const MASK_BITS: u32 = 10;

/// Hears what share of the work is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

pub struct OctalTable {
    code: Code,
    values: Vec<u32>,
    period: Option<Period>,
    mask: u32,
    rare_heaps: Vec<usize>,
    /// By value, the last heap from which a move leads to it. Its length is a power of two.
    reached_from: Vec<usize>,
    splits_tried: u64,
}

impl OctalTable {
    pub fn new(code: &Code) -> Self {
        Self {
            code: code.clone(),
            values: vec![0],
            period: None,
            mask: 0,
            rare_heaps: Vec::new(),
            reached_from: vec![0; 2],
            splits_tried: 0,
        }
    }

    /// Fails if no exact method reaches a heap of `largest`.
    pub fn extend_to(&mut self, largest: u64, progress: Progress) -> Result<()> {
        let needs_period = largest > LARGEST_TABLED;
        while self.period.is_none() && self.values.len() as u64 <= largest.max(FIRST_SEARCH as u64)
        {
            let known = self.values.len() as u64 - 1;
            ensure!(
                !needs_period || (known < LARGEST_TABLED && self.splits_tried < PERIOD_BUDGET),
                "no exact method for a heap of {largest}: this game's values show no proven period up to \
                 {known}, and their table ends at {LARGEST_TABLED}"
            );
            let goal = (known + known / 4)
                .min(largest)
                .clamp(FIRST_SEARCH as u64, LARGEST_TABLED);
            self.choose_mask();
            for heap in known + 1..=goal {
                self.add_value();
                let of_budget = if needs_period {
                    self.splits_tried as f64 / PERIOD_BUDGET as f64
                } else {
                    0.0
                };
                progress(of_budget.max(heap as f64 / largest.clamp(goal, LARGEST_TABLED) as f64));
            }
            self.period = self.proven_period();
        }
        Ok(())
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The table has been extended to this heap.
    pub fn value(&self, heap: u64) -> u64 {
        self.values[self.period.map_or(heap, |period| period.first_like(heap)) as usize].into()
    }

    /// A split whose smaller part is larger has the values of one a whole number of periods narrower.
    pub fn widest_split(&self) -> u64 {
        self.period.map_or(u64::MAX, |period| {
            (period.start + period.length).max(FIRST_SEARCH as u64)
        })
    }

    fn is_rare(&self, value: u32) -> bool {
        (value & self.mask).count_ones().is_multiple_of(2)
    }

    fn choose_mask(&mut self) {
        let mut counts = vec![0; self.reached_from.len().min(1 << MASK_BITS)];
        let masks = 0..counts.len() as u32;
        self.values
            .iter()
            .for_each(|&value| counts[(value % masks.end) as usize] += 1);
        let rare_under = |mask: &u32| -> usize {
            let rare = (0_u32..)
                .zip(&counts)
                .filter(|(value, _)| (value & mask).count_ones().is_multiple_of(2));
            rare.map(|(_, count)| count).sum()
        };
        self.mask = masks.min_by_key(rare_under).unwrap_or(0);
        self.rare_heaps = (1..self.values.len())
            .filter(|&heap| self.is_rare(self.values[heap]))
            .collect();
    }

    fn add_value(&mut self) {
        let heap = self.values.len();
        let takes = 0..=(self.code.largest_take() as usize).min(heap);
        for take in takes
            .clone()
            .filter(|&take| self.code.allows(take as u64, (take < heap).into()))
        {
            self.reached_from[self.values[heap - take] as usize] = heap;
        }
        let rests = Vec::from_iter(
            takes
                .filter(|&take| self.code.allows(take as u64, 2))
                .map(|take| heap - take),
        );
        for &rest in &rests {
            for &part in self.rare_heaps.iter().take_while(|&&part| part < rest) {
                self.reached_from[(self.values[part] ^ self.values[rest - part]) as usize] = heap;
            }
            self.splits_tried += self.rare_heaps.len() as u64;
        }
        let (mut value, mut parts) = (self.least_unreached(0), 1..heap / 2 + 1);
        while self.is_rare(value) && !parts.is_empty() && !rests.is_empty() {
            let batch = parts.start..parts.end.min(parts.start + 64);
            for &rest in &rests {
                for part in batch.start..batch.end.min(rest) {
                    self.reached_from[(self.values[part] ^ self.values[rest - part]) as usize] =
                        heap;
                }
                self.splits_tried += batch.len() as u64;
            }
            (value, parts.start) = (self.least_unreached(value), batch.end);
        }
        if self.is_rare(value) {
            self.rare_heaps.push(heap);
        }
        self.values.push(value);
        let room = (value as usize + 1)
            .next_power_of_two()
            .max(self.reached_from.len());
        self.reached_from.resize(room, 0);
    }

    fn least_unreached(&self, from: u32) -> u32 {
        let marks = self.reached_from[from as usize..].iter();
        from + marks.take_while(|&&heap| heap == self.values.len()).count() as u32
    }

    /// Guy and Smith's theorem: a period that has held from `start` up to twice `start + length`, and
    /// the largest take beyond, holds for ever.
    fn proven_period(&self) -> Option<Period> {
        let backwards = Vec::from_iter(self.values.iter().rev());
        let count = backwards.len();
        // For each shift, how far the list agrees with itself. `best` is the one that reached furthest.
        let (mut agreed, mut best) = (vec![0], 0);
        (1..count / 2).find_map(|length| {
            let known = (best + agreed[best]).saturating_sub(length);
            let known = if known > 0 {
                known.min(agreed[length - best])
            } else {
                0
            };
            let pairs = backwards[known..].iter().zip(&backwards[length + known..]);
            agreed.push(known + pairs.take_while(|(one, other)| one == other).count());
            if length + agreed[length] > best + agreed[best] {
                best = length;
            }
            let start = count - length - agreed[length];
            let is_proven = count > 2 * (start.max(1) + length) + self.code.largest_take() as usize;
            is_proven.then_some(Period {
                start: start as u64,
                length: length as u64,
            })
        })
    }
}
