//! A heap's Grundy value: the size of the plain Nim heap that it plays like.
//!
//! It is the least value that no move leads to. So a move can reach every smaller value and never
//! the same, as in Nim, and a move to a larger one gains nothing, since the opponent can move back.
//! This is the Sprague–Grundy theorem. A finite set's values always come to repeat, since each
//! depends on a fixed number before it.

use std::iter;

use anyhow::{Result, ensure};
use serde::Serialize;

/// Few enough that every value is an ASCII code, which [`proven_period`] relies on.
const MOST_TAKES: usize = 100;
/// How far a finite set's values are worked out in search of their period.
const PERIOD_BUDGET: u64 = 4_000_000;
/// The largest heap under a set with no end.
const LARGEST_TABLED: u64 = 1_000_000;
const FIRST_SEARCH: u64 = 1024;

/// How many stones a move may take from a heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    Any,
    UpTo(u64),
    /// Rising, and without 0. [`Takes::set`] sees to that.
    Set(Vec<u64>),
    Squares,
    Fibonacci,
}

impl Takes {
    pub fn up_to(most: u64) -> Result<Self> {
        Self::set(vec![most]).map(|_| Self::UpTo(most))
    }

    pub fn set(mut takes: Vec<u64>) -> Result<Self> {
        takes.sort_unstable();
        takes.dedup();
        ensure!(!takes.is_empty(), "give at least one take");
        ensure!(takes[0] > 0, "a take of 0 is no move; the least is 1");
        let count = takes.len() as u64;
        if takes.last() == Some(&count) {
            return Ok(Self::UpTo(count));
        }
        ensure!(
            takes.len() <= MOST_TAKES,
            "a set may have at most {MOST_TAKES} takes"
        );
        Ok(Self::Set(takes))
    }
}

/// From heap `start` on, the values repeat every `length` heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The smallest heap that the period gives the same value.
    pub fn first_like(self, heap: u64) -> u64 {
        match heap.checked_sub(self.start) {
            Some(beyond) => self.start + beyond % self.length,
            None => heap,
        }
    }
}

/// The values of all heaps up to some size, under one rule for takes.
pub enum Grundy {
    /// The remainder after division by `most + 1`.
    Remainder { most: u64 },
    Table {
        takes: Vec<u64>,
        values: Vec<u16>,
        period: Option<Period>,
    },
}

impl Grundy {
    /// Fails if no exact method reaches a heap of `largest`.
    pub fn new(takes: &Takes, largest: u64) -> Result<Self> {
        match takes {
            Takes::Any => Ok(Self::Remainder { most: u64::MAX }),
            &Takes::UpTo(most) => Ok(Self::Remainder { most }),
            Takes::Set(takes) => Self::of_finite_set(takes, largest),
            Takes::Squares => Self::of_endless_set((1..).map(|root| root * root), largest),
            Takes::Fibonacci => {
                let pairs = iter::successors(Some((1, 2)), |&(low, high)| Some((high, low + high)));
                Self::of_endless_set(pairs.map(|(low, _)| low), largest)
            }
        }
    }

    /// For a table that grows case by case: it reaches twice as far, where that is possible.
    pub fn with_room(takes: &Takes, largest: u64) -> Result<Self> {
        Self::new(
            takes,
            largest.saturating_mul(2).min(LARGEST_TABLED).max(largest),
        )
    }

    fn of_endless_set(takes: impl Iterator<Item = u64>, largest: u64) -> Result<Self> {
        ensure!(
            largest <= LARGEST_TABLED,
            "no exact method for a heap of {largest}: these takes have no proven period, and \
             their table ends at {LARGEST_TABLED}"
        );
        let takes = Vec::from_iter(takes.take_while(|&take| take <= largest));
        let mut values = Vec::new();
        tabulate(&mut values, &takes, largest);
        Ok(Self::Table {
            takes,
            values,
            period: None,
        })
    }

    fn of_finite_set(takes: &[u64], largest: u64) -> Result<Self> {
        let mut values = Vec::new();
        let mut reach = FIRST_SEARCH;
        loop {
            tabulate(&mut values, takes, reach);
            let period = proven_period(&values, takes);
            if period.is_some() || reach >= largest {
                return Ok(Self::Table {
                    takes: takes.to_vec(),
                    values,
                    period,
                });
            }
            ensure!(
                reach < PERIOD_BUDGET,
                "no exact method for a heap of {largest}: the values of these takes show no \
                 proven period up to {PERIOD_BUDGET}, so that is the largest heap"
            );
            reach = PERIOD_BUDGET.min(reach * 2);
        }
    }

    /// Whether [`value`](Self::value) may be asked for this heap.
    pub fn reaches(&self, heap: u64) -> bool {
        match self {
            Self::Remainder { .. } => true,
            Self::Table { values, period, .. } => period.is_some() || heap < values.len() as u64,
        }
    }

    /// `heap` is no larger than [`new`](Self::new) was told.
    pub fn value(&self, heap: u64) -> u64 {
        match self {
            Self::Remainder { most } if heap <= *most => heap,
            Self::Remainder { most } => heap % (most + 1),
            Self::Table { values, period, .. } => {
                values[period.map_or(heap, |period| period.first_like(heap)) as usize].into()
            }
        }
    }

    /// The period that was found for a set of takes.
    pub fn period(&self) -> Option<Period> {
        match self {
            Self::Remainder { .. } => None,
            Self::Table { period, .. } => *period,
        }
    }

    /// Every legal take that leaves `heap` with the value `target`, the smallest first.
    pub fn takes_to(&self, heap: u64, target: u64) -> impl Iterator<Item = u64> {
        let value = self.value(heap);
        let (computed, listed): (Option<u64>, &[u64]) = match self {
            _ if target == value => (None, &[]),
            Self::Remainder { .. } if target < value => (Some(value - target), &[]),
            // A remainder rises when the take passes a multiple of `most + 1`.
            &Self::Remainder { most } => {
                let rise = (target <= most).then(|| most - target + value + 1);
                (rise, &[])
            }
            Self::Table { takes, .. } => (None, takes),
        };
        let takes = computed.into_iter().chain(listed.iter().copied());
        takes
            .take_while(move |&take| take <= heap)
            .filter(move |take| self.value(heap - take) == target)
    }
}

/// Extends `values` to the heap `largest`. Each is the least that no move leads to.
fn tabulate(values: &mut Vec<u16>, takes: &[u64], largest: u64) {
    let mut last_reached_from = vec![usize::MAX; takes.len() + 1];
    for heap in values.len()..=largest as usize {
        for &take in takes.iter().take_while(|&&take| take <= heap as u64) {
            last_reached_from[usize::from(values[heap - take as usize])] = heap;
        }
        let reached = last_reached_from.iter().take_while(|&&from| from == heap);
        values.push(reached.count() as u16);
    }
}

/// A value depends only on a window before it that is as long as the largest take. So once such
/// a window comes again, all that followed it must come again too.
fn proven_period(values: &[u16], takes: &[u64]) -> Option<Period> {
    let width = usize::try_from(*takes.last()?).ok()?;
    let last = values.len().checked_sub(width)?;
    // As text, for the standard library's search in linear time.
    let text = String::from_iter(values.iter().map(|&value| char::from(value as u8)));
    let earlier = text[..text.len() - 1].rfind(&text[last..])?;
    let length = last - earlier;
    let mismatch = (0..earlier).rfind(|&heap| values[heap] != values[heap + length]);
    Some(Period {
        start: mismatch.map_or(0, |heap| heap as u64 + 1),
        length: length as u64,
    })
}
