//! Staircase Nim is Nim on the odd steps, which are the even places of a list.

use super::rules::Turn;

pub fn odd_steps(heaps: &[u64]) -> impl Iterator<Item = u64> {
    heaps.iter().copied().step_by(2)
}

/// An odd step can be lowered, or raised from the step above.
pub fn winning_turns(heaps: &[u64]) -> impl Iterator<Item = Turn> {
    let nim_sum = odd_steps(heaps).fold(0, |sum, stones| sum ^ stones);
    (0..heaps.len()).step_by(2).filter_map(move |heap| {
        let (stones, target) = (heaps[heap], heaps[heap] ^ nim_sum);
        let from = heap + usize::from(target > stones);
        let take = stones.abs_diff(target);
        (1..=*heaps.get(from)?)
            .contains(&take)
            .then(|| Turn::take(from, take))
    })
}
