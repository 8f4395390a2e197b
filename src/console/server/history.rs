//! The routes that read past matches. They have their own connection to the database, so a long
//! list never holds up the match service.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Json, Router};

use super::refusal::Refusal;
use super::reply::{blocking, download};
use super::state::AppState;
use crate::export::{Report, Sheet, Summary};
use crate::store::{MatchId, StoredMatch};

pub fn controlled_routes() -> Router<Arc<AppState>> {
    Router::new()
        .route("/api/matches", get(list))
        .route("/api/matches/{id}", one_match(report))
        .route("/api/matches/{id}/export.csv", one_match(csv))
        .route("/api/matches/{id}/export.json", one_match(json))
}

async fn list(State(app): State<Arc<AppState>>) -> Result<Response, Refusal> {
    blocking(move || {
        let matches = app.archive().list().map_err(Refusal::storage)?;
        Ok(Json(Vec::from_iter(matches.iter().map(Summary::of))).into_response())
    })
    .await
}

fn one_match(show: fn(&StoredMatch) -> anyhow::Result<Response>) -> MethodRouter<Arc<AppState>> {
    get(
        move |State(app): State<Arc<AppState>>, id: Result<Path<MatchId>, PathRejection>| {
            blocking(move || {
                let missing = || Refusal::not_found("there is no such match");
                let Path(id) = id.map_err(|_| missing())?;
                let stored = app.archive().load(id).map_err(Refusal::storage)?;
                show(&stored.ok_or_else(missing)?).map_err(Refusal::internal)
            })
        },
    )
}

fn report(stored: &StoredMatch) -> anyhow::Result<Response> {
    Ok(Json(Report::of(stored)).into_response())
}

fn csv(stored: &StoredMatch) -> anyhow::Result<Response> {
    let (name, contents) = (
        format!("match-{}.csv", stored.id),
        Sheet::of_players(stored).csv()?,
    );
    Ok(download(&name, "text/csv; charset=utf-8", contents))
}

fn json(stored: &StoredMatch) -> anyhow::Result<Response> {
    let name = format!("match-{}.json", stored.id);
    let contents = serde_json::to_string_pretty(&Report::of(stored))? + "\n";
    Ok(download(&name, "application/json", contents.into()))
}
