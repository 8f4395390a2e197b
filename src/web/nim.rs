//! The route that puts a Nim position to the circuit. It keeps no game.

use std::num::NonZeroU8;
use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Extension, Json, Router};
use parlor_hdl::spec::link::SOLVER_HEAPS;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::error::ApiError;
use super::reply::blocking;
use super::state::AppState;
use parlor_link::nim::{Evaluation, NimCircuit, Take};
use parlor_referee::service::ErrorCode;

/// Held for a whole solve, whose queries share a register on the board. With one query on the
/// link at a time, a quiz command never has more than that one ahead of it.
type Turn = Arc<Mutex<()>>;

pub fn controlled_routes() -> Router<Arc<AppState>> {
    Router::new().route("/api/nim", post(solve).layer(Extension(Turn::default())))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    heaps: Vec<u8>,
    #[serde(default)]
    misere: bool,
    max_take: Option<NonZeroU8>,
}

async fn solve(
    State(app): State<Arc<AppState>>,
    Extension(turn): Extension<Turn>,
    position: Result<Json<Position>, JsonRejection>,
) -> Result<Response, ApiError> {
    let Json(position) = position?;
    let count = position.heaps.len();
    if !(1..=SOLVER_HEAPS).contains(&count) {
        let message =
            format!("heaps: there are {count}, and the circuit takes 1 to {SOLVER_HEAPS}");
        return Err(ApiError::bad_request(message));
    }
    let turn = turn.lock_owned().await;
    blocking(move || {
        // Moved here, so that a caller who hangs up does not end the turn between two queries.
        let _turn = turn;
        let max_take = position.max_take.map_or(0, NonZeroU8::get);
        let evaluation = (app.service.client())
            .solve(&position.heaps, position.misere, max_take)
            .map_err(|error| ErrorCode::LinkDown.with_message(error))?;
        Ok(Json(Solution::from(evaluation)).into_response())
    })
    .await
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    #[cfg_attr(test, ts(type = r#""first" | "second""#))]
    winner: &'static str,
    winning_moves: Vec<Take>,
    machine_move: Option<Take>,
    gates: Vec<u8>,
}

impl From<Evaluation> for Solution {
    fn from(evaluation: Evaluation) -> Self {
        Self {
            winner: if evaluation.first_wins {
                "first"
            } else {
                "second"
            },
            winning_moves: evaluation.winning_moves,
            machine_move: evaluation.machine_move,
            gates: evaluation.gates.into(),
        }
    }
}
