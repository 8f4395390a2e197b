//! The room, as the routes share it. Each change reaches the board, the phones and the pages.

use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::feed::{Feed, LiveMessage};
use super::panel::Panel;
use crate::room::{Room, RoomStatus, Seating};
use parlor_referee::service::{MatchService, Request, ServiceError};

pub struct SharedRoom {
    /// With the status that was last published.
    room: Mutex<(Room, Option<RoomStatus>)>,
    /// Keeps the saves in the order of the changes.
    saving: Mutex<()>,
    panel: Option<Arc<Panel>>,
    address: SocketAddr,
    pub changes: watch::Sender<()>,
    pub feed: Feed,
}

impl SharedRoom {
    /// `address` is the console's, as phones reach it. Without a virtual board, the room stays closed.
    pub fn new(seating: Seating, panel: Option<Arc<Panel>>, address: SocketAddr) -> Self {
        let mut room = Room::new(seating);
        if panel.is_none() {
            room.set_open(false);
        }
        Self {
            room: Mutex::new((room, None)),
            saving: Mutex::default(),
            changes: watch::Sender::default(),
            feed: Feed::default(),
            panel,
            address,
        }
    }

    pub fn link(&self) -> String {
        format!("http://{}/play", self.address)
    }

    pub fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        look(&self.room.lock().0)
    }

    pub fn change(&self, change: impl FnOnce(&mut Room)) -> RoomStatus {
        let (room, published) = &mut *self.room.lock();
        change(room);
        if let Some(panel) = &self.panel {
            panel.board.set_hold(room.hold());
        }
        let status = room.status(self.link(), !self.address.ip().is_loopback());
        // A client that knows nothing of rooms hears of none until one is opened.
        if published
            .as_ref()
            .map_or(status.open, |last| *last != status)
        {
            self.feed.publish(&LiveMessage::Room(&status));
            *published = Some(status.clone());
        }
        self.changes.send_replace(());
        status
    }

    /// For a change that must outlast the console. It waits for the disk.
    pub fn change_seating(
        &self,
        service: &MatchService,
        change: impl FnOnce(&mut Room),
    ) -> Result<RoomStatus, ServiceError> {
        let _turn = self.saving.lock();
        let seating = || self.read(|room| room.seating.clone());
        let (before, status, after) = (seating(), self.change(change), seating());
        if after != before {
            service.ask(Request::KeepSeating(serde_json::json!(after)), None)?;
        }
        Ok(status)
    }
}
