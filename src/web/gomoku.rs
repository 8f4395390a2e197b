//! The routes that judge a game of Gomoku and think about it. They keep no game, and share nothing
//! with the quiz.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use axum::body::Bytes;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use parlor_gomoku::arena::Player;
use parlor_gomoku::record::{self, Players, Record};
use parlor_gomoku::{Limits, Rules};
use serde::Deserialize;

use super::error::ApiError;
use super::gomoku_replies::{Advice, Position};
use super::gomoku_review::{ReviewReply, ReviewRequest};
use super::limits::Timeouts;
use super::reply::blocking;
use super::search_queue::SearchQueue;

const USUAL_MILLISECONDS: u64 = 1000;

/// Viewers get none: a hall full of phones must not keep a core of the host's computer busy.
pub fn controlled_routes(timeouts: Timeouts) -> Router {
    Router::new()
        .route("/api/gomoku/judge", post(judge))
        .route("/api/gomoku/think", post(search))
        .route("/api/gomoku/review", post(review))
        .with_state((Arc::default(), timeouts.search))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    size: Option<String>,
    rule: Option<String>,
    level: Option<String>,
    milliseconds: Option<u64>,
    black: Option<String>,
    white: Option<String>,
    black_name: Option<String>,
    white_name: Option<String>,
    result: Option<String>,
    game: Option<NonZeroUsize>,
}

impl Options {
    fn rules(&self) -> Result<Rules> {
        Ok(Rules {
            size: named(&self.size).context("size")?,
            rule: named(&self.rule).context("rule")?,
        })
    }

    /// By name, or else as machines.
    fn players(&self) -> Result<Players> {
        let name = |player: &Option<String>| {
            let level = player.as_deref().filter(|&player| player != "human");
            level
                .map(|level| Ok(Player::Own(level.parse()?).to_string()))
                .transpose()
        };
        let [black, white]: [Result<_>; 2] = [&self.black, &self.white].map(name);
        let machines = Players::new([black.context("black")?, white.context("white")?]);
        Ok(Players::new([self.black_name.as_ref(), self.white_name.as_ref()]).or(&machines))
    }

    fn limits(&self, longest: Duration) -> Result<Limits> {
        let time = Duration::from_millis(self.milliseconds.unwrap_or(USUAL_MILLISECONDS));
        let most = longest.as_millis();
        ensure!(time <= longest, "milliseconds: the most is {most}");
        Ok(Limits {
            time: Some(time),
            level: named(&self.level).context("level")?,
            seed: getrandom::u64().unwrap_or_default(),
            ..Limits::default()
        })
    }
}

fn named<T: Default + FromStr<Err = Error>>(name: &Option<String>) -> Result<T> {
    name.as_deref().map_or_else(|| Ok(T::default()), str::parse)
}

/// The options' players and result replace the record's. Their size and rule only fill its gaps.
async fn read_game(options: &Options, bytes: Bytes) -> Result<Record, ApiError> {
    let rules = options.rules().map_err(ApiError::bad_request)?;
    let players = options.players().map_err(ApiError::bad_request)?;
    let result = options.result.as_deref().map(str::parse).transpose();
    let result = result.context("result").map_err(ApiError::bad_request)?;
    let number = options.game.unwrap_or(NonZeroUsize::MIN);
    let record = blocking(move || Ok(record::parse_bytes(&bytes, rules, number)?)).await?;
    Ok(Record {
        players: players.or(&record.players),
        result: result.or(record.result),
        ..record
    })
}

async fn judge(
    options: Result<Query<Options>, QueryRejection>,
    bytes: Bytes,
) -> Result<Json<Position>, ApiError> {
    let Query(options) = options?;
    Ok(Json(Position::of(&read_game(&options, bytes).await?)))
}

async fn search(
    State((search_queue, longest)): State<(Arc<SearchQueue>, Duration)>,
    options: Result<Query<Options>, QueryRejection>,
    bytes: Bytes,
) -> Result<Json<Advice>, ApiError> {
    let Query(options) = options?;
    let limits = options.limits(longest).map_err(ApiError::bad_request)?;
    let game = read_game(&options, bytes).await?.game;
    let mover = game.to_move();
    let over = || ApiError::new(StatusCode::CONFLICT, "game_over", "the game is over");
    let analysis = search_queue.search(game, limits).await?.ok_or_else(over)?;
    Ok(Json(Advice::of(&analysis, mover)))
}

/// Weighs one more position. A whole review could outlast a connection, and keep others waiting.
async fn review(
    State((search_queue, longest)): State<(Arc<SearchQueue>, Duration)>,
    options: Result<Query<Options>, QueryRejection>,
    request: Result<Json<ReviewRequest>, JsonRejection>,
) -> Result<Json<ReviewReply>, ApiError> {
    let (Query(options), Json(ReviewRequest { record, mut so_far })) = (options?, request?);
    let limits = options.limits(longest).map_err(ApiError::bad_request)?;
    let record = read_game(&options, record.into()).await?;
    let mut review = so_far.resume(&record).map_err(ApiError::bad_request)?;
    if let Some((position, limits)) = review.next_search(&limits)
        && let Some(analysis) = search_queue.search(position, limits).await?
    {
        so_far.add(&analysis);
        review.take(analysis);
    }
    Ok(Json(ReviewReply::of(&review, so_far)))
}
