//! The solver and its parts, against game search.

use std::array;

use parlor_hdl::nim::bash::BashReducer;
use parlor_hdl::nim::misere::MisereRule;
use parlor_hdl::nim::solver::{NimSolver, Variant};
use parlor_hdl::nim::xor_tree::XorTree;
use parlor_hdl::{Bench, on_bench};
use parlor_testing::game_search::NimSearch;
use rust_hdl::prelude::*;

/// Every list of `HEAPS` numbers below `bound`.
fn positions<const HEAPS: usize>(bound: u32) -> impl Iterator<Item = [u8; HEAPS]> {
    (0..bound.pow(HEAPS as u32))
        .map(move |index| array::from_fn(|heap| (index / bound.pow(heap as u32) % bound) as u8))
}

fn assert_tree_counts_parity<const LEAVES: usize>() {
    let mut tree = XorTree::<LEAVES, 2>::default();
    for leaves in positions::<LEAVES>(4) {
        for (input, leaf) in tree.leaves.iter_mut().zip(leaves) {
            input.next = leaf.to_bits();
        }
        assert!(simulate(&mut tree, 10));
        for bit in 0..2 {
            let ones = leaves.iter().filter(|&leaf| leaf >> bit & 1 == 1).count();
            assert_eq!(tree.root.val().get_bit(bit), ones % 2 == 1, "{leaves:?}");
        }
    }
}

#[test]
fn xor_tree_gives_the_parity_of_each_column() {
    assert_tree_counts_parity::<1>();
    assert_tree_counts_parity::<4>();
    assert_tree_counts_parity::<5>();
}

#[test]
fn bash_reducer_gives_the_nim_heap_that_cancels_its_own() {
    let mut reducer = on_bench!(BashReducer::default());
    let mut reduce = |stones: u8, max_take: u8| {
        reducer.stones.next = stones.to_bits();
        reducer.modulus.next = (u64::from(max_take) + 1).into();
        reducer.pulse(|block| &mut block.start);
        assert_eq!(reducer.cycles_when(8, |block| !block.busy.val()), [8]);
        reducer.worth.val().to_u8()
    };
    for max_take in [1, 2, 3, 4, 7, 127, 128, 254, 255] {
        // A heap is worth the least number that no move from it reaches.
        let mut worths: Vec<u8> = Vec::new();
        for stones in 0..=255_u8 {
            let reached = &worths[stones.saturating_sub(max_take).into()..];
            let worth = (0..=255).find(|worth| !reached.contains(worth)).unwrap();
            assert_eq!(reduce(stones, max_take), worth, "{stones}, {max_take}");
            worths.push(worth);
        }
    }
}

#[test]
fn misere_rule_aims_at_the_one_size_that_leaves_a_lost_position() {
    let mut rule = MisereRule::<3>::default();
    for misere in [false, true] {
        let mut search = NimSearch::new(misere, 0);
        for heaps in positions::<4>(5) {
            let large = heaps.iter().filter(|&&heap| heap > 1).count();
            rule.misere.next = misere;
            rule.heap.next = heaps[0].to_bits();
            rule.nim_sum.next = heaps.iter().fold(0, |sum, heap| sum ^ heap).to_bits();
            rule.one_large.next = large >= 1;
            rule.two_large.next = large >= 2;
            assert!(simulate(&mut rule, 10));
            let after = [rule.target.val().to_u8(), heaps[1], heaps[2], heaps[3]];
            assert!(!search.mover_wins(&after), "{heaps:?}, {misere}");
        }
    }
}

fn assert_solves<const HEAPS: usize>(
    solver: &mut Bench<NimSolver<HEAPS>>,
    search: &mut NimSearch,
    heaps: [u8; HEAPS],
) {
    for (input, heap) in solver.heaps.iter_mut().zip(heaps) {
        input.next = heap.to_bits();
    }
    solver.variant.next = Variant {
        misere: search.misere,
        max_take: search.max_take.to_bits(),
    };
    solver.pulse(|block| &mut block.start);
    let latency = 16 * HEAPS as u64 + 1;
    let idle = solver.cycles_when(latency, |block| !block.busy.val());
    assert_eq!(idle, [latency]);

    let case = format!("{heaps:?}, {:?}", solver.variant.val());
    let takes: [u8; HEAPS] = array::from_fn(|heap| search.winning_take(&heaps, heap).unwrap_or(0));
    let found = solver.takes.each_ref().map(|take| take.val().to_u8());
    assert_eq!(found, takes, "{case}");
    assert_eq!(solver.winning.val(), search.mover_wins(&heaps), "{case}");

    let most = heaps.into_iter().max().unwrap();
    let largest = heaps.iter().position(|&heap| heap == most && heap > 0);
    let best = match takes.iter().position(|&take| take > 0) {
        Some(heap) => (1 << heap, takes[heap]),
        None => largest.map_or((0, 0), |heap| (1 << heap, 1)),
    };
    let (heap, take) = (solver.move_heap.val(), solver.move_take.val());
    assert_eq!((heap.to_u8(), take.to_u8()), best, "{case}");
}

#[test]
fn solver_agrees_with_game_search_on_three_heaps_of_up_to_four_under_every_rule() {
    let mut solver = on_bench!(NimSolver::<3>::default());
    for misere in [false, true] {
        for max_take in 0..4 {
            let mut search = NimSearch::new(misere, max_take);
            positions(5).for_each(|heaps| assert_solves(&mut solver, &mut search, heaps));
        }
    }
}

#[test]
fn solver_agrees_with_game_search_at_eight_heaps_and_eight_bits() {
    let mut solver = on_bench!(NimSolver::<8>::default());
    for misere in [false, true] {
        for max_take in [0, 2, 127, 254, 255] {
            let mut search = NimSearch::new(misere, max_take);
            for heaps in [
                [0; 8],
                [1; 8],
                [0, 0, 0, 0, 0, 0, 0, 255],
                [255, 0, 0, 0, 0, 0, 0, 1],
                [0, 0, 2, 128, 0, 0, 0, 0],
                [1, 2, 3, 1, 2, 3, 1, 2],
            ] {
                assert_solves(&mut solver, &mut search, heaps);
            }
        }
    }
}
