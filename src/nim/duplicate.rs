//! Finds the repeated one among n + 1 values that hold each of 1 to n, in constant memory.

use std::hash::{BuildHasher, RandomState};
use std::io::BufRead;

use anyhow::{Context, Result, ensure};
use parlor_support::text::numbers::Input;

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

/// Refuses values that are not each of 1 to n and one again. `seen` hears each as it is read.
pub fn read_duplicate(source: impl BufRead, mut seen: impl FnMut(u64)) -> Result<u64> {
    let mut input = Input::new(source);
    let mut finder = DuplicateFinder::default();
    let (mut largest, mut its_line) = (0, 0);
    while let Some(value) = input.number()? {
        let line = input.line();
        ensure!(
            value > 0,
            "line {line}: 0 is out of range; values start at 1"
        );
        if value > largest {
            (largest, its_line) = (value, line);
        }
        finder.feed(value);
        seen(value);
    }
    let count = finder.count();
    ensure!(
        count >= 2,
        "the input is too short; a duplicate needs at least two values"
    );
    let n = count - 1;
    ensure!(
        largest <= n,
        "line {its_line}: {largest} is out of range; {count} values must lie in 1 to {n}"
    );
    finder.duplicate().with_context(|| {
        format!(
            "the values' checksum contradicts their XOR, so they are not each of 1 to {n} with \
             just one repeated"
        )
    })
}
