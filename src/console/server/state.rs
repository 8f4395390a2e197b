//! What the routes share: the desk, the virtual board if there is one, and their feeds.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use parlor_support::sync::lock;

use super::feed::{Feed, News};
use super::panel::Panel;
use crate::desk::Desk;
use crate::link::Link;
use crate::store::{Archive, Store};
use crate::virtual_board::VirtualBoard;

pub struct Room {
    archive: Mutex<Archive>,
    pub desk: Desk,
    pub panel: Option<Arc<Panel>>,
    pub desk_feed: Feed,
    pub board_feed: Feed,
}

impl Room {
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
                    VirtualBoard::spawn(move |view| feed.publish(&News::Board(view)));
                (Some(Arc::new(Panel::new(board))), link)
            }
        };
        let (feed, simulated) = (desk_feed.clone(), panel.is_some());
        let desk = Desk::open(store, link, move |snapshot| {
            feed.publish(&News::Desk {
                snapshot,
                simulated,
            });
        })?;
        Ok(Self {
            archive,
            desk,
            panel,
            desk_feed,
            board_feed,
        })
    }

    pub fn archive(&self) -> MutexGuard<'_, Archive> {
        lock(&self.archive)
    }
}
