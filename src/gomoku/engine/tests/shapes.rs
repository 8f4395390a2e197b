//! What the board keeps up to date, against working it out afresh.

use super::*;
use crate::engine::board::Board;
use crate::engine::cell::Cell;
use crate::engine::evaluation::{Evaluation, Sums};
use crate::engine::shape::Threat;
use crate::engine::weights::Weights;
use crate::{Colour, Ending};

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

fn sums_from_scratch(game: &Game) -> Sums {
    let board = Board::from_scratch(game);
    COLOURS.map(|colour| {
        std::array::from_fn(|at| {
            let points = game.rules().size.points();
            let shapes = points.map(|point| board.shape(colour, point.into()).number());
            let traits = shapes.map(|shape| i32::from(Weights::get().traits[shape][at]));
            i16::try_from(traits.sum::<i32>()).unwrap()
        })
    })
}

fn fives(game: &Game) -> Vec<Point> {
    let wins = |&point: &Point| matches!(after(game, point).ending(), Some(Ending::Won { .. }));
    empty_points(game).into_iter().filter(wins).collect()
}

fn with_turn(game: &Game, colour: Colour) -> Game {
    Game::set_up(game.rules(), &game.stones().collect::<Vec<_>>(), colour).unwrap()
}

#[test]
fn incremental_evaluation_equals_a_fresh_one() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for mut game in scuffles(1, 30).take(12) {
        let (mut board, mut evaluation) = (Board::new(&game), Evaluation::new());
        for _ in 0..60 {
            let moves: Vec<Cell> = board.candidates().into_iter().collect();
            if game.ending().is_some() || (random.random_bool(0.4) && game.moves().len() > 1) {
                game.undo();
                board.undo();
                evaluation.follow_undo(&board);
            } else {
                let cell = moves[random.random_range(0..moves.len())];
                game.play(cell.point()).unwrap();
                board.play(cell);
            }
            // Skipped looks make the sums catch up over several moves.
            if random.random_bool(0.5) {
                continue;
            }
            let fresh = Board::from_scratch(&game);
            for (colour, point) in game
                .rules()
                .size
                .points()
                .flat_map(|p| COLOURS.map(|c| (c, p)))
            {
                assert_eq!(
                    board.shape(colour, point.into()),
                    fresh.shape(colour, point.into())
                );
            }
            assert_eq!(evaluation.sums(&board), sums_from_scratch(&game));
            assert_eq!(
                evaluation.score(&board),
                Evaluation::new().score(&Board::new(&game))
            );
            assert_eq!(board.hash(), Board::new(&game).hash());
        }
    }
}

#[test]
fn fives_and_fours_are_those_that_the_judge_sees() {
    let mut seen = [0; 3];
    for game in scuffles(2, 44).take(40) {
        let (board, us) = (Board::new(&game), game.to_move());
        let cells = |threat| board.cells(us, threat).into_iter().map(Cell::point);
        assert_eq!(cells(Threat::Five).collect::<Vec<_>>(), fives(&game));
        assert_eq!(
            usize::from(board.count(us, Threat::Five)),
            fives(&game).len()
        );
        if board.count(us, Threat::Five) > 0 {
            continue;
        }
        for cell in board.candidates() {
            let ways = fives(&with_turn(&after(&game, cell.point()), us))
                .len()
                .min(2);
            let is_four = board.cells_from(us, Threat::BareFour).contains(cell);
            let is_open = board.cells(us, Threat::OpenFour).contains(cell);
            assert_eq!(
                usize::from(is_four) + usize::from(is_open),
                ways,
                "{game:?} {cell:?}"
            );
            seen[ways] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn no_defence_to_a_three_is_left_out() {
    let boards = scuffles(3, 30).map(|game| (Board::new(&game), game));
    let threatened = boards.filter(|(board, _)| {
        board.faces_three()
            && board.forced_block().is_none()
            && board.forced_result(false).is_none()
    });
    for (mut board, game) in threatened.take(100) {
        let sensible = board.sensible_moves();
        for cell in empty_points(&game).into_iter().map(Cell::from) {
            board.play(cell);
            let loses = board.forced_block().is_none()
                && board.count(board.to_move(), Threat::OpenFour) > 0;
            assert!(loses || sensible.contains(cell), "{game:?} {cell:?}");
            board.undo();
        }
    }
}
