use std::collections::HashMap;

use parlor_hdl::nim::evaluator::NimEvaluator;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rust_hdl::prelude::*;

/// The position after the evaluator's move, if it finds one. Checks all that needs no search.
fn play<const HEAPS: usize, const WIDTH: usize>(mut heaps: [u64; HEAPS]) -> Option<[u64; HEAPS]> {
    let nim_sum = |heaps: &[u64]| heaps.iter().fold(0, |sum, heap| sum ^ heap);
    let mut evaluator = NimEvaluator::<HEAPS, WIDTH>::default();
    for (input, heap) in evaluator.heaps.iter_mut().zip(heaps) {
        input.next = heap.into();
    }
    assert!(simulate(&mut evaluator, 10));
    assert_eq!(evaluator.nim_sum.val().to_u64(), nim_sum(&heaps));
    assert_eq!(evaluator.winning.val(), nim_sum(&heaps) != 0);

    let (chosen, take) = (
        evaluator.move_heap.val().to_u64(),
        evaluator.move_take.val().to_u64(),
    );
    if !evaluator.winning.val() {
        assert_eq!((chosen, take), (0, 0));
        return None;
    }
    assert_eq!(chosen.count_ones(), 1);
    let heap = &mut heaps[chosen.trailing_zeros() as usize];
    assert!((1..=*heap).contains(&take));
    *heap -= take;
    assert_eq!(nim_sum(&heaps), 0);
    Some(heaps)
}

/// Game search, which knows nothing of XOR.
fn mover_wins(heaps: [u64; 4], known: &mut HashMap<[u64; 4], bool>) -> bool {
    if let Some(&wins) = known.get(&heaps) {
        return wins;
    }
    let wins = (0..4).any(|heap| {
        (0..heaps[heap]).any(|left| {
            let mut after = heaps;
            after[heap] = left;
            !mover_wins(after, known)
        })
    });
    known.insert(heaps, wins);
    wins
}

#[test]
fn agrees_with_game_search_on_every_position_of_four_heaps_of_four_bits() {
    let mut known = HashMap::new();
    for position in 0..1 << 16 {
        let heaps = [0, 4, 8, 12].map(|shift| position >> shift & 15);
        match play::<4, 4>(heaps) {
            Some(after) => assert!(!mover_wins(after, &mut known), "{heaps:?}"),
            None => assert!(!mover_wins(heaps, &mut known), "{heaps:?}"),
        }
    }
}

fn plays_random_positions<const HEAPS: usize, const WIDTH: usize>() {
    let mut random = ChaCha8Rng::seed_from_u64(1901);
    for _ in 0..2000 {
        let heaps = [(); HEAPS].map(|()| random.random::<u64>() >> (64 - WIDTH));
        if let Some(after) = play::<HEAPS, WIDTH>(heaps) {
            assert_eq!(play::<HEAPS, WIDTH>(after), None);
        }
    }
}

#[test]
fn finds_a_winning_move_at_every_shape() {
    plays_random_positions::<8, 8>();
    plays_random_positions::<1, 5>();
    plays_random_positions::<3, 1>();
    plays_random_positions::<7, 32>();
}

#[test]
fn of_several_winning_moves_takes_the_lowest_heap() {
    assert_eq!(play::<4, 4>([2, 7, 5, 4]), Some([2, 3, 5, 4]));
}

#[test]
fn tree_is_balanced_and_has_no_flop() {
    let verilog = parlor_hdl::verilog::generate(NimEvaluator::<8, 8>::default()).unwrap();
    assert!(!verilog.contains("posedge"));
    let mut depth = HashMap::new();
    for line in verilog
        .lines()
        .filter(|line| line.trim_start().starts_with("nodes$"))
    {
        let words: Vec<_> = line.trim_end_matches(';').split_whitespace().collect();
        let below = words[1..].iter().filter_map(|word| depth.get(word)).max();
        depth.insert(words[0], below.map_or(0, |deepest| deepest + 1));
    }
    assert_eq!((depth.len(), depth.values().max()), (15, Some(&3)));
}
