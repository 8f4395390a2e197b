//! Where games start.

use std::ops::RangeInclusive;

use parlor_gomoku::{Engine, Game, Limits, Rules};
use rand::Rng;

/// Nodes, and how far from even that search may find the chances. The cheap ones come first.
const TRIALS: [(u64, f32); 3] = [(500, 0.2), (5000, 0.15), (50_000, 0.1)];

/// A few stones together, anywhere on the board.
pub fn random(rules: Rules, stones: RangeInclusive<usize>, random: &mut impl Rng) -> Game {
    let mut game = Game::new(rules);
    let middle = rules.size.centre();
    let [x, y] = [middle.x(), middle.y()]
        .map(|half| random.random_range(1 - i64::from(half)..=i64::from(half) - 1));
    let spread = random.random_range(2..=4);
    let stones = random.random_range(stones);
    while game.moves().len() < stones {
        let mut near = |centre: i64| centre + random.random_range(-spread..=spread);
        if let Some(point) = middle.shifted(near(x), near(y)) {
            // A point that is taken or off the board is refused, and another is drawn.
            let _ = game.play(point);
        }
    }
    game
}

/// It has enough stones that self-play will not have met it.
pub fn even(rules: Rules, dice: &mut impl Rng) -> Game {
    let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
    loop {
        let game = random(rules, 5..=7, dice);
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
