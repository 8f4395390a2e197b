//! Moore's Nim, in which a move takes from up to `most` heaps. A position is lost when each binary
//! column's count of 1s is a multiple of `most + 1`. The winning moves can be too many to list, so
//! only one is found.

use super::rules::Turn;
use crate::position::Move;

/// Misère play differs once one move can leave no heap above 1. Such a position is lost when its
/// 1s are one more than a multiple of `most + 1`.
pub fn is_misere_ending(heaps: &[u64], most: u64) -> bool {
    heaps.iter().filter(|&&stones| stones > 1).count() as u64 <= most
}

/// There may be too many to list.
pub(super) fn winning_turn(heaps: &[u64], most: u64, misere: bool) -> Option<Turn> {
    let modulus = most.min(heaps.len() as u64 + 1) as usize + 1;
    let targets = match misere && is_misere_ending(heaps, most) {
        true => ending_targets(heaps, modulus),
        false => targets(heaps, modulus),
    };
    let takes = heaps
        .iter()
        .zip(targets)
        .map(|(stones, target)| stones - target);
    Turn::of(
        takes
            .enumerate()
            .filter(|it| it.1 > 0)
            .map(|(heap, take)| Move { heap, take }),
    )
}

/// From the highest column down. A heap that has been lowered may have any bits below.
fn targets(heaps: &[u64], modulus: usize) -> Vec<u64> {
    let (mut targets, mut lowered) = (heaps.to_vec(), Vec::<usize>::new());
    let columns = u64::BITS
        - heaps
            .iter()
            .fold(0, |all, stones| all | stones)
            .leading_zeros();
    for bit in (0..columns).rev().map(|column| 1 << column) {
        let excess = targets.iter().filter(|&target| target & bit != 0).count() % modulus;
        if let Some(raised) = lowered.get(..(modulus - excess) % modulus) {
            raised.iter().for_each(|&heap| targets[heap] |= bit);
            continue;
        }
        let with_bit = targets
            .iter_mut()
            .enumerate()
            .filter(|(_, target)| **target & bit != 0);
        for (heap, target) in with_bit.take(excess) {
            *target &= !(bit | (bit - 1));
            lowered.push(heap);
        }
    }
    targets
}

/// Large heaps have to be lowered anyway, so they are the first to be emptied.
fn ending_targets(heaps: &[u64], modulus: usize) -> Vec<u64> {
    let mut targets = Vec::from_iter(heaps.iter().map(|&stones| stones.min(1)));
    let places =
        |is_wanted: fn(u64) -> bool| (0..heaps.len()).filter(move |&heap| is_wanted(heaps[heap]));
    let filled = places(|stones| stones > 1).chain(places(|stones| stones == 1));
    let excess = filled.clone().count().saturating_sub(1) % modulus;
    filled.take(excess).for_each(|heap| targets[heap] = 0);
    targets
}
