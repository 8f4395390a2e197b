//! Where a match's games start.

use sha2::{Digest, Sha256};

use crate::{Colour, Game, Point, Rules};

const STONES: usize = 5;
/// How far from the centre they lie.
const REACH: i64 = 3;

pub enum Openings {
    /// Not empty. A long match goes round again.
    Listed(Vec<Game>),
    Random {
        rules: Rules,
        seed: u64,
    },
}

impl Openings {
    pub(super) fn nth(&self, index: usize) -> Game {
        match *self {
            Self::Listed(ref games) => games[index % games.len()].clone(),
            Self::Random { rules, seed } => random(rules, seed, index as u64),
        }
    }
}

/// Black's stones never touch, and white is to move, which takes from black's great advantage.
fn random(rules: Rules, seed: u64, index: u64) -> Game {
    let mut game = Game::new(rules);
    // A hash, so that a seed gives the same openings in every release.
    let draws =
        (0..).map(|draw| Sha256::digest([seed, index, draw].map(u64::to_le_bytes).concat()));
    let offset = |byte: u8| i64::from(byte) % (2 * REACH + 1) - REACH;
    let centre = rules.size.centre();
    for point in draws.filter_map(|bytes| centre.shifted(offset(bytes[0]), offset(bytes[1]))) {
        let is_barred = game.to_move() == Colour::Black && touches_black(&game, point);
        if !is_barred && game.play(point).is_ok() && game.moves().len() == STONES {
            break;
        }
    }
    game
}

fn touches_black(game: &Game, point: Point) -> bool {
    game.stones().any(|(stone, colour)| {
        let distance = (stone.x().abs_diff(point.x())).max(stone.y().abs_diff(point.y()));
        colour == Colour::Black && distance <= 1
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Size;
    use crate::record::to_pos;

    #[test]
    fn random_openings_differ_by_seed_and_place_and_fit_the_smallest_board() {
        let rules = Rules {
            size: Size::square(9).unwrap(),
            ..Rules::default()
        };
        let games = Vec::from_iter((0..200).map(|it| random(rules, it / 100, it % 100)));
        assert!(games.iter().all(|game| game.moves().len() == STONES));
        assert_eq!(HashSet::<_>::from_iter(games.iter().map(to_pos)).len(), 200);
        assert_eq!(random(rules, 1, 7), games[107]);
    }
}
