//! The formulas against searches that know only the rules.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

struct Search {
    takes: Vec<u64>,
    misere: bool,
    known: HashMap<[u64; 3], bool>,
}

impl Search {
    fn moves(&self, heaps: [u64; 3]) -> Vec<Move> {
        let from = |heap| self.takes.iter().map(move |&take| Move { heap, take });
        let moves = (0..heaps.len()).flat_map(from);
        moves.filter(|it| it.take <= heaps[it.heap]).collect()
    }

    fn winning_moves(&mut self, heaps: [u64; 3]) -> Vec<Move> {
        let mut moves = self.moves(heaps);
        moves.retain(|it| {
            let mut left = heaps;
            left[it.heap] -= it.take;
            !self.first_wins(left)
        });
        moves
    }

    fn first_wins(&mut self, heaps: [u64; 3]) -> bool {
        if let Some(&known) = self.known.get(&heaps) {
            return known;
        }
        let wins = match self.moves(heaps).is_empty() {
            true => self.misere,
            false => !self.winning_moves(heaps).is_empty(),
        };
        self.known.insert(heaps, wins);
        wins
    }
}

fn random_set(random: &mut ChaCha8Rng, most: u64) -> Vec<u64> {
    let count = random.random_range(1..=4);
    let mut takes = Vec::from_iter((0..count).map(|_| random.random_range(1..=most)));
    takes.sort_unstable();
    takes.dedup();
    takes
}

#[test]
fn verdict_and_every_winning_move_match_a_game_search() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut games = vec![
        (Takes::Any, Vec::from_iter(1..=16)),
        (Takes::Squares, vec![1, 4, 9, 16]),
        (Takes::Fibonacci, vec![1, 2, 3, 5, 8, 13]),
    ];
    games.extend((1..=6).map(|most| (Takes::UpTo(most), Vec::from_iter(1..=most))));
    let sets = (0..20).map(|_| random_set(&mut random, 9));
    games.extend(sets.map(|set| (Takes::set(set.clone()).unwrap(), set)));
    for (takes, listed) in games {
        for misere in [false, true] {
            let mut search = Search {
                takes: listed.clone(),
                misere,
                known: HashMap::new(),
            };
            for _ in 0..60 {
                let most = random.random_range(1..=16);
                let heaps = [(); 3].map(|()| random.random_range(0..=most));
                let position = Position::new(&heaps, &takes, misere).unwrap();
                assert_eq!(
                    (position.first_wins(), position.winning_moves().collect()),
                    (search.first_wins(heaps), search.winning_moves(heaps)),
                    "{heaps:?}, {takes:?}, misère {misere}"
                );
            }
        }
    }
}

#[test]
fn period_foretells_values_far_past_its_table() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..40 {
        let set = random_set(&mut random, 60);
        let grundy = Grundy::new(&Takes::Set(set.clone()), u64::MAX).unwrap();
        let far = (0..200).map(|_| random.random());
        for heap in (0..3000).chain(far) {
            let left = set.iter().filter_map(|&take| u64::checked_sub(heap, take));
            let reached = Vec::from_iter(left.map(|left| grundy.value(left)));
            let least = (0..).find(|value| !reached.contains(value));
            assert_eq!(Some(grundy.value(heap)), least, "{heap} under {set:?}");
        }
    }
}

#[test]
fn period_may_start_late() {
    let grundy = Grundy::new(&Takes::Set(vec![2, 4, 7]), u64::MAX).unwrap();
    let period = grundy.period().unwrap();
    assert_eq!((period.start, period.length), (8, 3));
}

#[test]
fn heap_past_every_exact_method_is_refused() {
    let slow = Takes::Set(vec![u64::MAX]);
    assert_eq!(Grundy::new(&slow, 5000).unwrap().value(5000), 0);
    assert!(Grundy::new(&slow, 4_000_001).is_err());
    assert!(Grundy::new(&Takes::Squares, 1_000_001).is_err());
}

#[test]
fn largest_heaps_and_limits_do_not_overflow() {
    let most = u64::MAX;
    let takes = |heaps: &[u64], takes| {
        let position = Position::new(heaps, &takes, false).unwrap();
        Vec::from_iter(position.winning_moves().map(|found| found.take))
    };
    assert_eq!(takes(&[most, 1], Takes::Any), [most - 1]);
    assert_eq!(takes(&[most, 0], Takes::UpTo(most)), [most]);
    assert_eq!(takes(&[most, 1], Takes::UpTo(most - 1)), [most - 1, 1]);
}

fn search_stones(counts: [u64; 3], total: usize) -> bool {
    (0..3).any(|worth| {
        let (mut left, total) = (counts, total + worth);
        left[worth] = left[worth].saturating_sub(1);
        counts[worth] > 0 && !total.is_multiple_of(3) && !search_stones(left, total)
    })
}

#[test]
fn stones_formula_matches_a_game_search() {
    for case in 0..7 * 7 * 7 {
        let counts = [case % 7, case / 7 % 7, case / 49];
        let searched = search_stones(counts, 0);
        assert_eq!(first_wins_stones(counts), searched, "{counts:?}");
    }
}

#[test]
fn duplicate_is_found_in_any_order_and_a_second_one_is_noticed() {
    let find = |values: &[u64]| {
        let mut finder = DuplicateFinder::default();
        values.iter().for_each(|&value| finder.feed(value));
        finder.duplicate()
    };
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for largest in 1..200 {
        let twice = random.random_range(1..=largest);
        let mut values = Vec::from_iter((1..=largest).chain([twice]));
        values.shuffle(&mut random);
        assert_eq!(find(&values), Some(twice));
    }
    assert_eq!(find(&[1, 1, 1, 2]), None);
    // The sum and the XOR both say 7 here.
    assert_eq!(find(&[2, 2, 3, 4, 5, 5, 7, 7]), None);
    // 1, 4, 6, 7 and 2, 3, 5, 8 have one sum and one sum of squares. With the one in place of the
    // other twice over, the XOR agrees too.
    let mut crafted = Vec::from_iter(1..=40);
    for base in [0, 16] {
        for (from, to) in [(2, 1), (3, 4), (5, 6), (8, 7)] {
            crafted[base + from - 1] = (base + to) as u64;
        }
    }
    crafted.push(40);
    assert_eq!(find(&crafted), None);
}
