//! Runs the Gomoku engine for one request at a time, so that it never takes more than one core.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::StatusCode;
use parlor_gomoku::{Analysis, Engine, Game, Limits};
use tokio::sync::{Mutex, Semaphore};

use super::error::ApiError;
use super::limits::SEARCHES;
use super::reply::blocking;

pub struct SearchQueue {
    places: Semaphore,
    turn: Arc<Mutex<()>>,
}

impl Default for SearchQueue {
    fn default() -> Self {
        Self {
            places: Semaphore::new(SEARCHES),
            turn: Arc::default(),
        }
    }
}

impl SearchQueue {
    /// `None` if the game is over. Dropping the future stops the search, or leaves the queue.
    pub async fn search(&self, game: Game, limits: Limits) -> Result<Option<Analysis>, ApiError> {
        let _place = self.places.try_acquire().map_err(|_| {
            let message = format!("the engine has {SEARCHES} positions already; try again shortly");
            ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
        })?;
        let turn = self.turn.clone().lock_owned().await;
        let stopper = StopOnDrop::default();
        let stop = Some(stopper.0.clone());
        blocking(move || {
            // Moved here, so that the next search waits until an abandoned one has really ended.
            let _turn = turn;
            // Made afresh, so that no level gains from a stronger one's table.
            let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
            Ok(engine.think(&game, &Limits { stop, ..limits }, |_| {}))
        })
        .await
    }
}

#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
