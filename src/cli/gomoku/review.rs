//! `parlor gomoku review`

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::anyhow;
use parlor_gomoku::record::{GameResult, Record};
use parlor_gomoku::review::{JudgedMove, Mark, Review};
use parlor_gomoku::{Colour, Engine, Limits, Point, Rules, Score};
use parlor_support::interrupt;
use serde_json::{Value, json};

use super::loading;
use super::options::{GameNumberArgs, RulesArgs, ThreadsArgs};
use crate::cli::duration;
use crate::cli::failure::{Failure, Outcome};
use crate::cli::{json::write_json, progress, table};

const BAR_WIDTH: usize = 20;
const SHOWN_MOVES: usize = 9;

const EXAMPLES: &str = "\
Examples:
  parlor gomoku review h8h9i8i9j8j9k8k9a1l9
  parlor gomoku review '1. h8 h7 2. i7 g9' --rule renju --time 100ms --json
  parlor gomoku review renjunet.rif --game 1234

It works from the last move back. Ctrl-C prints what it has so far.";

/// Find a game's blunders, its missed wins, and the move that lost it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A .psq, .sgf, .rif, .sav, .rec or text file, a gomocalc link, or moves such as h8h7i7
    #[arg(value_name = "FILE")]
    record: String,
    #[command(flatten)]
    game: GameNumberArgs,
    #[command(flatten)]
    rules: RulesArgs,
    /// The longest thought for each position
    #[arg(long, value_parser = duration::time, default_value = "500ms")]
    time: Duration,
    #[command(flatten)]
    threads: ThreadsArgs,
    /// Print the review as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let record = loading::load(&args.record, args.rules.rules(), args.game.number);
    let record = record.map_err(Failure::Input)?;
    let moves = record.game.moves().len();
    if moves == 0 {
        return Err(Failure::Input(anyhow!("the record has no moves")));
    }
    write!(io::stderr(), "{}", loading::notices(&record))?;
    let stop = interrupt::stop_flag();
    let limits = Limits {
        time: Some(args.time),
        threads: args.threads.count(),
        stop: Some(stop.clone()),
        ..Limits::default()
    };
    let (mut review, mut engine) = (Review::new(&record), Engine::new(Engine::DEFAULT_MEMORY));
    let bar = progress::bar(moves as u64);
    while let Some((position, limits)) = review.next_search(&limits)
        && let Some(analysis) = engine.think(&position, &limits, |_| ())
        && !stop.load(Ordering::Relaxed)
    {
        review.take(analysis);
        bar.set_position(review.moves().count() as u64);
    }
    drop(bar);

    match args.json {
        true => write_json(&mut io::stdout(), &json(&record, &review))?,
        false => write!(io::stdout(), "{}", text(&record, &review))?,
    }
    match review.moves().count() {
        judged if judged == moves => Ok(()),
        judged => Err(anyhow!("stopped after the last {judged} of {moves} moves").into()),
    }
}

fn json(record: &Record, review: &Review) -> Value {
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
            "line": names(&judged.best.line),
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

fn text(record: &Record, review: &Review) -> String {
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
    let line = names(&best.line[..best.line.len().min(SHOWN_MOVES)]).join(" ");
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

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
