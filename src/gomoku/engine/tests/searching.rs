//! The search's values: minimax's when nothing is selective, and true when it claims a win.

use std::time::Instant;

use super::*;
use crate::Score;
use crate::engine::board::Board;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::limits::Refinements;
use crate::engine::root::Root;
use crate::engine::search::Search;
use crate::engine::table::Table;
use crate::engine::threats::ThreatSearch;
use crate::engine::value;

const PLAIN: Refinements = Refinements {
    free_blocks: false,
    selection: false,
    foresight: false,
};
/// Black has no four, and wins by threes.
const WIN_BY_THREES: &str = "h8a1i8a15j10o1j11o15";

fn with_search<T>(game: &Game, refinements: Refinements, work: impl FnOnce(Search) -> T) -> T {
    let (table, limits) = (Table::new(SMALL_TABLE), Limits::default());
    work(Search::new(
        Board::new(game),
        &table,
        Budget::new(&limits, Instant::now()),
        refinements,
    ))
}

/// No pruning, no table, no ordering and no forced replies.
fn minimax(search: &mut Search, depth: u32) -> i32 {
    if let Some(forced_result) = search.board.forced_result(false) {
        return value::of_forced_result(&search.board, forced_result);
    }
    if depth == 0 {
        return search.evaluation.score(&search.board);
    }
    let moves = search.board.allowed(search.board.candidates()).into_iter();
    let scores = moves.map(|cell| -search.after(cell, |search| minimax(search, depth - 1)));
    scores.max().unwrap()
}

/// The engine attacks, every defence is tried, and the judge has to see a five each time.
pub fn assert_wins(engine: &mut Engine, game: &Game, moves_left: u32) {
    assert!(moves_left > 0, "{game:?}");
    let attack = engine.think(game, &nodes(100_000), |_| ()).unwrap();
    assert!(matches!(attack.score, Score::WinIn(_)), "{game:?}");
    let (attacker, game) = (game.to_move(), after(game, attack.best));
    if let Some(ending) = game.ending() {
        return assert_eq!(ending.winner(), Some(attacker));
    }
    let board = Board::new(&game);
    let defences = board.sensible_moves();
    let hopeless = board
        .allowed(board.candidates())
        .into_iter()
        .find(|&cell| !defences.contains(cell));
    for defence in defences.into_iter().chain(hopeless).map(Cell::point) {
        let game = after(&game, defence);
        assert_eq!(game.ending(), None, "{game:?}");
        assert_wins(engine, &game, moves_left - 1);
    }
}

#[test]
fn pruning_gives_plain_minimax_s_value() {
    let open = scuffles(4, 10).filter(|game| Board::new(game).forced_result(false).is_none());
    let (mut pruned_nodes, mut plain_nodes) = (0, 0);
    for (game, depth) in open.zip([1, 2, 2, 2, 2, 2, 3].repeat(4)) {
        let root = |search: Search| {
            Root::new(search, &Limits::default()).deepen(Some(depth), 0.0, &mut |_| ())
        };
        let analysis = with_search(&game, PLAIN, root);
        with_search(&game, PLAIN, |mut search| {
            let expected = minimax(&mut search, depth);
            assert_eq!(
                analysis.score,
                value::to_score(&search.board, expected),
                "{game:?}"
            );
            plain_nodes += search.budget.nodes;
        });
        pruned_nodes += analysis.nodes;
    }
    assert!(pruned_nodes * 5 < plain_nodes);
}

#[test]
fn claimed_wins_hold_against_every_defence() {
    let is_long_win = |game: &Game| matches!(think(game, &nodes(600)).score, Score::WinIn(7..=11));
    for game in scuffles(5, 24).filter(is_long_win).take(15) {
        assert_wins(&mut Engine::new(SMALL_TABLE), &game, 20);
    }
}

#[test]
fn threat_search_finds_a_win_that_fours_alone_do_not() {
    let game = game(WIN_BY_THREES, Rule::Freestyle);
    let refinements = crate::Level::Full.refinements();
    let first_move = with_search(&game, refinements, |mut search| {
        assert_eq!(search.win_by_fours(), None);
        ThreatSearch::new().resume(&mut search, 10_000).unwrap().0
    });
    let reply = think(&after(&game, first_move.point()), &nodes(100_000));
    assert!(matches!(reply.score, Score::LossIn(_)), "{reply:?}");
}

#[test]
#[ignore = "needs outside data beside the checkout"]
fn forced_wins_are_won_against_every_defence_in_shared_gomoku_data() {
    let lines = std::fs::read_to_string(parlor_testing::in_shared("data/gomoku/forced-wins.jsonl"))
        .unwrap();
    assert!(!lines.is_empty());
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = game(case["pos"].as_str().unwrap(), Rule::Freestyle);
        assert_wins(&mut Engine::new(SMALL_TABLE), &game, 20);
    }
}
