//! Games of the engine against itself, from random openings and with some random moves.
//!
//! A game is a line of words. An opening move is `h8`. A later one is `h8/i9/0.62`: the move
//! played, the move that the search chose, and the mover's chance by that search.

use anyhow::{Context, Result};
use parlor_gomoku::arena::scattered;
use parlor_gomoku::engine::board::Board;
use parlor_gomoku::engine::evaluation::Evaluation;
use parlor_gomoku::engine::ordering;
use parlor_gomoku::{Engine, Game, Limits, Point, Rules};
use rand::Rng;

const TABLE_BYTES: usize = 1 << 19;
const STRAY_CHOICES: usize = 8;
/// Lopsided openings give short games, which teach little.
const FAIREST: std::ops::Range<f32> = 0.2..0.8;
const LONGEST_GAME: usize = 120;

pub fn game(rules: Rules, nodes: u64, strays: f64, random: &mut impl Rng) -> Result<String> {
    let mut engine = Engine::new(TABLE_BYTES);
    let limits = Limits {
        nodes: Some(nodes),
        ..Limits::default()
    };
    let mut game = loop {
        let opening = scattered(rules, random.random_range(2..=8), random);
        let analysis = engine.think(&opening, &limits, |_| ());
        if analysis.is_some_and(|analysis| FAIREST.contains(&analysis.score.chance())) {
            break opening;
        }
    };
    let mut words: Vec<String> = game.moves().iter().map(Point::to_string).collect();
    while game.moves().len() < LONGEST_GAME
        && let Some(analysis) = engine.think(&game, &limits, |_| ())
    {
        let chance = analysis.score.chance();
        let played = match chance < 1.0 && random.random_bool(strays) {
            true => stray_move(&game, random).unwrap_or(analysis.best),
            false => analysis.best,
        };
        game.play(played)
            .context("the engine chose an illegal move")?;
        words.push(format!("{played}/{}/{chance:.3}", analysis.best));
    }
    Ok(words.join(" "))
}

fn stray_move(game: &Game, random: &mut impl Rng) -> Option<Point> {
    let board = Board::new(game);
    let mut evaluation = Evaluation::new(&board);
    let ranked = ordering::ranked(&board, &mut evaluation, board.sensible_moves());
    let choice = ranked.get(random.random_range(0..STRAY_CHOICES))?;
    Some(choice.cell().point())
}
