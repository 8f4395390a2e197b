//! A review as it goes between the page and the console, which keeps nothing of it.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlor_gomoku::record::Record;
use parlor_gomoku::review::{JudgedMove, Mark, Review};
use parlor_gomoku::{Analysis, Colour, Limits, Point, Score};
use serde::{Deserialize, Serialize};

use super::gomoku_replies::Advice;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReviewRequest {
    pub record: String,
    #[serde(default)]
    pub so_far: Searches,
}

/// What the engine has found, from the last position back: each score, depth, count of nodes and line.
#[derive(Default, Deserialize, Serialize)]
pub struct Searches(Vec<(KeptScore, u32, u64, String)>);

#[derive(Clone, Copy, Deserialize, Serialize)]
enum KeptScore {
    Estimate(i16),
    WinIn(u16),
    LossIn(u16),
}

impl Searches {
    pub fn add(&mut self, analysis: &Analysis) {
        let score = match analysis.score {
            Score::Estimate(score) => KeptScore::Estimate(score as i16),
            Score::WinIn(moves) => KeptScore::WinIn(moves as u16),
            Score::LossIn(moves) => KeptScore::LossIn(moves as u16),
        };
        let line = Vec::from_iter(analysis.line.iter().map(Point::to_string));
        self.0
            .push((score, analysis.depth, analysis.nodes, line.join(" ")));
    }

    pub fn resume(&self, record: &Record) -> Result<Review> {
        let mut review = Review::new(record);
        for (score, depth, nodes, line) in &self.0 {
            ensure!(
                review.next_search(&Limits::default()).is_some(),
                "so_far is of a longer game"
            );
            let line = line
                .split(' ')
                .map(str::parse)
                .collect::<Result<Vec<Point>>>()
                .context("so_far")?;
            review.take(Analysis {
                best: line[0],
                score: match *score {
                    KeptScore::Estimate(score) => Score::Estimate(score.into()),
                    KeptScore::WinIn(moves) => Score::WinIn(moves.into()),
                    KeptScore::LossIn(moves) => Score::LossIn(moves.into()),
                },
                line,
                depth: *depth,
                nodes: *nodes,
                elapsed: Duration::ZERO,
            });
        }
        Ok(review)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewReply {
    moves: Vec<ReviewedMove>,
    losing_move: Option<usize>,
    done: bool,
    #[cfg_attr(test, ts(type = "unknown"))]
    so_far: Searches,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewedMove {
    number: usize,
    #[serde(rename = "move")]
    played: String,
    black_chance: f32,
    #[cfg_attr(test, ts(type = r#""blunder" | "missed_win" | null"#))]
    mark: Option<Mark>,
    best: Advice,
}

impl ReviewReply {
    pub fn of(review: &Review, so_far: Searches) -> Self {
        let reviewed = |judged: &JudgedMove| ReviewedMove {
            number: judged.number,
            played: judged.played.to_string(),
            black_chance: judged.chances_of(Colour::Black)[1],
            mark: judged.mark(),
            best: Advice::of(&judged.best, judged.colour),
        };
        Self {
            moves: review.moves().map(reviewed).collect(),
            losing_move: review.losing_move().map(|judged| judged.number),
            done: review.next_search(&Limits::default()).is_none(),
            so_far,
        }
    }
}
