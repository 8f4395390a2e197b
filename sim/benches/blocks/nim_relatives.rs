//! The stones judge, the duplicate finder and the XOR swap.

use std::collections::HashMap;

use parlor_hdl::nim::duplicate::DuplicateFinder;
use parlor_hdl::nim::stones::StonesJudge;
use parlor_hdl::nim::swap::XorSwap;
use parlor_hdl::{Bench, on_bench};
use parlor_testing::game_search::wins_stones;
use rust_hdl::prelude::*;

fn first_wins(judge: &mut Bench<StonesJudge>, [zeros, ones, twos]: [u64; 3]) -> bool {
    judge.zeros_odd.next = zeros % 2 == 1;
    judge.ones.next = ones.to_bits();
    judge.twos.next = twos.to_bits();
    judge.pulse(|block| &mut block.start);
    assert_eq!(judge.cycles_when(65, |block| !block.busy.val()), [65]);
    judge.first_wins.val()
}

#[test]
fn stones_judge_agrees_with_game_search_on_all_small_counts() {
    let (mut judge, mut known) = (on_bench!(StonesJudge::default()), HashMap::new());
    for index in 0..4 * 9 * 9 {
        let counts = [index / 81, index / 9 % 9, index % 9];
        let wins = wins_stones(counts, 0, &mut known);
        assert_eq!(first_wins(&mut judge, counts), wins, "{counts:?}");
    }
}

#[test]
fn stones_judge_carries_through_all_64_bits() {
    let mut judge = on_bench!(StonesJudge::default());
    let edges = [0, 1, (1 << 32) - 1, (1 << 63) - 1, 1 << 63, (1 << 63) + 1];
    let edges = [&edges[..], &[u64::MAX - 2, u64::MAX - 1, u64::MAX]].concat();
    for zeros in [0, 1] {
        let opens =
            |ours: u64, theirs: u64| ours > 0 && (zeros + u64::from(ours - 1 > theirs)) & 1 == 0;
        for &ones in &edges {
            for &twos in &edges {
                let (counts, wins) = ([zeros, ones, twos], opens(ones, twos) || opens(twos, ones));
                assert_eq!(first_wins(&mut judge, counts), wins, "{counts:?}");
            }
        }
    }
}

fn duplicate<const WIDTH: usize>(
    finder: &mut Bench<DuplicateFinder<WIDTH>>,
    values: &[u64],
) -> u64 {
    for (place, &value) in values.iter().enumerate() {
        finder.first.next = place == 0;
        finder.value.next = value.into();
        finder.pulse(|block| &mut block.feed);
        finder.step();
    }
    finder.duplicate.val().to_u64()
}

#[test]
fn duplicate_finder_is_right_for_every_stream_up_to_four_and_for_a_thousand() {
    let mut finder = on_bench!(DuplicateFinder::<3>::default());
    for n in 1..=4_u64 {
        for index in 0..n.pow(n as u32 + 1) {
            let values = Vec::from_iter((0..=n).map(|place| index / n.pow(place as u32) % n + 1));
            if (1..=n).all(|value| values.contains(&value)) {
                let found = duplicate(&mut finder, &values);
                let count = values.iter().filter(|&&value| value == found).count();
                assert_eq!(count, 2, "{values:?}");
            }
        }
    }
    assert_eq!(duplicate(&mut finder, &[7, 6, 5, 4, 3, 2, 1, 7]), 7);
    let values = Vec::from_iter((1..=1000).rev().chain([617]));
    let mut finder = on_bench!(DuplicateFinder::<32>::default());
    assert_eq!(duplicate(&mut finder, &values), 617);
}

fn assert_swaps<const WIDTH: usize>(swap: &mut Bench<XorSwap<WIDTH>>, x: u64, y: u64) {
    swap.value.next = x.to_bits();
    swap.pulse(|block| &mut block.load_x);
    swap.value.next = y.to_bits();
    swap.pulse(|block| &mut block.load_y);
    // The fourth step leaves a swap unfinished, which the next load must forget.
    for held in [(x ^ y, y), (x ^ y, x), (y, x), (x ^ y, x)] {
        swap.pulse(|block| &mut block.step);
        swap.step();
        assert_eq!((swap.x.val().to_u64(), swap.y.val().to_u64()), held);
    }
}

#[test]
fn swap_exchanges_every_pair_in_three_steps() {
    let mut swap = on_bench!(XorSwap::<4>::default());
    (0..256).for_each(|pair| assert_swaps(&mut swap, pair / 16, pair % 16));
    let mut swap = on_bench!(XorSwap::<64>::default());
    for (x, y) in [(u64::MAX, 0), (u64::MAX, u64::MAX), (1 << 63, 1 << 31)] {
        assert_swaps(&mut swap, x, y);
    }
}
