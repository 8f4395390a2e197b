//! The engine under the rule that forbids some of black's moves.

use super::searching::assert_wins;
use super::*;
use crate::engine::board::Board;
use crate::{Colour, Level, Score};

fn with_fouls(seed: u64) -> impl Iterator<Item = Game> {
    scuffles(seed, 60).filter(|game| game.forbidden().next().is_some())
}

#[test]
fn board_forbids_what_the_judge_does() {
    for game in with_fouls(8).take(150) {
        let board = Board::new(&game);
        for point in empty_points(&game) {
            assert_eq!(
                board.is_forbidden(point.into()),
                game.foul_at(point).is_some(),
                "{point} {game:?}"
            );
        }
    }
}

#[test]
fn no_level_fouls_or_expects_a_foul() {
    for (game, level) in with_fouls(9).zip(Level::ALL.repeat(30)) {
        let analysis = think(
            &game,
            &Limits {
                level,
                ..nodes(600)
            },
        );
        analysis.line.iter().fold(game, |game, &point| {
            assert_eq!(game.foul_at(point), None, "{point} {game:?}");
            after(&game, point)
        });
    }
}

/// Black may not play j8, which would make two threes. White's four at j12 can only be met there.
const TRAP: &str = "h8j9i8j10k9j11l10a1j7a3j13";

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let analysis = think(&game(TRAP, Rule::Renju), &nodes(1000));
    assert_eq!(
        (analysis.best.to_string().as_str(), analysis.score),
        ("j12", Score::WinIn(3))
    );
    assert_ne!(
        think(&game(TRAP, Rule::Standard), &nodes(1000)).score,
        Score::WinIn(3)
    );
}

#[test]
fn black_lets_a_four_win_rather_than_foul() {
    let game = game(&format!("{TRAP}j12"), Rule::Renju);
    let analysis = think(&game, &nodes(1000));
    assert_eq!(
        (game.foul_at(analysis.best), analysis.score),
        (None, Score::LossIn(2))
    );
}

#[test]
fn claimed_wins_of_either_colour_hold_against_every_defence() {
    for colour in [Colour::Black, Colour::White] {
        let is_long_win =
            |game: &Game| matches!(think(game, &nodes(600)).score, Score::WinIn(5..=9));
        let stones = |game: &Game| Vec::from_iter(game.stones());
        let games =
            with_fouls(10).map(|game| Game::set_up(game.rules(), &stones(&game), colour).unwrap());
        for game in games.filter(is_long_win).take(12) {
            assert_wins(&mut Engine::new(SMALL_TABLE), &game, 20);
        }
    }
}
