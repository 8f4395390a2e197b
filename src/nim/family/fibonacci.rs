//! Fibonacci Nim. The player to move wins if they may take the smallest term of the heap's
//! Zeckendorf sum. Misère play is the same game on one stone fewer.

use std::iter;

use super::rules::{State, Turn};

/// Fibonacci numbers, no two of them neighbours, that add up to `stones`. The largest is first.
pub fn zeckendorf(mut stones: u64) -> Vec<u64> {
    let pairs = iter::successors(Some((1_u64, Some(2))), |&(low, high)| {
        Some((high?, low.checked_add(high?)))
    });
    let mut terms = Vec::from_iter(pairs.map(|(low, _)| low));
    terms.reverse();
    terms.retain(|&term| {
        stones
            .checked_sub(term)
            .inspect(|&rest| stones = rest)
            .is_some()
    });
    terms
}

/// Each takes the sum's smallest terms, and less than half of the next.
pub(super) fn winning_turns(state: &State, misere: bool) -> impl Iterator<Item = Turn> + use<> {
    let mut terms = zeckendorf(state.heaps[0].saturating_sub(misere.into()));
    let (mut take, mut takes) = (0, Vec::new());
    while let Some(term) = terms.pop() {
        take += term;
        if take <= state.largest_take() && terms.last().is_none_or(|&next| next > 2 * take) {
            takes.push(take);
        }
    }
    takes.into_iter().map(|take| Turn::take(0, take))
}

/// Of each heap from 0 to `largest`, before the first move.
pub fn grundy_values(largest: usize) -> Vec<u64> {
    // By the heap, and the most that may be taken.
    let mut values: Vec<Vec<u8>> = Vec::new();
    for stones in 0..=largest {
        let mut reached = 0_u128;
        let by_limit = (1..=stones).map(|take| {
            let rest = stones - take;
            reached |= 1 << values[rest][rest.min(2 * take)];
            reached.trailing_ones() as u8
        });
        values.push(iter::once(0).chain(by_limit).collect());
    }
    (0..=largest)
        .map(|stones| values[stones][stones.saturating_sub(1)].into())
        .collect()
}
