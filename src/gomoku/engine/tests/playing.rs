//! The moves that come out, under every kind of limit.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::{Colour, Ending, Level, Score};

const QUIET: &str = "h8h7i5j7j9";

fn best(moves: &str, rule: Rule, limits: &Limits) -> String {
    think(&game(moves, rule), limits).best.to_string()
}

fn at(level: Level, seed: u64) -> Limits {
    Limits {
        level,
        seed,
        ..nodes(3000)
    }
}

#[test]
fn every_level_blocks_a_four_and_wins_rather_than_blocks() {
    for limits in Level::ALL.map(|level| at(level, 7)) {
        let lost = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
        assert_eq!(best(lost, Rule::Freestyle, &limits), "e7");
        let five = best("h8h9i8i9j8j9k8k9", Rule::Freestyle, &limits);
        assert!(["g8", "l8"].contains(&five.as_str()), "{five}");
    }
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let moves = "c8a1d8a2e8a3g8a4h8o15";
    assert_eq!(best(moves, Rule::Freestyle, &nodes(1000)), "f8");
    assert_eq!(best(moves, Rule::Standard, &nodes(1000)), "a5");
}

#[test]
fn finished_game_gets_no_move() {
    let game = game("h8a1i8a2j8a3k8a4l8", Rule::Freestyle);
    assert_eq!(Engine::new(0).think(&game, &nodes(1000), |_| ()), None);
}

#[test]
fn crowded_board_is_played_to_a_draw() {
    let rules = Rules {
        size: Size::square(9).unwrap(),
        rule: Rule::Freestyle,
    };
    // Pairs that shift by two from row to row make no five, whoever fills a corner's gaps.
    let colour =
        |point: Point| [Colour::Black, Colour::White][usize::from(point.x() / 2 + point.y()) % 2];
    let stones: Vec<_> = rules
        .size
        .points()
        .skip(3)
        .map(|point| (point, colour(point)))
        .collect();
    let mut game = Game::set_up(rules, &stones, Colour::Black).unwrap();
    while game.ending().is_none() {
        game.play(think(&game, &Limits::default()).best).unwrap();
    }
    assert_eq!(game.ending(), Some(&Ending::Drawn));
}

#[test]
fn moves_and_main_lines_are_legal_on_every_board() {
    for (game, level) in scuffles(6, 40).zip(Level::ALL.repeat(30)) {
        let analysis = think(
            &game,
            &Limits {
                level,
                ..nodes(600)
            },
        );
        assert_eq!(analysis.line[0], analysis.best);
        analysis
            .line
            .iter()
            .fold(game, |game, &point| after(&game, point));
    }
}

#[test]
fn same_depth_or_nodes_give_the_same_analysis() {
    let by_depth = Limits {
        depth: Some(6),
        ..Limits::default()
    };
    for limits in [by_depth, nodes(10_000)] {
        let game = game(QUIET, Rule::Freestyle);
        let mut engine = Engine::new(SMALL_TABLE);
        let mut run = || {
            let analysis = engine.think(&game, &limits, |_| ()).unwrap();
            engine.forget();
            (
                analysis.line,
                analysis.score,
                analysis.depth,
                analysis.nodes,
            )
        };
        let first = run();
        assert_eq!(first, run());
        assert!(first.2 == 6 || limits.depth.is_none());
        assert!(first.3 <= limits.nodes.unwrap_or(u64::MAX));
    }
}

#[test]
fn no_time_or_a_stop_still_meets_a_three() {
    let no_time = Limits {
        time: Some(Duration::ZERO),
        ..Limits::default()
    };
    let stopped = Limits {
        stop: Some(Arc::new(true.into())),
        ..Limits::default()
    };
    for limits in [no_time, stopped] {
        let analysis = think(&game("h8h9i8i10j8", Rule::Freestyle), &limits);
        assert!(["g8", "k8"].contains(&analysis.best.to_string().as_str()));
        assert!(analysis.nodes < 300, "{analysis:?}");
    }
}

#[test]
fn smallest_table_still_finds_a_win() {
    let game = game("h8a1i8a15j10o1j11o15", Rule::Freestyle);
    let analysis = Engine::new(0).think(&game, &nodes(20_000), |_| ());
    assert!(matches!(analysis.unwrap().score, Score::WinIn(_)));
}

#[test]
fn higher_level_beats_a_much_lower_one_with_either_colour() {
    for (lower, higher) in [(Level::Beginner, Level::Medium), (Level::Easy, Level::Full)] {
        let is_won = |seed: u64| {
            let strong = [Colour::Black, Colour::White][seed as usize % 2];
            let mut game = game(QUIET, Rule::Freestyle);
            while game.ending().is_none() {
                let level = if game.to_move() == strong {
                    higher
                } else {
                    lower
                };
                game.play(think(&game, &at(level, seed)).best).unwrap();
            }
            matches!(game.ending(), Some(Ending::Won { winner, .. }) if *winner == strong)
        };
        let wins = (0..10).filter(|&seed| is_won(seed)).count();
        assert!(wins >= 8, "{higher} won {wins} of 10 against {lower}");
    }
}

#[test]
fn several_threads_share_the_nodes_and_find_the_same_win() {
    let limits = Limits {
        threads: 3,
        ..nodes(30_000)
    };
    let quiet = think(&game(QUIET, Rule::Freestyle), &limits);
    assert!((9000..=30_000).contains(&quiet.nodes), "{quiet:?}");
    let won = think(&game("h8a1i8a15j10o1j11o15", Rule::Freestyle), &limits);
    assert!(matches!(won.score, Score::WinIn(_)), "{won:?}");
}

#[test]
fn excluded_move_is_left_out_even_if_it_wins_or_is_forced() {
    for (moves, only) in [("h8g8i8a2j8a3k8a5", "l8"), ("h8g8i8a2j8a3k8", "l8")] {
        let limits = Limits {
            excluded: only.parse().ok(),
            ..nodes(2000)
        };
        let analysis = think(&game(moves, Rule::Freestyle), &limits);
        assert_ne!(analysis.best.to_string(), only);
        assert_ne!(analysis.score, Score::WinIn(1));
    }
}
