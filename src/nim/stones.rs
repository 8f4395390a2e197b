//! The stones game: whoever brings the total to a multiple of 3, or finds no stone, loses.

/// The counts are of the stones worth 0, 1 and 2.
pub fn first_wins_stones([zeros, ones, twos]: [u64; 3]) -> bool {
    // The opening stone fixes the order of the rest, and each zero only passes the turn.
    let wins_by_opening_with =
        |opened: u64, other: u64| opened > 0 && (zeros & 1 == 1) == (opened - 1 > other);
    wins_by_opening_with(ones, twos) || wins_by_opening_with(twos, ones)
}
