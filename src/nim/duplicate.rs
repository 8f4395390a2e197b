//! Finds the repeated one among n + 1 values that hold each of 1 to n, in constant memory.

/// Each total sets the values against their places, 0 to n, so only the duplicate is left in it.
#[derive(Default)]
pub struct DuplicateFinder {
    count: u64,
    xor: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl DuplicateFinder {
    pub fn feed(&mut self, value: u64) {
        self.xor ^= value ^ self.count;
        let (value, place) = (u128::from(value), u128::from(self.count));
        self.sum = self.sum.wrapping_add(value).wrapping_sub(place);
        let squares = (value * value).wrapping_sub(place * place);
        self.sum_of_squares = self.sum_of_squares.wrapping_add(squares);
        self.count += 1;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// What the XOR leaves, unless the sum or the sum of squares contradicts it.
    pub fn duplicate(&self) -> Option<u64> {
        let found = u128::from(self.xor);
        let agreed = self.sum == found && self.sum_of_squares == found * found;
        (agreed && (1..self.count).contains(&self.xor)).then_some(self.xor)
    }
}
