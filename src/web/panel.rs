//! The virtual board, as several sockets share it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use parlor_hdl::spec::contact::Contact;

use parlor_link::virtual_board::VirtualBoard;

pub struct Panel {
    pub board: VirtualBoard,
    /// How many handles are on each button. It opens when the last lets go.
    holders: Mutex<HashMap<Contact, usize>>,
}

impl Panel {
    pub fn new(board: VirtualBoard) -> Self {
        let holders = Mutex::default();
        Self { board, holders }
    }

    fn hold(&self, button: Contact, closed: bool) -> Result<()> {
        let mut holders = self.holders.lock();
        let before = holders.get(&button).copied().unwrap_or(0);
        let after = if closed { before + 1 } else { before - 1 };
        self.board.set_contact(button, after > 0)?;
        holders.insert(button, after);
        Ok(())
    }
}

/// One socket's hold on the panel. Dropping it lets go of its buttons.
pub struct PanelHandle {
    panel: Arc<Panel>,
    held: HashSet<Contact>,
}

impl PanelHandle {
    pub fn new(panel: Arc<Panel>) -> Self {
        let held = HashSet::new();
        Self { panel, held }
    }

    pub fn set(&mut self, contact: Contact, closed: bool) -> Result<()> {
        if let Contact::Switch(_) = contact {
            return self.panel.board.set_contact(contact, closed);
        }
        if self.held.contains(&contact) != closed {
            self.panel.hold(contact, closed)?;
            match closed {
                true => self.held.insert(contact),
                false => self.held.remove(&contact),
            };
        }
        Ok(())
    }
}

impl Drop for PanelHandle {
    fn drop(&mut self) {
        for &button in &self.held {
            // The board never refuses to open a contact that it has closed.
            let _ = self.panel.hold(button, false);
        }
    }
}
