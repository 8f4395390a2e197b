//! The engine against the plain judge, plain minimax, and positions that others got wrong.

mod playing;
mod renju;
mod searching;
mod shapes;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Analysis, Engine, Limits};
use crate::{Game, Point, Rule, Rules, Size, record};

const SMALL_TABLE: usize = 1 << 18;

fn game(moves: &str, rule: Rule) -> Game {
    let size = Size::default();
    record::parse(moves, Rules { size, rule }).unwrap().game
}

fn nodes(most: u64) -> Limits {
    Limits {
        nodes: Some(most),
        ..Limits::default()
    }
}

fn think(game: &Game, limits: &Limits) -> Analysis {
    let analysis = Engine::new(SMALL_TABLE).think(game, limits, |_| ());
    analysis.unwrap()
}

fn after(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).unwrap();
    game
}

fn empty_points(game: &Game) -> Vec<Point> {
    let points = game.rules().size.points();
    points
        .filter(|&point| game.stone(point).is_none())
        .collect()
}

/// Unfinished games under every rule on boards of every size. The stones keep to a patch, which
/// may touch any edge, so that threats are common.
pub fn scuffles(seed: u64, most_stones: usize) -> impl Iterator<Item = Game> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let (width, height) = (random.random_range(9..=20), random.random_range(9..=20));
        let mut game = Game::new(Rules {
            size: Size::new(width, height).unwrap(),
            rule: Rule::ALL[random.random_range(0..3)],
        });
        let patch = (most_stones as f32 * 1.3).sqrt() as i64 + 1;
        let left = random.random_range(0..=width - patch);
        let top = random.random_range(0..=height - patch);
        for _ in 0..random.random_range(most_stones / 2..=most_stones) {
            let mut offset = || random.random_range(0..patch);
            let point = Point::new(left + offset(), top + offset()).unwrap();
            if game.play(point).is_ok() && game.ending().is_some() {
                game.undo();
            }
        }
        game
    })
}
