//! Finds the repeated one among n + 1 values that hold each of 1 to n, in constant memory.

use std::hash::{BuildHasher, RandomState};

/// Each total sets the values against their places, 0 to n, so only the duplicate is left in it.
#[derive(Default)]
pub struct DuplicateFinder {
    count: u64,
    xor: u64,
    /// Its key is random, so no input can be made to fool the sum.
    hasher: RandomState,
    sum_of_hashes: u64,
}

impl DuplicateFinder {
    pub fn feed(&mut self, value: u64) {
        self.xor ^= value ^ self.count;
        let step = self.difference(value, self.count);
        self.sum_of_hashes = self.sum_of_hashes.wrapping_add(step);
        self.count += 1;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// What the XOR leaves, unless the values are not each of 1 to n and that one again.
    pub fn duplicate(&self) -> Option<u64> {
        let agreed = self.sum_of_hashes == self.difference(self.xor, 0);
        (agreed && (1..self.count).contains(&self.xor)).then_some(self.xor)
    }

    fn difference(&self, value: u64, place: u64) -> u64 {
        (self.hasher.hash_one(value)).wrapping_sub(self.hasher.hash_one(place))
    }
}
