//! `/api/live`: snapshots out, and the virtual board's contacts in.

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use parlor_hdl::spec::contact::Contact;
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::access::Access;
use super::connections::ConnectionPermit;
use super::error::ApiError;
use super::feed::LiveMessage;
use super::limits::{BEAT, CONTROLLERS, MESSAGE_BYTES, Timeouts, VIEWERS};
use super::panel::PanelHandle;
use super::state::AppState;

struct Live {
    app: Arc<AppState>,
    access: Access,
    timeouts: Timeouts,
    viewers: Arc<Semaphore>,
    controllers: Arc<Semaphore>,
}

#[derive(Deserialize)]
struct ContactChange {
    contact: Contact,
    closed: bool,
}

pub fn routes(app: Arc<AppState>, access: Access, timeouts: Timeouts) -> Router {
    let live = Live {
        app,
        access,
        timeouts,
        viewers: Arc::new(Semaphore::new(VIEWERS)),
        controllers: Arc::new(Semaphore::new(CONTROLLERS)),
    };
    let router = Router::new().route("/api/live", get(open));
    router.with_state(Arc::new(live))
}

async fn open(
    State(live): State<Arc<Live>>,
    Extension(permit): Extension<Arc<ConnectionPermit>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let query = query.unwrap_or_default();
    let asks_for = |name| (query.split('&')).any(|pair| pair.split('=').next() == Some(name));
    let (control, beating) = (asks_for("control"), asks_for("beat"));
    if control {
        live.access.require_control(&headers)?;
    }
    let places = match control {
        true => &live.controllers,
        false => &live.viewers,
    };
    let (upgrade, place) = limited(upgrade, places)?;
    Ok(upgrade.on_upgrade(async move |socket| {
        converse(socket, &live, control, beating).await;
        drop((place, permit));
    }))
}

/// A socket that takes only short messages, and one of the `places` for it.
pub fn limited(
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    places: &Arc<Semaphore>,
) -> Result<(WebSocketUpgrade, OwnedSemaphorePermit), ApiError> {
    let upgrade = upgrade.map_err(|rejection| ApiError::bad_request(rejection.body_text()))?;
    let place = places.clone().try_acquire_owned().map_err(|_| {
        let message = "too many pages are open on this console; close one";
        ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "full", message)
    })?;
    let upgrade = upgrade
        .read_buffer_size(4 * MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES);
    Ok((upgrade, place))
}

/// Ends when the client leaves, breaks a limit or stalls.
async fn converse(mut socket: WebSocket, live: &Live, control: bool, beating: bool) -> Option<()> {
    let (app, timeouts) = (&live.app, live.timeouts.socket);
    let (mut service, mut board) = (app.desk_feed.subscribe(), app.board_feed.subscribe());
    let (mut room, mut script) = (app.room.feed.subscribe(), app.script_feed.subscribe());
    let mut handle = app.panel.clone().map(PanelHandle::new);
    let mut pings = interval_at(Instant::now() + timeouts, timeouts);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut beats = interval_at(Instant::now() + BEAT, BEAT);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut answered = true;
    loop {
        let message = tokio::select! {
            text = service.next() => Message::Text(text?),
            text = board.next() => Message::Text(text?),
            text = room.next() => Message::Text(text?),
            text = script.next(), if control => Message::Text(text?),
            _ = beats.tick(), if beating => Message::Text(LiveMessage::Beat.text()),
            _ = pings.tick() => std::mem::take(&mut answered).then(|| Message::Ping("".into()))?,
            heard = socket.recv() => match heard?.ok()? {
                Message::Pong(_) => {
                    answered = true;
                    continue;
                }
                Message::Ping(_) | Message::Close(_) => continue,
                // A viewer has nothing to say, and gets no more of our time for saying it.
                _ if !control => return None,
                message => match change_contact(handle.as_mut(), &message.into_data()) {
                    Ok(()) => continue,
                    Err(refusal) => Message::Text(LiveMessage::Error(refusal).text()),
                },
            },
        };
        timeout(timeouts, socket.send(message)).await.ok()?.ok()?;
    }
}

fn change_contact(handle: Option<&mut PanelHandle>, message: &[u8]) -> Result<(), ApiError> {
    let handle = handle.ok_or_else(ApiError::not_simulated)?;
    let ContactChange { contact, closed } =
        serde_json::from_slice(message).map_err(ApiError::bad_request)?;
    handle.set(contact, closed).map_err(ApiError::bad_request)
}
