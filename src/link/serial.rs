//! The link to a real board, through a serial port.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use parlor_hdl::spec::link::BAUD;
use serialport::{ClearBuffer, SerialPort};

use super::locator::Locator;
use super::refusal::{System, explain};
use super::{LONGEST_TRANSIT, Link};

/// A port can go dead with no error, so one that is silent for this long is opened again.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub struct SerialLink {
    locator: Locator,
    port: Option<Box<dyn SerialPort>>,
    silent_since: Instant,
}

impl SerialLink {
    /// Opens the named port, or with `auto` the board's. After a failure it opens it again, under
    /// whatever name the board has by then.
    pub fn open(port: &str) -> Result<Self> {
        Self::through(Locator::new(port))
    }

    pub(super) fn through(mut locator: Locator) -> Result<Self> {
        Ok(Self {
            port: Some(connect(&mut locator)?),
            locator,
            silent_since: Instant::now(),
        })
    }

    /// Closes the port if `act` fails, which frees its name for the board's return.
    fn with_port<T>(
        &mut self,
        wait: Duration,
        act: impl FnOnce(&mut dyn SerialPort) -> io::Result<T>,
    ) -> Result<T> {
        let mut port = self
            .port
            .take()
            .map_or_else(|| connect(&mut self.locator), Ok)?;
        port.set_timeout(wait)?;
        let outcome = act(&mut *port).map_err(|error| {
            // Closing would otherwise wait to send what is queued, however stale.
            let _ = port.clear(ClearBuffer::Output);
            anyhow!("lost the board's serial port ({error}); check its USB cable")
        })?;
        self.port = Some(port);
        Ok(outcome)
    }
}

impl Link for SerialLink {
    fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.with_port(LONGEST_TRANSIT, |port| port.write_all(bytes))
    }

    fn receive(&mut self, wait: Duration) -> Result<Vec<u8>> {
        use io::ErrorKind::{Interrupted, TimedOut, UnexpectedEof};
        let bytes = self.with_port(wait, |port| {
            let mut bytes = [0; 4096];
            match port.read(&mut bytes) {
                Ok(0) => Err(UnexpectedEof.into()),
                Ok(count) => Ok(bytes[..count].to_vec()),
                Err(error) if matches!(error.kind(), TimedOut | Interrupted) => Ok(Vec::new()),
                Err(error) => Err(error),
            }
        })?;
        if !bytes.is_empty() {
            self.silent_since = Instant::now();
        } else if self.silent_since.elapsed() > LONGEST_SILENCE {
            self.silent_since = Instant::now();
            self.port = None;
        }
        Ok(bytes)
    }
}

fn connect(locator: &mut Locator) -> Result<Box<dyn SerialPort>> {
    let name = locator.locate()?;
    let port = serialport::new(&name, BAUD).open();
    // What waited in the driver may be from before a power cut.
    let port = port.and_then(|port| port.clear(ClearBuffer::All).map(|()| port));
    let port =
        port.map_err(|error| explain(&name, &error, System::THIS, locator.is_listed(&name)))?;
    locator.remember(&name);
    Ok(port)
}
