//! What a serial port and a simulated circuit both offer.

use std::time::Duration;

use anyhow::Result;

use super::Outage;

/// Bytes to and from a circuit. An error tells the host what to do, and a later call tries again.
pub trait Link: Send {
    fn send(&mut self, bytes: &[u8]) -> Result<()>;

    /// The bytes that have arrived. If there are none, it waits up to `wait` for some.
    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>>;

    /// What it means if nothing arrives.
    fn silence(&self) -> Outage {
        Outage::Silent
    }
}
