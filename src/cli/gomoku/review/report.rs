//! A review as text, and as JSON.

use parlor_gomoku::record::{GameResult, Record};
use parlor_gomoku::review::{JudgedMove, Mark, Review};
use parlor_gomoku::{Colour, Point, Rules, Score, listed};
use serde_json::{Value, json};

use crate::cli::gomoku::loading;
use crate::cli::table;

const BAR_WIDTH: usize = 20;
const SHOWN_MOVES: usize = 9;

pub fn json(record: &Record, review: &Review) -> Value {
    let Rules { size, rule } = record.game.rules();
    let judged = |judged: &JudgedMove| {
        let [before, after] = judged
            .chances_of(Colour::Black)
            .map(|it| (f64::from(it) * 1e3).round() / 1e3);
        json!({
            "number": judged.number,
            "colour": judged.colour.to_string(),
            "move": judged.played.to_string(),
            "black_chance_before": before,
            "black_chance": after,
            "mark": judged.mark(),
            "best": judged.best.best.to_string(),
            "line": Vec::from_iter(judged.best.line.iter().map(Point::to_string)),
        })
    };
    json!({
        "size": size.to_string(),
        "rule": rule.to_string(),
        "black": record.players.name(Colour::Black),
        "white": record.players.name(Colour::White),
        "result": record.result.map(|result| result.to_string()),
        "winner": record.result.and_then(GameResult::winner).map(|it| it.to_string()),
        "losing_move": review.losing_move().map(|judged| judged.number),
        "moves": Vec::from_iter(review.moves().map(judged)),
    })
}

pub fn text(record: &Record, review: &Review) -> String {
    let Rules { size, rule } = record.game.rules();
    let losing = review.losing_move();
    let row = |judged: &JudgedMove| {
        let [_, chance] = judged.chances_of(Colour::Black);
        let black = (chance * BAR_WIDTH as f32).round() as usize;
        let verdict = match judged.mark() {
            _ if losing.is_some_and(|losing| losing.number == judged.number) => {
                Some("lost the game")
            }
            Some(Mark::Blunder) => Some("blunder"),
            Some(Mark::MissedWin) => Some("missed a win"),
            None => None,
        };
        [
            judged.number.to_string(),
            judged.colour.to_string(),
            judged.played.to_string(),
            percent(chance, judged.score),
            "X".repeat(black) + &".".repeat(BAR_WIDTH - black),
            verdict.map_or_else(String::new, |verdict| {
                format!("{verdict}; best was {}", judged.best.best)
            }),
        ]
    };
    let headings = ["", "", "move", "black", "", ""].map(str::to_owned);
    let rows = [headings].into_iter().chain(review.moves().map(row));
    let mut text = format!(
        "{size}, {rule}\n{}\n{}\n",
        loading::heading(record),
        table::plain(rows, |column| [0, 3].contains(&column))
    );
    let others = review
        .moves()
        .filter(|it| it.mark().is_some() && Some(it.number) != losing.map(|it| it.number));
    for judged in others {
        text += &format!(
            "Move {}, {}, was a slip. {}",
            judged.number,
            judged.played,
            advice(judged)
        );
    }
    text + &match (losing, review.loser()) {
        (Some(it), _) => format!(
            "Move {}, {}, lost the game for {}. {}",
            it.number,
            it.played,
            it.colour,
            advice(it)
        ),
        (None, Some(loser)) => format!("No one move lost the game for {loser}.\n"),
        (None, None) => "Neither side has lost.\n".to_owned(),
    }
}

fn advice(judged: &JudgedMove) -> String {
    let best = &judged.best;
    let outlook = match best.score {
        Score::WinIn(moves) => format!("wins by move {}", judged.number + moves as usize - 1),
        score => format!(
            "keeps {}, against {}",
            percent(score.chance(), score),
            percent(judged.score.chance(), judged.score)
        ),
    };
    let line = listed(&best.line[..best.line.len().min(SHOWN_MOVES)]);
    format!(
        "Best was {}, which {outlook}. The line is {line}.\n",
        best.best
    )
}

/// 0 and 100 are kept for what is proven.
fn percent(chance: f32, score: Score) -> String {
    let margin = f32::from(matches!(score, Score::Estimate(_)));
    format!("{:.0} %", (100.0 * chance).clamp(margin, 100.0 - margin))
}
