//! The transposition table: what earlier searches found, by position.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cell::Cell;

const WAYS: usize = 4;
/// Depths are kept in these parts of a move.
const DEPTH_STEPS: f32 = 16.0;
const NO_CELL: u64 = 0x3ff;
/// Added to an estimate, so that 0 can stand for none.
const ESTIMATE_OFFSET: i32 = 1 << 12;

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
    /// The network's, which is dear to work out again.
    pub estimate: Option<i32>,
}

impl Entry {
    /// Whether the score is known to be at most `alpha`, or at least `beta`.
    pub fn is_outside(&self, alpha: i32, beta: i32) -> bool {
        (self.bound != Bound::AtMost && self.score >= beta)
            || (self.bound != Bound::AtLeast && self.score <= alpha)
    }
}

/// A hash mixed with a packed entry, and that entry. If two threads write at once and the halves
/// don't belong together, the hash comes out wrong, so no lock is needed (Hyatt and Mann's scheme).
/// Plain zeroes cost no memory until they are written.
type Slot = [AtomicU64; 2];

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
        let slots: Vec<Slot> = bytemuck::zeroed_vec((bytes / size_of::<Slot>()).max(2 * WAYS));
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
        let mut bucket = self.slots[self.bucket(hash)].iter().map(read);
        unpack(bucket.find(|&(known, _)| known == hash)?.1)
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&Slot| match read(slot) {
            (known, _) if known == hash => i32::MIN,
            (_, packed) => {
                let searches_ago = self.age.wrapping_sub((packed >> 56) as u8);
                depth_steps(packed) - 4 * DEPTH_STEPS as i32 * i32::from(searches_ago)
            }
        };
        if let Some(slot) = self.slots[self.bucket(hash)].iter().min_by_key(worth) {
            let packed = pack(entry) | u64::from(self.age) << 56;
            slot[0].store(hash ^ packed, Relaxed);
            slot[1].store(packed, Relaxed);
        }
    }

    fn bucket(&self, hash: u64) -> Range<usize> {
        let bucket = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        let start = self.first_slot + bucket * WAYS;
        start..start + WAYS
    }
}

/// The hash and the packed entry.
fn read(slot: &Slot) -> (u64, u64) {
    let packed = slot[1].load(Relaxed);
    (slot[0].load(Relaxed) ^ packed, packed)
}

/// From the lowest bit: 16 for the score, 15 for the depth, 2 for the bound, 10 for the move and
/// 13 for the estimate. The top 8 are left for the age.
fn pack(entry: Entry) -> u64 {
    u64::from(entry.score as u16)
        | ((entry.depth * DEPTH_STEPS).ceil() as u64) << 16
        | (entry.bound as u64) << 31
        | entry.best.map_or(NO_CELL, |cell| cell.0.into()) << 33
        | entry.estimate.map_or(0, |it| (it + ESTIMATE_OFFSET) as u64) << 43
}

fn depth_steps(packed: u64) -> i32 {
    (packed >> 16 & 0x7fff) as i32
}

fn unpack(packed: u64) -> Option<Entry> {
    let (best, estimate) = (packed >> 33 & NO_CELL, (packed >> 43 & 0x1fff) as i32);
    Some(Entry {
        score: (packed as i16).into(),
        depth: depth_steps(packed) as f32 / DEPTH_STEPS,
        best: (best != NO_CELL).then_some(Cell(best as u16)),
        estimate: (estimate != 0).then_some(estimate - ESTIMATE_OFFSET),
        bound: match packed >> 31 & 3 {
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        },
    })
}
