//! Where a match's games start.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Engine, Game, Limits, Rules};

/// Nodes, and how far from even that search may find the chances. The cheap ones come first.
const TRIALS: [(u64, f32); 3] = [(500, 0.2), (5000, 0.15), (50_000, 0.1)];
const TABLE_BYTES: usize = 1 << 21;

pub enum Openings {
    /// Not empty. A long match goes round again.
    Listed(Vec<Game>),
    /// Random ones that neither colour has won already, which would say nothing of the players.
    Even { rules: Rules, seed: u64 },
}

impl Openings {
    pub(super) fn nth(&self, index: usize) -> Game {
        match *self {
            Self::Listed(ref games) => games[index % games.len()].clone(),
            Self::Even { rules, seed } => {
                let mut random = ChaCha8Rng::seed_from_u64(seed);
                // Self-play has stream 0, so the engine was never fitted to these.
                random.set_stream(1 + index as u64);
                even(rules, &mut random)
            }
        }
    }
}

/// A few stones together, anywhere on the board.
pub fn scattered(rules: Rules, stones: usize, random: &mut impl Rng) -> Game {
    let mut game = Game::new(rules);
    let middle = rules.size.centre();
    let [x, y] = [middle.x(), middle.y()]
        .map(|half| random.random_range(1 - i64::from(half)..=i64::from(half) - 1));
    let spread = random.random_range(2..=4);
    while game.moves().len() < stones {
        let mut near = |centre: i64| centre + random.random_range(-spread..=spread);
        if let Some(point) = middle.shifted(near(x), near(y)) {
            // A point that is taken or off the board is refused, and another is drawn.
            let _ = game.play(point);
        }
    }
    game
}

fn even(rules: Rules, random: &mut impl Rng) -> Game {
    let mut engine = Engine::new(TABLE_BYTES);
    loop {
        let game = scattered(rules, random.random_range(5..=6), random);
        let is_even = |(nodes, margin): (u64, f32)| {
            let limits = Limits {
                nodes: Some(nodes),
                ..Limits::default()
            };
            let analysis = engine.think(&game, &limits, |_| ());
            analysis.is_some_and(|analysis| (analysis.score.chance() - 0.5).abs() < margin)
        };
        if TRIALS.into_iter().all(is_even) {
            return game;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::record::to_pos;
    use crate::{Rule, Size};

    #[test]
    fn default_openings_differ_by_seed_and_place_and_fit_the_smallest_board() {
        let rules = Rules {
            size: Size::square(9).unwrap(),
            ..Rules::default()
        };
        let opening = |it: usize| {
            Openings::Even {
                rules,
                seed: it as u64 / 3,
            }
            .nth(it % 3)
        };
        let games = Vec::from_iter((0..6).map(opening));
        assert_eq!(HashSet::<_>::from_iter(games.iter().map(to_pos)).len(), 6);
        assert_eq!(opening(4), games[4]);
    }

    #[test]
    fn default_openings_are_undecided_to_a_longer_search() {
        let limits = Limits {
            nodes: Some(200_000),
            ..Limits::default()
        };
        for rule in [Rule::Freestyle, Rule::Renju] {
            let rules = Rules {
                rule,
                ..Rules::default()
            };
            for index in 0..4 {
                let game = Openings::Even { rules, seed: 0 }.nth(index);
                let analysis = Engine::new(TABLE_BYTES).think(&game, &limits, |_| ());
                let chance = analysis.unwrap().score.chance();
                assert!((0.25..0.75).contains(&chance), "{chance} in {game:?}");
            }
        }
    }
}
