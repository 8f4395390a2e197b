//! Wythoff's game. The lost pairs are ⌊dφ⌋ and ⌊dφ⌋ + d, and every number is in just one of them.
//! Misère play changes only the first two: (0, 1) and (2, 2) take the place of (0, 0) and (1, 2).

use super::rules::Turn;
use crate::position::Move;

/// ⌊n/φ⌋ is the largest j with j(j + n) ≤ n². A float would be wrong beyond 2⁵³.
fn over_phi(number: u128) -> u128 {
    let fits = |j: u128| {
        j.checked_mul(j + number)
            .is_some_and(|it| it <= number * number)
    };
    let bits = (0..u64::BITS).rev().map(|bit| 1 << bit);
    bits.fold(0, |found, bit| {
        if fits(found + bit) {
            found + bit
        } else {
            found
        }
    })
}

/// The smaller heap of the lost pair whose heaps differ by this much.
pub fn lost_with_difference(difference: u64, misere: bool) -> u128 {
    match (difference, misere) {
        (0, true) => 2,
        (1, true) => 0,
        _ => u128::from(difference) + over_phi(difference.into()),
    }
}

/// The other heap of the lost pair that has this one.
fn partner(heap: u64, misere: bool) -> u128 {
    let below = over_phi(heap.into());
    match heap {
        0..=2 if misere => [1, 0, 2][heap as usize],
        _ if lost_with_difference(below as u64 + 1, false) == heap.into() => {
            u128::from(heap) + below + 1
        }
        _ => below,
    }
}

pub(super) fn winning_turns(heaps: [u64; 2], misere: bool) -> impl Iterator<Item = Turn> {
    let take_to =
        |stones: u64, target: u128| (target < stones.into()).then(|| stones - target as u64);
    let from_one = [0, 1].map(|heap| {
        let take = take_to(heaps[heap], partner(heaps[1 - heap], misere))?;
        Some(Turn::take(heap, take))
    });
    let target = lost_with_difference(heaps[0].abs_diff(heaps[1]), misere);
    let from_both = take_to(heaps[0].min(heaps[1]), target)
        .and_then(|take| Turn::of([0, 1].map(|heap| Move { heap, take })));
    from_one.into_iter().chain([from_both]).flatten()
}

/// By the two heaps, each from 0 to `largest`.
pub fn grundy_values(largest: usize) -> Vec<Vec<u64>> {
    let mut values = vec![vec![0; largest + 1]; largest + 1];
    for (a, b) in (0..=largest).flat_map(|a| (0..=largest).map(move |b| (a, b))) {
        let mut is_reached = vec![false; 3 * largest + 1];
        let targets = (0..a).map(|to| (to, b)).chain((0..b).map(|to| (a, to)));
        for (a, b) in targets.chain((1..=a.min(b)).map(|take| (a - take, b - take))) {
            is_reached[values[a][b] as usize] = true;
        }
        values[a][b] = is_reached.iter().take_while(|&&it| it).count() as u64;
    }
    values
}
