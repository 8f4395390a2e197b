//! The routes that run a match.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use parlor_hdl::spec::rules::{Preset, Teams};
use serde::{Deserialize, Serialize};

use super::feed::{LiveMessage, ServiceStatus};
use super::refusal::Refusal;
use super::reply::{blocking, download};
use super::state::AppState;
use crate::referee::{Action, Setup, preset_name};
use crate::roster::Roster;
use crate::service::Request;

pub fn open_routes() -> Router {
    Router::new().route("/api/presets", get(presets))
}

pub fn controlled_routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/match", post(begin))
        .route("/api/action", post(act))
        .route("/api/roster", post(roster))
        .route("/api/round.vcd", get(last_round))
}

/// A setup with nobody named, which `/api/match` takes as it is.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PresetSetup {
    name: &'static str,
    #[serde(flatten)]
    setup: Setup,
}

async fn presets() -> Json<[PresetSetup; Preset::ALL.len()]> {
    Json(Preset::ALL.map(|preset| PresetSetup {
        name: preset_name(preset),
        setup: Setup::new(preset),
    }))
}

async fn begin(
    State(app): State<Arc<AppState>>,
    setup: Result<Json<Box<Setup>>, JsonRejection>,
) -> Result<Response, Refusal> {
    ask(app, Request::Begin(setup?.0)).await
}

async fn act(
    State(app): State<Arc<AppState>>,
    action: Result<Json<Action>, JsonRejection>,
) -> Result<Response, Refusal> {
    ask(app, Request::Act(action?.0)).await
}

async fn ask(app: Arc<AppState>, request: Request) -> Result<Response, Refusal> {
    blocking(move || {
        let message = LiveMessage::Desk(ServiceStatus {
            snapshot: &app.service.ask(request)?,
            simulated: app.panel.is_some(),
        });
        Ok(Json(message).into_response())
    })
    .await
}

#[derive(Deserialize)]
struct Seating {
    teams: Option<Teams>,
}

async fn roster(
    seating: Result<Query<Seating>, QueryRejection>,
    bytes: Bytes,
) -> Result<Response, Refusal> {
    let teams = seating?.teams.unwrap_or(Teams::Singles);
    blocking(move || Ok(Json(Roster::parse(&bytes, teams)?).into_response())).await
}

async fn last_round(State(app): State<Arc<AppState>>) -> Result<Response, Refusal> {
    blocking(move || {
        let panel = app.panel.as_ref().ok_or_else(Refusal::not_simulated)?;
        let trace = panel.board.last_round_vcd().ok_or_else(Refusal::no_round)?;
        Ok(download("round.vcd", "text/plain", trace))
    })
    .await
}
