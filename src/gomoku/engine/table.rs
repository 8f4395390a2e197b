//! The transposition table: what earlier searches found, by position.

use std::ops::Range;

use super::cell::Cell;

const WAYS: usize = 4;
/// Depths are kept in these parts of a move.
const DEPTH_STEPS: f32 = 16.0;
const NO_CELL: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: f32,
    pub best: Option<Cell>,
}

/// A hash and a packed entry. Plain zeroes cost no memory until they are written.
type Slot = [u64; 2];

pub struct Table {
    slots: Vec<Slot>,
    /// Where the first bucket starts, so that each one fills a cache line.
    first_slot: usize,
    buckets: usize,
    /// Counts searches, so that old entries give way.
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let slots = vec![[0; 2]; (bytes / size_of::<Slot>()).max(2 * WAYS)];
        let misalignment = slots.as_ptr().addr() / size_of::<Slot>() % WAYS;
        Self {
            first_slot: WAYS - misalignment,
            buckets: slots.len() / WAYS - 1,
            slots,
            age: 0,
        }
    }

    /// Growing empties it.
    pub fn grow_to(&mut self, bytes: usize) {
        if bytes / size_of::<Slot>() > self.slots.len() {
            // Freed first, so that two tables never count against the limit.
            self.slots = Vec::new();
            *self = Self::new(bytes);
        }
    }

    /// Starts fetching a bucket from memory, which takes about as long as making a move.
    pub fn prepare(&self, hash: u64) {
        let _bucket = self.slots.as_ptr().wrapping_add(self.bucket(hash).start);
        // SAFETY: every x86-64 processor has the instruction, and it reads nothing that we see.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let bucket = &self.slots[self.bucket(hash)];
        unpack(bucket.iter().find(|slot| slot[0] == hash)?[1])
    }

    pub fn put(&mut self, hash: u64, entry: Entry) {
        let (bucket, age) = (self.bucket(hash), self.age);
        let worth = |slot: &&mut Slot| match slot[0] == hash {
            true => i32::MIN,
            false => {
                let searches_ago = age.wrapping_sub((slot[1] >> 56) as u8);
                i32::from((slot[1] >> 16) as i16) - 4 * DEPTH_STEPS as i32 * i32::from(searches_ago)
            }
        };
        if let Some(slot) = self.slots[bucket].iter_mut().min_by_key(worth) {
            *slot = [hash, pack(entry) | u64::from(age) << 56];
        }
    }

    fn bucket(&self, hash: u64) -> Range<usize> {
        let bucket = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        let start = self.first_slot + bucket * WAYS;
        start..start + WAYS
    }
}

fn pack(entry: Entry) -> u64 {
    let fields = [
        entry.score as u16,
        (entry.depth * DEPTH_STEPS).ceil() as u16,
        entry.best.map_or(NO_CELL, |cell| cell.0),
        entry.bound as u16,
    ];
    let fields = fields.into_iter().rev();
    fields.fold(0, |packed, field| packed << 16 | u64::from(field))
}

fn unpack(packed: u64) -> Option<Entry> {
    let best = (packed >> 32) as u16;
    Some(Entry {
        score: (packed as i16).into(),
        depth: f32::from((packed >> 16) as u16) / DEPTH_STEPS,
        best: (best != NO_CELL).then_some(Cell(best)),
        bound: match packed >> 48 & 3 {
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        },
    })
}
