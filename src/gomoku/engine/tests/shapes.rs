//! What the board keeps up to date, against working it out afresh.

use super::*;
use crate::engine::board::Board;
use crate::engine::cell::{Cell, DIRECTIONS};
use crate::engine::evaluation::Evaluation;
use crate::engine::ordering::ranked;
use crate::engine::pattern::WALL;
use crate::engine::shape::Threat;
use crate::engine::window::Windows;
use crate::{Colour, Ending};

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

fn fives(game: &Game) -> Vec<Point> {
    let wins = |&point: &Point| matches!(after(game, point).ending(), Some(Ending::Won { .. }));
    empty_points(game).into_iter().filter(wins).collect()
}

fn with_turn(game: &Game, colour: Colour) -> Game {
    Game::set_up(game.rules(), &game.stones().collect::<Vec<_>>(), colour).unwrap()
}

#[test]
fn incremental_evaluation_with_vectors_equals_a_fresh_one_without() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for mut game in scuffles(1, 30).take(12) {
        let mut board = Board::new(&game);
        let mut evaluation = Evaluation::new(&board);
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
            let mut plain = Evaluation::plain(&board);
            assert_eq!(evaluation.score(&board), plain.score(&board));
            let moves = board.candidates();
            assert_eq!(
                ranked(&board, &mut evaluation, moves),
                ranked(&board, &mut plain, moves)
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
            if board.cells(us, Threat::Suspect).contains(cell) {
                continue;
            }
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
            if board.is_forbidden(cell) {
                continue;
            }
            board.play(cell);
            let loses = board.forced_block().is_none()
                && board.count(board.to_move(), Threat::OpenFour) > 0;
            assert!(loses || sensible.contains(cell), "{game:?} {cell:?}");
            board.undo();
        }
    }
}

#[test]
fn windows_that_stones_have_changed_hold_those_stones() {
    for game in scuffles(7, 40).take(20) {
        let size = game.rules().size;
        let mut windows = Windows::of_empty(size);
        game.stones()
            .for_each(|(point, colour)| windows.add_stone((point.into(), colour), 1));
        for point in size.points() {
            for (window, (dx, dy)) in windows.at(point.into()).iter().zip(DIRECTIONS) {
                let expected = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map(|steps| {
                    let there = point
                        .shifted(dx * steps, dy * steps)
                        .filter(|&it| size.contains(it));
                    there.map_or(WALL, |it| {
                        game.stone(it).map_or(0, |colour| colour as u64 + 1)
                    })
                });
                assert_eq!(window.cells(), expected, "{point}");
            }
        }
    }
}

#[test]
fn estimate_is_the_same_turned_mirrored_recoloured_or_on_a_larger_board() {
    let game = game("h8h7i7g9i9", Rule::Freestyle);
    let estimate = |side: i64, recolour: bool, place: fn(i64, i64) -> (i64, i64)| {
        let colour = |colour: Colour| if recolour { !colour } else { colour };
        let moved = |(point, stone): (Point, Colour)| {
            let (x, y) = place(point.x().into(), point.y().into());
            (Point::new(x, y).unwrap(), colour(stone))
        };
        let rules = Rules {
            size: Size::square(side).unwrap(),
            ..game.rules()
        };
        let stones = Vec::from_iter(game.stones().map(moved));
        let board = Board::new(&Game::set_up(rules, &stones, colour(game.to_move())).unwrap());
        Evaluation::new(&board).score(&board)
    };
    let plain = estimate(19, false, |x, y| (x + 2, y + 2));
    assert_ne!(plain, 0);
    assert_eq!(estimate(19, true, |x, y| (x + 2, y + 2)), plain);
    assert_eq!(estimate(19, false, |x, y| (y + 2, 16 - x)), plain);
    assert_eq!(estimate(19, false, |x, y| (16 - x, y + 2)), plain);
    assert_eq!(estimate(20, false, |x, y| (x + 2, y + 2)), plain);
}
