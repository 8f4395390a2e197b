//! Who wins, found by trying every move. Nothing here knows a formula.

use std::collections::HashMap;

pub struct NimSearch {
    pub misere: bool,
    /// 0 for no limit.
    pub max_take: u8,
    known: HashMap<Vec<u8>, bool>,
}

impl NimSearch {
    pub fn new(misere: bool, max_take: u8) -> Self {
        Self {
            misere,
            max_take,
            known: HashMap::new(),
        }
    }

    fn most_from(&self, stones: u8) -> u8 {
        match self.max_take {
            0 => stones,
            limit => stones.min(limit),
        }
    }

    pub fn mover_wins(&mut self, heaps: &[u8]) -> bool {
        let mut heaps: Vec<u8> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
        heaps.sort_unstable();
        if heaps.is_empty() {
            return self.misere;
        }
        if let Some(&wins) = self.known.get(&heaps) {
            return wins;
        }
        let wins = (0..heaps.len()).any(|heap| self.winning_take(&heaps, heap).is_some());
        self.known.insert(heaps, wins);
        wins
    }

    pub fn winning_take(&mut self, heaps: &[u8], heap: usize) -> Option<u8> {
        (1..=self.most_from(heaps[heap])).rfind(|take| {
            let mut after = heaps.to_vec();
            after[heap] -= take;
            !self.mover_wins(&after)
        })
    }

    pub fn assert_legal(&self, before: &[u8], after: &[u8]) {
        let changed: Vec<_> = before.iter().zip(after).filter(|(a, b)| a != b).collect();
        let is_legal =
            matches!(changed[..], [(&from, &to)] if to < from && from - to <= self.most_from(from));
        assert!(is_legal, "{before:?} to {after:?}");
    }

    /// The move is legal, and throws no win away.
    pub fn assert_best(&mut self, before: &[u8], after: &[u8]) {
        self.assert_legal(before, after);
        let blunder = self.mover_wins(before) && self.mover_wins(after);
        assert!(!blunder, "{before:?} to {after:?}");
    }
}

/// The stones game, with `counts` of the stones worth 0, 1 and 2, and the `total` so far modulo 3.
pub fn wins_stones(
    counts: [u64; 3],
    total: usize,
    known: &mut HashMap<([u64; 3], usize), bool>,
) -> bool {
    if let Some(&wins) = known.get(&(counts, total)) {
        return wins;
    }
    let wins = (0..3).filter(|&worth| counts[worth] > 0).any(|worth| {
        let (mut after, total) = (counts, (total + worth) % 3);
        after[worth] -= 1;
        total != 0 && !wins_stones(after, total, known)
    });
    known.insert((counts, total), wins);
    wins
}
