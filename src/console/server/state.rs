//! What the routes share: the match service, the virtual board if there is one, and their feeds.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::{Mutex, MutexGuard};

use super::feed::{Feed, LiveMessage, ServiceStatus};
use super::panel::Panel;
use crate::link::Link;
use crate::service::MatchService;
use crate::store::{Archive, Store};
use crate::virtual_board::VirtualBoard;

pub struct AppState {
    archive: Mutex<Archive>,
    pub service: MatchService,
    pub panel: Option<Arc<Panel>>,
    pub desk_feed: Feed,
    pub board_feed: Feed,
}

impl AppState {
    /// With no link to a board, it powers up the virtual one.
    pub fn open(database: &Path, board: Option<Box<dyn Link>>) -> Result<Self> {
        let store = Store::open(database)?;
        let archive = Mutex::new(Archive::open(database)?);
        let (desk_feed, board_feed) = (Feed::default(), Feed::default());
        let (panel, link) = match board {
            Some(link) => (None, link),
            None => {
                let feed = board_feed.clone();
                let (board, link) =
                    VirtualBoard::spawn(move |view| feed.publish(&LiveMessage::Board(view)));
                (Some(Arc::new(Panel::new(board))), link)
            }
        };
        let (feed, simulated) = (desk_feed.clone(), panel.is_some());
        let service = MatchService::open(store, link, move |snapshot| {
            feed.publish(&LiveMessage::Desk(ServiceStatus {
                snapshot,
                simulated,
            }));
        })?;
        Ok(Self {
            archive,
            service,
            panel,
            desk_feed,
            board_feed,
        })
    }

    pub fn archive(&self) -> MutexGuard<'_, Archive> {
        self.archive.lock()
    }
}
