//! The virtual board's end of the link.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, bail};

use super::inbox::Inbox;
use crate::{Link, Outage};

pub struct VirtualLink {
    pub inbox: Arc<Inbox>,
    pub from_circuit: Receiver<Result<Vec<u8>>>,
}

impl Link for VirtualLink {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.inbox.send(bytes);
        Ok(())
    }

    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>> {
        let mut bytes = match self.from_circuit.recv_timeout(wait) {
            Ok(bytes) => bytes?,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => {
                bail!("the virtual board has stopped; start parlor again")
            }
        };
        for more in self.from_circuit.try_iter() {
            bytes.extend(more?);
        }
        Ok(bytes)
    }

    fn silence(&self) -> Outage {
        Outage::FallenBehind
    }
}
